package dev.idemkey.core;

import java.util.regex.Pattern;

/** Knows the marks that a template or a reader of an example is to replace. */
public final class Placeholders {
  private static final String AFTER_SEPARATOR = "(?<![A-Za-z0-9])";

  // A placeholder often follows a literal prefix, so most of these may stand anywhere.
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          String.join(
              "|",
              // {{v}}, {% v %}, <%= v %>, ${v}, #(v), `v`, $V, $a.b, ***
              "\\{\\{|\\{%|<%|[$#]\\{|[$#]\\(|`[^`]++`|\\$[A-Z_]|\\$[a-z]\\w*+\\.[a-z]|\\*\\*\\*|…",
              // $v, $1, __V__
              AFTER_SEPARATOR + "\\$[a-z.\\[!]|^\\$\\d$|__[A-Za-z]\\w{0,60}__",
              // #v#, @v@, %v%
              AFTER_SEPARATOR + "([#@%])[A-Za-z_][\\w.-]*+\\1|([#@%])[A-Za-z_][\\w.-]*+\\2$",
              // <v>, {v} but no GUID in braces, [V]
              "<[A-Za-z_][^<>]*+>|\\{(?!\\p{XDigit}{8}-)[\\w.:-]*+}|^\\[[A-Za-z_ ]++]$",
              // %s, :v, ?
              "%(?:\\d\\$)?0?\\d?[sd](?!\\p{Alnum})|^:[A-Za-z_]\\w*+$|^\\?$",
              // uuid(), faker.text(9), varchar(50)
              "^[\\w.:]++\\(\\)$|^(?:\\w++[.:]\\w++|(?i:(?:var)?char2?|uuid|random\\w*+))\\(.*\\)$",
              // Karate's markers
              "^##?(?:string|uuid|regex|present|notpresent|notnull|null|ignore|number|\\?|\\[)",
              // &v;, abc..., YOUR_KEY
              "^&\\w++;$|\\.\\.\\.$|^(?i:your[-_ ]|(?:replace|insert)[-_ ](?:me|with|this|your|key))"));

  private Placeholders() {}

  /** Returns whether a value holds a placeholder, and so is not the key that will be sent. */
  public static boolean occurIn(String value) {
    return PLACEHOLDER.matcher(value).find();
  }
}
