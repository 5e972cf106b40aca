package chesspath.application.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chesspath.application.port.FileFailure;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import chesspath.contract.SimpleFormat;
import chesspath.domain.Square;
import chesspath.domain.route.MemoryBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckServiceTest {
  private static Verdict check(Problem problem, String input, String output, String answer) {
    return new CheckService(MemoryBudget.unlimited(), SimpleFormat.LAYOUT)
        .check(
            problem,
            Strictness.LENIENT,
            Recorder.input("in", input),
            Recorder.source("out", output),
            answer == null ? null : Recorder.source("ans", answer),
            2);
  }

  private static Problem withPaths(Problem problem) {
    return new Problem(problem.setting(), true, false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a1 c5 | 2 a1 b3 c5          | ACCEPTED     | 1 case
          a1 c5 | 2 A1 1,2 c5         | ACCEPTED     | 1 case
          a1 a1 | 0 a1                | ACCEPTED     | 1 case
          a1 c5 | 2 b1 b3 c5          | WRONG_ANSWER | starts on b1 and not on a1
          a1 c5 | 2 a1 b2 c5          | WRONG_ANSWER | move 1 from a1 to b2 is not a move of this piece
          a1 c5 | 2 a1 -1,2 c5        | WRONG_ANSWER | move 1 from a1 to -1,2 leaves the board
          a1 c5 | 2 a1 c2 c5          | WRONG_ANSWER | lands on a wall
          a1 c5 | 2 a1 b3 a5          | WRONG_ANSWER | ends on the wrong square, a5 and not c5
          a1 c5 | 4 a1 b3 a1 b3 c5    | WRONG_ANSWER | case 1 (a1 to c5): takes 4 where 2 is enough
          a1 c5 | -1                  | WRONG_ANSWER | can be reached in 2 moves
          a1 c5 | -2                  | WRONG_ANSWER | cannot be a number of moves
          a1 c5 | 99999999999         | WRONG_ANSWER | where 2 is enough
          a1 c5 | 9999999999999999999 | WRONG_ANSWER | cannot be a number of moves
          a1 c2 | -1                  | ACCEPTED     | 1 case
          a1 c5 | 3 a1 b3 c5          | WRONG_FORMAT | announces 3 moves and lists 2
          a1 c5 | 1 a1 b3 c5          | WRONG_FORMAT | announces 1 move and lists 2
          a1 c5 | 2                   | WRONG_FORMAT | expected the path, from a1, but the output ends
          a1 c5 | 02 a1 b3 c5         | WRONG_FORMAT | found '02'
          a1 c5 | two                 | WRONG_FORMAT | expected the number of moves
          a1 c5 | 2 a1 b0 c5          | WRONG_FORMAT | 'b0' is not a square
          a1 c5 | 2 a1 b3 c5 done     | WRONG_FORMAT | expected the end after 1 case
          a1 j9 | 2                   | FAILED       | in:1: 'j9' is not on
          """)
  void explainsTheFirstFault(String input, String output, Verdict.Kind kind, String message) {
    Verdict verdict =
        check(
            withPaths(Recorder.problem("knight", "8x8", "c2", false, false)), input, output, null);
    assertThat(verdict.message()).contains(message);
    assertThat(verdict.kind()).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a1 d1 | 1 a1 d1          | is blocked on the way
          a1 d1 | 2 a1 b1 d1       | lands on another piece
          a1 d1 | 3 a1 a3 d3 d1    | stops on an attacked square
          a1 c4 | 2 a1 a4 c4       | 1 case
          """)
  void knowsStandingPieces(String input, String output, String message) {
    assertThat(
            check(
                    withPaths(Recorder.problem("rook", "2n1/4/4/RP2", "", true, false)),
                    input,
                    output,
                    null)
                .message())
        .contains(message);
  }

  @Test
  void judgesBareDistancesAndCounts() {
    Problem bare = Recorder.problem("bishop", "8x8", "", false, false);
    assertThat(check(bare, "a1 a3\na1 a2\n", "2 1", null).message())
        .isEqualTo("case 2 (a1 to a2): takes 1 move, but the target cannot be reached");
    assertThat(check(bare, "a1 a3\n", "1", null).message())
        .endsWith("takes 1 move, but the shortest route has 2");
    Problem counted = new Problem(Setting.standard(), false, true);
    assertThat(check(counted, "a1 h8\n", "6 108", null).kind()).isEqualTo(Verdict.Kind.ACCEPTED);
    assertThat(check(counted, "a1 h8\n", "6 107", null).message()).contains("'107'", "'108'");
  }

  @Test
  void blamesTheJuryBeforeTheContestant() {
    Problem plain = new Problem(Setting.standard(), false, false);
    assertThat(check(plain, "a1 b2\na1 b3\n", "9 1", "4 2").kind()).isEqualTo(Verdict.Kind.FAILED);
    assertThat(check(plain, "a1 b2\n?\n", "9 1", null).kind()).isEqualTo(Verdict.Kind.FAILED);
    assertThat(check(plain, "a1 b2\n", "9", "4").kind()).isEqualTo(Verdict.Kind.WRONG_ANSWER);
    assertThat(check(plain, "a1 b2\n", "4", " \n").kind()).isEqualTo(Verdict.Kind.ACCEPTED);
    assertThat(check(plain, "a1 b2\n", null, null).kind()).isEqualTo(Verdict.Kind.WRONG_FORMAT);
    assertThatThrownBy(() -> check(plain, null, "4", null)).isInstanceOf(FileFailure.class);
  }

  @Test
  void acceptsEveryShortestPathAndNoBrokenOne() {
    Problem problem = withPaths(new Problem(Setting.standard(), false, false));
    List<List<Square>> paths = new ArrayList<>();
    extend(new ArrayList<>(List.of(new Square(0, 0))), paths);
    assertThat(paths).hasSize(108);
    Random random = new Random(1);
    for (List<Square> path : paths) {
      assertThat(judge(problem, 6, path)).isEqualTo(Verdict.Kind.ACCEPTED);
      List<Square> moved = new ArrayList<>(path);
      moved.set(random.nextInt(7), new Square(random.nextInt(9), random.nextInt(9)));
      assertThat(judge(problem, 6, moved))
          .isEqualTo(paths.contains(moved) ? Verdict.Kind.ACCEPTED : Verdict.Kind.WRONG_ANSWER);
      List<Square> longer = new ArrayList<>(path);
      longer.addAll(path.subList(5, 7));
      assertThat(judge(problem, 8, longer)).isEqualTo(Verdict.Kind.WRONG_ANSWER);
      assertThat(judge(problem, 6, longer)).isEqualTo(Verdict.Kind.WRONG_FORMAT);
      assertThat(judge(problem, 5, path.subList(0, 6))).isEqualTo(Verdict.Kind.WRONG_ANSWER);
      assertThat(judge(problem, 6, path.subList(0, 6))).isEqualTo(Verdict.Kind.WRONG_FORMAT);
    }
  }

  private static Verdict.Kind judge(Problem problem, int announced, List<Square> path) {
    return check(
            problem,
            "a1 h8",
            announced + path.stream().map(square -> " " + square).collect(Collectors.joining()),
            null)
        .kind();
  }

  private static void extend(List<Square> walk, List<List<Square>> paths) {
    Square at = walk.get(walk.size() - 1);
    if (walk.size() == 7 && at.equals(new Square(7, 7))) {
      paths.add(List.copyOf(walk));
    }
    for (int i = 0; i < 64 && walk.size() < 7; i++) {
      if (Math.abs((i % 8 - at.x()) * (i / 8 - at.y())) == 2) {
        walk.add(new Square(i % 8, i / 8));
        extend(walk, paths);
        walk.remove(walk.size() - 1);
      }
    }
  }
}
