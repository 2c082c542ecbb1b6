package dev.idemkey.flow.run;

import dev.idemkey.flow.source.TypeRef;
import org.jspecify.annotations.Nullable;

/** A variable or a field. It holds its initial value until a {@link State} says otherwise. */
final class Slot {
  Value initial;
  @Nullable TypeRef type;

  Slot(Value initial) {
    this.initial = initial;
  }
}
