package dev.idemkey.errorprone;

import com.google.errorprone.BugPattern;

/** Reports the rules whose {@link dev.idemkey.core.Rule#checkName} is this class's name. */
@BugPattern(
    summary = "A retried SDK write has no idempotency key",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class IdempotencyKeyMissing extends KeyChecker {
  private static final long serialVersionUID = 1;
}
