package dev.idemkey.flow.run;

import dev.idemkey.flow.source.Site;
import org.jspecify.annotations.Nullable;

/** One drawing of a fresh value. */
public final class Draw {
  /** Where fresh values come from. */
  public enum Source {
    UUID,
    RANDOM,
    /** A generator that is not meant to be unpredictable. */
    PLAIN_RANDOM,
    /** {@code Math.random}. */
    WEAK_RANDOM,
    CLOCK,
    COUNTER,
    /** An SDK, for a call that was given no key. */
    SDK
  }

  private final Source source;
  private final Site site;
  private final Step step;
  private final boolean conditional;
  private Lifetime lifetime;
  private @Nullable Value keptIn;

  Draw(Source source, Site site, Step step, Lifetime lifetime, boolean conditional) {
    this.source = source;
    this.site = site;
    this.step = step;
    this.lifetime = lifetime;
    this.conditional = conditional;
  }

  /** Notes that a long-lived field, whose earlier value is given, keeps the draw for good. */
  void keepIn(Value field) {
    lifetime = Lifetime.SHARED;
    keptIn = field;
  }

  /** Returns the source. */
  public Source source() {
    return source;
  }

  /** Returns the expression that draws. */
  public Site site() {
    return site;
  }

  /** Returns the point in the execution. */
  public Step step() {
    return step;
  }

  /** Returns for how long the value is kept. */
  public Lifetime lifetime() {
    return lifetime;
  }

  /** Returns whether it happens only under a condition that a caller might decide. */
  public boolean isConditional() {
    return conditional;
  }

  /** Returns whether the value is what a field held before it kept this draw. */
  public boolean isKeptIn(Value field) {
    return field.equals(keptIn);
  }
}
