package dev.idemkey.flow.run;

import dev.idemkey.flow.run.Sink.Place;
import dev.idemkey.flow.run.Value.Kind;
import dev.idemkey.flow.source.Library;
import dev.idemkey.flow.source.MethodDecl;
import dev.idemkey.flow.source.Syntax;
import dev.idemkey.flow.source.Word;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells by their names which calls out of reach go to a remote party. */
final class Parties {

  private final Run run;

  Parties(Run run) {
    this.run = run;
  }

  /** Returns whether the receiver is a logger, store or helper, and no remote party. */
  boolean isQuiet(Call call) {
    Value receiver = call.receiver();
    String type = receiver.type == null ? "" : receiver.type.simpleName();
    Library library = run.library;
    return library.ends(Word.QUIET, call.receiverName())
        || library.ends(Word.QUIET, type)
        || library.has(Word.QUIET_ANY, receiver.isOfProject() ? type : receiver.lineage);
  }

  /** Returns whether a value takes calls without becoming part of a request, as a logger does. */
  boolean isQuietSink(Value receiver) {
    return receiver.name.equalsIgnoreCase("log") || receiver.lineage.contains("Logger");
  }

  /** Returns whether the value is a builder that has not built yet. */
  boolean isBuilding(Value value) {
    for (Value link : run.foreign.contents(value).chain()) {
      if (link.name.equals("build") || link.name.equals("target")) {
        return false;
      }
      if (link.name.toLowerCase(Locale.ROOT).endsWith("builder")
          || link.typeName().endsWith("Builder")) {
        return true;
      }
    }
    return false;
  }

  boolean isVerb(Call call) {
    String name = call.name();
    boolean verb =
        run.library.starts(Word.SENDS, name) || run.library.lists(Word.SENDS_WHOLE, name);
    // A client's post() without a body only starts a request.
    boolean starts = call.arity() == 0 && (name.equalsIgnoreCase("post") || name.equals("patch"));
    boolean collection =
        call.receiver().lineage.startsWith("java.util")
            || call.receiver().lineage.startsWith("java.lang");
    return verb
        && !starts
        && !collection
        && call.receiver().outcome == null
        && !isQuiet(call)
        && !isBuilding(call.receiver());
  }

  /** Returns whether a key goes to a client under a method name that the lists do not know. */
  boolean handsOverKey(Call call, @Nullable MethodDecl declared) {
    Library library = run.library;
    String name = call.name();
    Value key =
        call.isStatic()
                || library.starts(Word.READS, name)
                || library.has(Word.TRANSPORT, name)
                || isQuiet(call)
            ? null
            : run.keys.carriedBy(call.arguments());
    if (key == null) {
      return false;
    }
    if (name.equals("add") && call.receiver().lineage.startsWith("java.util")) {
      // An entry of a batch request is an operation of its own.
      return key.sink().place() == Place.SDK
          && !call.arguments().contains(key)
          && key.sink().name().endsWith("DeduplicationId");
    }
    if (declared != null) {
      return !library.starts(Word.PREPARES, name)
          || (call.arguments().contains(key)
              && key.sink().place().reaches(Place.PARAMETER)
              && name.startsWith("add"));
    }
    Value client = call.receiver();
    while (client.is(Kind.ASSEMBLED)
        && client.parts.size() == 1
        && !client.name.equals("build")
        && !client.name.equals("new")) {
      client = client.parts.get(0);
    }
    boolean isClient =
        client.isForeign()
            || library.ends(Word.LONG_LIVED, client.lineage)
            || client.lineage.endsWith("Api");
    boolean pair = call.arguments().contains(key) && key.sink().place() == Place.ENTRY;
    return isClient
        && !pair
        && !client.lineage.startsWith("java.")
        && client.outcome == null
        && !client.name.equals("this")
        && !library.starts(Word.PREPARES, name)
        && !isBuilding(call.receiver());
  }

  static boolean readsOnly(Call call, @Nullable MethodDecl declared) {
    Set<String> names =
        declared == null
            ? Value.everythingIn(call.operands()).stream()
                .filter(value -> value.parts.size() <= 1)
                .map(Value::name)
                .collect(Collectors.toSet())
            : Syntax.spellings(declared.tree().getModifiers());
    return names.stream()
            .anyMatch(
                name ->
                    name.equals("GET")
                        || name.startsWith("GET ")
                        || name.equals("GetMapping")
                        || name.endsWith(".HttpGet"))
        || call.receiver().chain().stream().anyMatch(link -> link.name.equals("get"));
  }
}
