package dev.idemkey.flow.source;

/** A list of names that count as evidence. {@code code-words.txt} explains each. */
public enum Word {
  SENDS,
  SENDS_WHOLE,
  READS,
  PREPARES,
  STORES,
  FORGETS,
  ADVANCES,
  REDELIVERS,

  QUIET,
  QUIET_ANY,
  SINGLETON,
  PER_USE,
  BEAN,
  LONG_LIVED,
  SUCCESS,
  FAILURE,
  OUTCOME,
  DEFINITE,
  TRANSPORT,
  ADDRESS,
  IDENTIFIES,
  SENSITIVE
}
