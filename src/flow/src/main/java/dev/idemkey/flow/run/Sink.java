package dev.idemkey.flow.run;

import dev.idemkey.core.Provider;
import dev.idemkey.flow.source.Site;
import org.jspecify.annotations.Nullable;

/**
 * A place where a value becomes a key.
 *
 * @param name the header, field or parameter
 * @param provider the provider that the header or the SDK names
 * @param lifetime of the code that reached the place
 */
public record Sink(
    Place place,
    String name,
    Site site,
    Step step,
    @Nullable Provider provider,
    Lifetime lifetime) {
  /** The kinds of place, from the weakest evidence that a key goes on the wire to the strongest. */
  public enum Place {
    VARIABLE,
    FIELD,
    PARAMETER,
    ENTRY,
    SDK,
    HEADER,
    /** A header that a client adds to every request. */
    DEFAULT_HEADER;

    /** Returns whether this is at least as strong as the other. */
    public boolean reaches(Place other) {
      return compareTo(other) >= 0;
    }
  }
}
