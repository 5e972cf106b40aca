package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.adapters.file.problem.YamlProblemFiles;
import chesspath.adapters.file.text.PlainLayout;
import chesspath.application.port.Monitor;
import chesspath.application.port.ProgramRunner;
import chesspath.application.service.CheckService;
import chesspath.application.service.StressService;
import chesspath.application.usecase.Judging;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.application.usecase.Stress;
import chesspath.domain.route.MemoryBudget;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Scanner;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Solutions that share nothing with the engine pass the catalogue's problems, and each with one bug
 * is caught.
 */
class ContestantsTest {
  private static final MemoryBudget BUDGET = MemoryBudget.unlimited();

  private static String bishops(Scanner in, boolean hasBug) {
    StringBuilder out = new StringBuilder();
    for (int groups = in.nextInt(); groups > 0; groups--) {
      int pairs = in.nextInt();
      in.nextInt();
      for (; pairs > 0; pairs--) {
        int row = in.nextInt();
        int column = in.nextInt();
        int rows = Math.abs(row - in.nextInt());
        int columns = Math.abs(column - in.nextInt());
        out.append(
                (rows + columns) % 2 == 1
                    ? "no move"
                    : rows + columns == 0 && !hasBug ? "0" : rows == columns ? "1" : "2")
            .append('\n');
      }
    }
    return out.toString();
  }

  private static String king(Scanner in, boolean hasBug) {
    StringBuilder out = new StringBuilder();
    for (int cases = in.nextInt(); cases > 0; cases--) {
      int row = in.nextInt();
      int column = in.nextInt();
      int moves = in.nextInt();
      int rows = Math.min(8, row + moves) - Math.max(hasBug ? 0 : 1, row - moves) + 1;
      out.append(rows * (Math.min(8, column + moves) - Math.max(1, column - moves) + 1))
          .append('\n');
    }
    return out.toString();
  }

  /** A knight's moves from a square to each, row by row. */
  private static int[] knightMoves(int height, int width, int start) {
    int[] moves = new int[height * width];
    Arrays.fill(moves, -1);
    moves[start] = 0;
    for (Queue<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      int at = queue.remove();
      for (int row = Math.max(0, at / width - 2); row < Math.min(height, at / width + 3); row++) {
        for (int column = Math.max(0, at % width - 2);
            column < Math.min(width, at % width + 3);
            column++) {
          if (Math.abs((row - at / width) * (column - at % width)) == 2
              && moves[row * width + column] < 0) {
            moves[row * width + column] = moves[at] + 1;
            queue.add(row * width + column);
          }
        }
      }
    }
    return moves;
  }

  private static String fleas(Scanner in, boolean hasBug) {
    int height = in.nextInt();
    int width = in.nextInt();
    int[] moves = knightMoves(height, width, (in.nextInt() - 1) * width + in.nextInt() - 1);
    int[] each =
        IntStream.range(0, in.nextInt())
            .map(flea -> moves[(in.nextInt() - 1) * width + in.nextInt() - 1])
            .toArray();
    return (!hasBug && IntStream.of(each).anyMatch(some -> some < 0)
            ? -1
            : IntStream.of(each).sum())
        + "\n";
  }

  private static String twoCaptures(Scanner in, boolean hasBug) {
    int[] squares =
        in.tokens()
            .mapToInt(square -> (square.charAt(0) - 'a') * 8 + square.charAt(1) - '1')
            .toArray();
    int[] first = knightMoves(8, 8, squares[0]);
    return Math.min(first[squares[1]], first[squares[hasBug ? 1 : 2]])
        + knightMoves(8, 8, squares[1])[squares[2]]
        + "\n";
  }

  private static Stress.Findings stress(String problem, boolean hasBug) {
    BiFunction<Scanner, Boolean, String> solution =
        Map.<String, BiFunction<Scanner, Boolean, String>>of(
                "uva10849",
                ContestantsTest::bishops,
                "adakng",
                ContestantsTest::king,
                "fleas",
                ContestantsTest::fleas,
                "capture-them-all",
                ContestantsTest::twoCaptures)
            .get(problem);
    YamlProblemFiles files = new YamlProblemFiles();
    return new StressService(BUDGET, PlainLayout.PAIRS, new CheckService(BUDGET, PlainLayout.PAIRS))
        .stress(
            new Problem(Setting.standard(), false, false),
            files.read(files.file(problem)),
            (input, names, timeout, limit) ->
                new ProgramRunner.Run(
                    ProgramRunner.Ending.EXITED, 0, solution.apply(new Scanner(input), hasBug), ""),
            new Stress.Plan(OptionalInt.empty(), 1, Judging.USUAL, 2),
            Monitor.SILENT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"uva10849", "adakng", "fleas", "capture-them-all"})
  void stressTellsTheRightSolutionFromTheWrongOne(String problem) {
    Stress.Findings right = stress(problem, /* hasBug= */ false);
    assertThat(right.failure()).isEmpty();
    assertThat(right.passed()).isGreaterThan(500);
    assertThat(stress(problem, /* hasBug= */ true).failure().orElseThrow().input())
        .hasSizeLessThan(30);
  }
}
