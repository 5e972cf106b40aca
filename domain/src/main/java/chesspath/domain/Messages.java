package chesspath.domain;

import java.util.Locale;

/** The wording that all messages share. */
public final class Messages {
  private static final int LONGEST_QUOTE = 60;

  private Messages() {}

  /** Quotes somebody's text: cut short if long, and with its invisible characters shown. */
  public static String quote(String text) {
    boolean cut = text.length() > LONGEST_QUOTE;
    return "'" + printable(cut ? text.substring(0, LONGEST_QUOTE) : text) + (cut ? "...'" : "'");
  }

  /** Spells out control and invisible characters. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      switch (Character.getType(point)) {
        case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED ->
            shown.append(point == '\t' ? " " : String.format(Locale.ROOT, "\\u%04X", point));
        default -> shown.appendCodePoint(point);
      }
      at += Character.charCount(point);
    }
    return shown.toString();
  }

  /** Describes a run of white space. */
  public static String whiteSpace(String space) {
    return space.isEmpty()
        ? "no white space"
        : quote(
            space
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t")
                .replace("\u00A0", "\\u00A0"));
  }

  /** A number with commas between the thousands. */
  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** A number and its noun: "1 move", "2 moves". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }
}
