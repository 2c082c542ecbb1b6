package dev.idemkey.core;

/** Replaces the characters from {@code start} up to {@code end} of a file's decoded text. */
public record TextEdit(int start, int end, String replacement) {}
