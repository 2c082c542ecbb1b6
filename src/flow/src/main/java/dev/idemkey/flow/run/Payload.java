package dev.idemkey.flow.run;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a request asks for, reduced to the facts that tell one operation from another. Its key,
 * other fresh values and the way it travels are left out.
 */
public final class Payload {
  /** How far two payloads are apart, from least to most. */
  public enum Difference {
    NONE,
    /** Only in a counter, which may count attempts or items. */
    COUNTER,
    /** Only in constants. */
    CONSTANTS,
    DATA
  }

  final Set<Long> data = new LinkedHashSet<>();
  final Set<Long> texts = new HashSet<>();
  final Set<Long> numbers = new HashSet<>();
  final Set<Long> address = new HashSet<>();
  final Set<Long> party = new HashSet<>();
  final String operation;
  boolean counts;

  Payload(String operation) {
    this.operation = operation;
  }

  /** Compares what the two ask for, whoever they ask. */
  public Difference difference(Payload other) {
    // The order matters: a transfer back holds the same accounts.
    if (!operation.equals(other.operation) || !List.copyOf(data).equals(List.copyOf(other.data))) {
      return Difference.DATA;
    }
    if (!texts.equals(other.texts)) {
      return Difference.CONSTANTS;
    }
    if (numbers.equals(other.numbers)) {
      return Difference.NONE;
    }
    return counts || other.counts ? Difference.COUNTER : Difference.CONSTANTS;
  }

  /** Returns the name of the method that sends it. */
  public String operation() {
    return operation;
  }

  /** Returns whether it asks for anything that comes from outside. */
  public boolean dependsOnInput() {
    return !data.isEmpty();
  }

  /** Returns whether the constants that it asks for are in sight. */
  public boolean asksForSomething() {
    return !numbers.isEmpty() && address.isEmpty();
  }

  /** Returns whether both call the same method of the same client. */
  public boolean hasPartyOf(Payload other) {
    return operation.equals(other.operation) && party.equals(other.party);
  }

  /** Returns whether both go to the same URL. */
  public boolean hasAddressOf(Payload other) {
    return address.equals(other.address);
  }
}
