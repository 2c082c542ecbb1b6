package dev.idemkey.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** A set of names that keeps four bytes for each, so that a monorepo's fit in a small heap. */
final class HashedNames {
  private int[] table = new int[16];
  private int size;

  /** Hashes the ASCII characters alone, so that every encoding gives the same value. */
  static int hash(String name) {
    int hash = 0;
    for (int i = 0; i < name.length(); i++) {
      hash = extend(hash, name.charAt(i));
    }
    return hash;
  }

  static int extend(int hash, int character) {
    return character >>> 7 == 0 ? (hash + character) * 0x01000193 : hash;
  }

  /** Returns whether the name is new. */
  @CanIgnoreReturnValue
  boolean add(int hash) {
    int place = placeOf(hash);
    if (table[place] != 0) {
      return false;
    }
    table[place] = hash | 1;
    if (++size * 2 > table.length) {
      int[] old = table;
      table = new int[old.length * 4];
      for (int kept : old) {
        if (kept != 0) {
          table[placeOf(kept)] = kept;
        }
      }
    }
    return true;
  }

  boolean contains(int hash) {
    return table[placeOf(hash)] != 0;
  }

  private int placeOf(int hash) {
    int stored = hash | 1;
    int mask = table.length - 1;
    int place = (stored ^ (stored >>> 15)) & mask;
    while (table[place] != 0 && table[place] != stored) {
      place = (place + 1) & mask;
    }
    return place;
  }
}
