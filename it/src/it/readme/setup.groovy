import java.nio.file.Files

// The project is the example's sources, with the very lines that the README tells users to add.
def root = new File(checkout)
def blocks = { language ->
  new File(root, 'README.md').getText('UTF-8').findAll(/(?s)```$language\n(.*?)```/) { it[1] }
}
new File(basedir, 'pom.xml').text = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId>
  <artifactId>readme</artifactId>
  <version>1</version>
  <properties><maven.compiler.release>17</maven.compiler.release></properties>
  <build><plugins>${blocks('xml').join()}</plugins></build>
</project>"""
new File(basedir, '.mvn').mkdir()
new File(basedir, '.mvn/jvm.config').text = blocks('text').find { it.startsWith('--add-exports') }

def sources = new File(root, 'it/example/src').toPath()
Files.walk(sources).each { Files.copy(it, basedir.toPath().resolve('src').resolve(sources.relativize(it))) }
true
