package chesspath.application.records;

import chesspath.application.port.RecordField;
import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells what the columns of a CSV file, or the keys of a JSON record, mean.
 *
 * @param renamed the fields that go by other names
 * @param ignored the names that mean nothing to the query, whatever they look like
 * @param kept whether the columns that are no fields come back in the report
 * @param needsTarget false if the options give a goal that stands without one
 * @param onUnknown hears of each name that is ignored without having been asked to be
 */
public record Columns(
    Map<RecordField, String> renamed,
    List<String> ignored,
    boolean kept,
    boolean needsTarget,
    Consumer<String> onUnknown) {
  public static final Columns USUAL = new Columns(Map.of(), List.of(), false, true, name -> {});

  /** The field that a name means, in any letter case; null if it means none. */
  public @Nullable RecordField field(String name) {
    for (Map.Entry<RecordField, String> entry : renamed.entrySet()) {
      if (isSame(entry.getValue(), name)) {
        return entry.getKey();
      }
    }
    RecordField field = RecordField.named(name);
    return field == null || renamed.containsKey(field) || isIgnored(name) ? null : field;
  }

  /**
   * Whether the report repeats the column of a field, or of none. A task is kept like any other
   * text, since only a worksheet has a place of its own for it.
   */
  public boolean keeps(@Nullable RecordField field) {
    return kept && (field == null || field == RecordField.TASK);
  }

  /** What the column of a field is called. */
  public String nameOf(RecordField field) {
    return renamed.getOrDefault(field, field.key());
  }

  /**
   * The field that a name seems to mean, although it is no {@link #field}; null if it is harmless.
   */
  private @Nullable RecordField suspected(String name) {
    return isIgnored(name) || RecordField.named(name) != null ? null : FieldGuess.meantBy(name);
  }

  /**
   * Passes over a name that is no {@link #field}.
   *
   * @param hasTarget whether the record has one, so that a column such as "goal" cannot be meant as
   *     that
   * @return why it may not be passed over, or null: leaving out a field would give wrong answers
   */
  public @Nullable String passOver(String name, boolean hasTarget) {
    RecordField meant = suspected(name);
    if (meant != null && !(meant == RecordField.TO && hasTarget)) {
      String quoted = Messages.quote(Blanks.strip(name));
      return quoted
          + " is ambiguous: it may mean '"
          + meant.key()
          + "'; add --column "
          + meant.key()
          + "="
          + quoted
          + " if so, or --ignore-column "
          + quoted
          + " if not";
    }
    if (!kept && !isIgnored(name) && !Blanks.strip(name).isEmpty()) {
      onUnknown.accept(Blanks.strip(name));
    }
    return null;
  }

  private boolean isIgnored(String name) {
    for (String other : ignored) {
      if (isSame(other, name)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSame(String one, String other) {
    return Blanks.strip(one).equalsIgnoreCase(Blanks.strip(other));
  }
}
