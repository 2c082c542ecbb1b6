package dev.idemkey.errorprone;

import com.google.errorprone.BugPattern;

/** Reports the rules whose {@link dev.idemkey.core.Rule#checkName} is this class's name. */
@BugPattern(
    summary = "The idempotency key breaks a format rule or a provider's limit",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE)
public final class IdempotencyKeyMalformed extends KeyChecker {
  private static final long serialVersionUID = 1;
}
