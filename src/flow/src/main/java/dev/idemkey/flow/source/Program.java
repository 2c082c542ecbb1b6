package dev.idemkey.flow.source;

import dev.idemkey.flow.JavaSource;
import dev.idemkey.flow.Mentions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The project's production code. A file is parsed when its first declaration is needed. */
public final class Program {
  /** A type with more subtypes than this says too little about any call to parse them all. */
  private static final int MOST_SUBTYPES = 40;

  final TypeNames names;
  private final List<JavaSource> sources;
  private final Parser parser;
  private final Library library;
  private final Map<JavaSource, List<TypeDecl>> types = new HashMap<>();
  private final Map<String, List<JavaSource>> users = new HashMap<>();
  private final Map<TypeDecl, List<TypeDecl>> subtypes = new HashMap<>();

  /** Parses nothing yet. */
  public Program(List<? extends JavaSource> sources, Parser parser, Library library) {
    this.sources = new ArrayList<>(sources);
    this.sources.sort(Comparator.comparing(JavaSource::path));
    this.parser = parser;
    this.library = library;
    this.names = new TypeNames(this, this.sources);
  }

  /** Returns every file, in the order of their paths. */
  public List<JavaSource> sources() {
    return sources;
  }

  /** Returns what is known of the libraries. */
  public Library library() {
    return library;
  }

  /** Parses those of the files that are new, in one go. */
  public void parse(List<JavaSource> files) {
    List<JavaSource> unparsed = files.stream().filter(file -> !types.containsKey(file)).toList();
    Map<JavaSource, Parsed> trees = unparsed.isEmpty() ? Map.of() : parser.parse(unparsed);
    for (JavaSource file : unparsed) {
      Parsed parsed = trees.get(file);
      types.put(file, parsed == null ? List.of() : new Unit(this, file, parsed).allTypes());
    }
  }

  /** Returns the files that use an identifier. */
  public List<JavaSource> using(String identifier) {
    return users.computeIfAbsent(
        identifier, name -> sources.stream().filter(Mentions.using(name)).toList());
  }

  /** Returns whether an import names something that the project itself declares. */
  public boolean declares(String imported) {
    return names.isOwn(imported);
  }

  @Nullable TypeDecl declaration(JavaSource home, String qualifiedName) {
    return typesIn(home).stream()
        .filter(type -> type.ref().name().equals(qualifiedName))
        .findFirst()
        .orElse(null);
  }

  /** Returns the top-level and member types of a file. */
  public List<TypeDecl> typesIn(JavaSource source) {
    if (!types.containsKey(source)) {
      parse(List.of(source));
    }
    return Objects.requireNonNull(types.get(source));
  }

  List<TypeDecl> subtypes(TypeDecl base) {
    return subtypes.computeIfAbsent(base, this::findSubtypes);
  }

  private List<TypeDecl> findSubtypes(TypeDecl base) {
    List<TypeDecl> found = new ArrayList<>(List.of(base));
    for (int i = 0; i < found.size(); i++) {
      TypeRef parent = found.get(i).ref();
      String name = parent.simpleName();
      List<JavaSource> heirs =
          using(name).stream()
              .filter(source -> source.mentions().inherits(name) && source.mentions().names(parent))
              .toList();
      if (found.size() + heirs.size() > MOST_SUBTYPES) {
        return List.of();
      }
      parse(heirs);
      heirs.stream()
          .flatMap(source -> typesIn(source).stream())
          .filter(type -> !found.contains(type) && type.hierarchy().contains(base))
          .forEach(found::add);
    }
    return found.subList(1, found.size());
  }
}
