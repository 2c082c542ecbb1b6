def log = new File(basedir, 'build.log').text
assert log.contains('Checked 1 file and 1 key: 0 errors, 0 warnings.')
assert new File(basedir, 'target/idemkey').list().sort() ==
    ['gl-code-quality-report.json', 'idemkey.html', 'idemkey.json', 'idemkey.sarif']

assert log.findAll(/(?m)[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f-]{21}$/).toSet().size() == 2
assert log.contains('{"valid": true, "length": 36, "issues": [], "unsafeCharacters": []}')
assert log.contains('too_short')
assert log.contains('The fewest characters of a literal key.')
