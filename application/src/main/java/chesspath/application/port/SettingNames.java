package chesspath.application.port;

import chesspath.domain.notation.Blanks;
import chesspath.domain.notation.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the names of columns that plainly speak of a setting. */
final class SettingNames {
  /** Words that mean a setting in any company, as in "Piece to move". */
  private static final Map<String, RecordField> PLAIN = new HashMap<>();

  /** Words that mean one only alone or with {@link #NEUTRAL} ones: "size", but not "class size". */
  private static final Map<String, RecordField> LIKELY = new HashMap<>();

  private static final Set<String> NEUTRAL =
      Set.of(
          words(
              "chess name type kind square squares cell cells field fields list of the is only mode string file x y"));

  /** Words that make a name a label or a figure, as in "board id". */
  private static final Set<String> LABELS = Set.of(words("id no nr number count time clock"));

  static {
    add(PLAIN, RecordField.PIECE, "piece pieces chesspiece chessman mover betza");
    add(PLAIN, RecordField.BOARD, "board boards chessboard fen epd");
    add(PLAIN, RecordField.BLOCKED, "blocked walls obstacle obstacles blockers");
    add(PLAIN, RecordField.SAFE, "safe safely");
    add(LIKELY, RecordField.PIECE, "figure");
    add(
        LIKELY,
        RecordField.BOARD,
        "size width height rows cols columns ranks files dimensions map grid maze");
    add(LIKELY, RecordField.BLOCKED, "wall block blocks blocker barriers forbidden holes avoid");
    add(LIKELY, RecordField.SAFE, "safety saef sfae asfe saf safee");
  }

  private SettingNames() {}

  /** The field that a name seems to mean, or null. */
  static @Nullable RecordField fieldMeantBy(String name) {
    String spaced = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|\\P{L}+", " ");
    List<String> words = new ArrayList<>();
    for (String word : Blanks.words(spaced.toLowerCase(Locale.ROOT))) {
      words.addAll(splitCompound(word));
    }
    if (!Collections.disjoint(words, LABELS)) {
      return null;
    }
    RecordField likely = null;
    boolean hasOtherWords = false;
    for (String word : words) {
      RecordField plain = PLAIN.get(word);
      if (plain != null) {
        return plain;
      }
      RecordField field = LIKELY.containsKey(word) ? LIKELY.get(word) : misspelt(word);
      likely = likely == null ? field : likely;
      hasOtherWords |= field == null && !NEUTRAL.contains(word);
    }
    return hasOtherWords ? null : likely;
  }

  /** Makes two words of "boardsize", and leaves "boardroom" one. */
  private static List<String> splitCompound(String word) {
    for (int at = 1; at < Math.min(word.length(), 12); at++) {
      if (isKnown(word.substring(0, at)) && word.length() - at > 1 && isKnown(word.substring(at))) {
        return List.of(word.substring(0, at), word.substring(at));
      }
    }
    return List.of(word);
  }

  private static boolean isKnown(String word) {
    return PLAIN.containsKey(word) || LIKELY.containsKey(word) || NEUTRAL.contains(word);
  }

  /** Too many real words are one slip from "safe", so its slips are listed. */
  private static @Nullable RecordField misspelt(String word) {
    for (RecordField field : List.of(RecordField.PIECE, RecordField.BOARD, RecordField.BLOCKED)) {
      if (Spelling.oneSlipApart(word, field.key())) {
        return field;
      }
    }
    return null;
  }

  private static void add(Map<String, RecordField> table, RecordField field, String words) {
    for (String word : words(words)) {
      table.put(word, field);
    }
  }

  private static String[] words(String text) {
    return text.split(" ", -1);
  }
}
