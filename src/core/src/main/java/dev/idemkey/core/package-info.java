/**
 * Checks and draws idempotency keys. Applications start at {@link
 * dev.idemkey.core.IdempotencyKeys}.
 */
package dev.idemkey.core;
