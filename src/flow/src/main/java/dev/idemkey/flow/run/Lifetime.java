package dev.idemkey.flow.run;

/** For how long the result of the running code is kept. */
public enum Lifetime {
  /** For one operation. */
  CALL,
  /** For as long as an object, of which there may be one for each operation. */
  INSTANCE,
  /** For many operations: it is static, or belongs to a singleton. */
  SHARED
}
