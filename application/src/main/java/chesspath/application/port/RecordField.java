package chesspath.application.port;

import chesspath.domain.Blanks;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Spelling;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The columns of a CSV record and the keys of a JSON one. */
public enum RecordField {
  ID,
  FROM,
  TO,
  PIECE,
  BOARD,
  BLOCKED,
  SAFE;

  private static final List<RecordField> ALL = List.of(values());

  private final String key = name().toLowerCase(Locale.ROOT);

  public String key() {
    return key;
  }

  /** Its place among the fields, for tables. */
  @SuppressWarnings("EnumOrdinal")
  public int index() {
    return ordinal();
  }

  /** The field that a name means, in any letter case; null for a name that is ignored. */
  public static @Nullable RecordField named(String name) {
    String key = normal(name);
    for (RecordField field : ALL) {
      if (field.key.equals(key)) {
        return field;
      }
    }
    return null;
  }

  /** Why an unknown name may not be ignored: leaving out what it meant would give wrong answers. */
  public static @Nullable String objectionTo(String unknown) {
    for (RecordField field : List.of(PIECE, BOARD, BLOCKED)) {
      if (Spelling.oneSlipApart(normal(unknown), field.key)) {
        return Messages.quote(unknown)
            + " looks like a slip for '"
            + field.key
            + "'; correct it, or rename it to have it ignored";
      }
    }
    return null;
  }

  /** Reads the value of {@code safe}, or throws {@link NotationException}. */
  public static boolean yesOrNo(String text) {
    return switch (normal(text)) {
      case "true", "yes", "y", "1" -> true;
      case "false", "no", "n", "0" -> false;
      default ->
          throw new NotationException(
              "safe is " + Messages.quote(text) + "; expected true or false");
    };
  }

  private static String normal(String text) {
    return Blanks.strip(text).toLowerCase(Locale.ROOT);
  }
}
