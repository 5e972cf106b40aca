package chesspath.application.port;

import chesspath.domain.notation.Blanks;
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

  private final String key = name().toLowerCase(Locale.ROOT);

  public String key() {
    return key;
  }

  /** The field with this name, in any letter case; null if there is none. */
  public static @Nullable RecordField named(String name) {
    for (RecordField field : values()) {
      if (field.key.equalsIgnoreCase(Blanks.strip(name))) {
        return field;
      }
    }
    return null;
  }
}
