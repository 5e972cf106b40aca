package chesspath.application.port;

import chesspath.domain.notation.Blanks;
import org.jspecify.annotations.Nullable;

/** The columns of a CSV record and the keys of a JSON one. */
public enum RecordField {
  ID("id"),
  FROM("from"),
  TO("to"),
  PIECE("piece"),
  BOARD("board"),
  BLOCKED("blocked"),
  SAFE("safe"),
  VIA("via"),
  COLLECT("collect"),
  CAPTURES("captures"),
  CAPTURE_ALL("captureAll"),
  GIVE_CHECK("giveCheck");

  private final String key;

  RecordField(String key) {
    this.key = key;
  }

  /** Whether it is a part of a {@link WrittenGoal}. */
  public boolean isOfGoal() {
    return compareTo(VIA) >= 0;
  }

  public boolean holdsSquares() {
    return this == BLOCKED || this == VIA || this == COLLECT;
  }

  public String key() {
    return key;
  }

  /**
   * The field with this name, in any letter case, also as capture_all or give-check; null if there
   * is none.
   */
  public static @Nullable RecordField named(String name) {
    String words = Blanks.strip(name);
    String constant = words.replace('-', '_').replace(' ', '_');
    for (RecordField field : values()) {
      if (field.key.equalsIgnoreCase(words) || field.name().equalsIgnoreCase(constant)) {
        return field;
      }
    }
    return null;
  }
}
