package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.yaml.Yaml;
import chesspath.domain.Move;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.notation.Blanks;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the names that a problem gives to moves. */
public final class StepNames {
  private static final String OF_THE_KING =
      "L -1,0 R 1,0 U 0,1 D 0,-1 LU -1,1 LD -1,-1 RU 1,1 RD 1,-1";

  private StepNames() {}

  /** Those of Codeforces 3A, for a file that gives none. */
  public static Map<String, Move> usual() {
    Map<String, Move> steps = new LinkedHashMap<>();
    for (Iterator<String> words = Blanks.words(OF_THE_KING).iterator(); words.hasNext(); ) {
      steps.put(words.next(), requireNonNull(leap(List.of(words.next()))));
    }
    return steps;
  }

  public static Map<String, Move> read(Map<String, Yaml> entries) {
    Map<String, Move> steps = new LinkedHashMap<>();
    entries.forEach(
        (name, value) -> {
          Move move = leap(value.words());
          if (move == null || Blanks.words(name).size() != 1 || steps.containsValue(move)) {
            throw value.mistake(
                "expected a name of one word, and a leap of its own as \"x,y\" with y upward, as in UL: \"-1,2\"");
          }
          steps.put(name, move);
        });
    return steps;
  }

  private static @Nullable Move leap(List<String> numbers) {
    try {
      return Piece.parse("moves(" + String.join(",", numbers).replace(",,", ",") + ")")
          .moves()
          .get(0);
    } catch (NotationException bad) {
      return null;
    }
  }
}
