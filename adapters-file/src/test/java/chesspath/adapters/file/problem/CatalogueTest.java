package chesspath.adapters.file.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import chesspath.adapters.file.text.PlainLayout;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Source;
import chesspath.application.service.testgen.TestMaker;
import chesspath.application.service.testgen.TestPlan;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.contract.InMemory;
import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.Move;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.route.MemoryBudget;
import java.io.File;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What is generated for each problem reads back to the same cases, and has a naive search's
 * answers.
 */
class CatalogueTest {
  private static final YamlProblemFiles FILES = new YamlProblemFiles();
  private static final Problem PLAIN = new Problem(Setting.standard(), false, false);
  private static final int LARGEST_SEARCHED = 3000;

  static List<String> names() {
    return FILES.catalogue();
  }

  @Test
  void theIndexNamesEveryFile() {
    assertThat(
            new File("src/main/resources/chesspath/adapters/file/problem")
                .list((folder, name) -> name.endsWith(".yaml")))
        .hasSize(40)
        .containsExactlyInAnyOrderElementsOf(names().stream().map(name -> name + ".yaml").toList());
  }

  /** Those whose cases are one plain query each, or a table. */
  static List<String> plainNames() {
    return names().subList(0, names().indexOf("cf370a"));
  }

  @ParameterizedTest
  @MethodSource("names")
  void theFirstGeneratedTestsAreAllAnswered(String name) {
    InputFormat format = FILES.read(FILES.file(name));
    TestMaker maker = new TestMaker(PLAIN, format, PlainLayout.PAIRS, MemoryBudget.unlimited());
    assertThat(
            TestPlan.toGenerate(maker, PLAIN, new Generate.Plan(0, OptionalInt.empty(), 1)).stream()
                .limit(5))
        .hasSize(5)
        .allSatisfy(
            test ->
                assertThat(maker.ofFile(Source.of(name, test.input().getBytes(UTF_8))).answer())
                    .isEqualTo(test.answer()));
  }

  @ParameterizedTest
  @MethodSource("plainNames")
  void generatedInputReadsBackAndAgreesWithANaiveSearch(String name) {
    InputFormat format = FILES.read(FILES.file(name));
    TestMaker maker = new TestMaker(PLAIN, format, PlainLayout.PAIRS, MemoryBudget.unlimited());
    TestPlan tests =
        TestPlan.toGenerate(
            maker, PLAIN, new Generate.Plan(60, OptionalInt.empty(), name.hashCode()));
    int[] searched = {0};
    // The large inputs come last, and the tests of the whole program have them.
    for (int i = 0; i < 70 && tests.hasNext(); i++) {
      var test = tests.next();
      Map<Long, Map<Square, Long>> distances = new HashMap<>();
      ResultEncoder verifier =
          (result, out) -> {
            long number = result.ofCase().number();
            CaseWriter.Case written = test.cases().get((int) number - 1);
            boolean isTable = List.of("abc272d", "luogu-p1443", "cses3217").contains(name);
            assertThat(result.from())
                .isEqualTo(test.cases().get(name.equals("boj18404") ? 0 : (int) number - 1).from());
            assertThat(result.to()).isEqualTo(isTable ? result.to() : written.to());
            if (!distances.containsKey(number)) {
              assertThat(result.ofCase().numbers()).containsAllEntriesOf(written.numbers());
              assertThat(contents(result.board())).isEqualTo(contents(written.board()));
            }
            Map<Square, Long> truth =
                distances.computeIfAbsent(number, key -> search(result, name.equals("crazy-king")));
            if (!truth.isEmpty()) {
              assertThat(result.moves())
                  .as(test.input())
                  .isEqualTo(truth.getOrDefault(result.to(), -1L));
              searched[0]++;
            }
          };
      if (test.squares() < 100_000) {
        assertThat(
                InMemory.solve(
                        format, test.input().getBytes(UTF_8), InMemory.reportOf(verifier), PLAIN, 1)
                    .summary()
                    .rejected())
            .isZero();
      }
    }
    assertThat(searched[0]).isGreaterThan(5);
  }

  private static List<Object> contents(Board board) {
    return List.of(
        board.toString(),
        Set.copyOf(board.walls()),
        Set.copyOf(board.position().map(Position::men).orElse(List.of())));
  }

  /**
   * The moves from the start, or nothing if that takes too long. On a huge board, near the start
   * only.
   */
  private static Map<Square, Long> search(Result query, boolean targetMayBeAttacked) {
    Board board = query.board();
    boolean huge = board.width() > 1_000_000;
    int span =
        huge
            ? (int)
                Math.min(
                    99,
                    Math.abs((long) query.from().x() - query.to().x())
                        + Math.abs((long) query.from().y() - query.to().y()))
            : 0;
    if (huge ? span > 30 : (long) board.width() * board.height() > LARGEST_SEARCHED) {
      return Map.of();
    }
    Predicate<Square> onBoard =
        square ->
            (board.isInfinite() || board.contains(square.x(), square.y()))
                && (!huge
                    || Math.max(
                            Math.abs((long) square.x() - query.from().x()),
                            Math.abs((long) square.y() - query.from().y()))
                        <= span + 6);
    Set<Square> closed = new HashSet<>(board.walls());
    List<Chessman> men = board.position().map(Position::men).orElse(List.of());
    men.forEach(man -> closed.add(man.square()));
    Set<Square> attacked = new HashSet<>();
    men.forEach(man -> attacked.addAll(reached(man.attacks(), man.square(), onBoard, closed)));
    attacked.removeIf(square -> targetMayBeAttacked && square.equals(query.to()));
    Map<Square, Long> moves = new HashMap<>(Map.of(query.from(), 0L));
    for (Queue<Square> queue = new ArrayDeque<>(moves.keySet()); !queue.isEmpty(); ) {
      Square at = queue.remove();
      for (Square next : reached(query.piece(), at, onBoard, closed)) {
        if (!attacked.contains(next) && moves.putIfAbsent(next, moves.get(at) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return moves;
  }

  private static List<Square> reached(
      Piece piece, Square from, Predicate<Square> onBoard, Set<Square> closed) {
    List<Square> squares = new ArrayList<>();
    for (Move move : piece.moves()) {
      for (int leaps = 1; leaps <= move.range(); leaps++) {
        Square next = new Square(from.x() + leaps * move.dx(), from.y() + leaps * move.dy());
        if (!onBoard.test(next) || closed.contains(next)) {
          break;
        }
        squares.add(next);
      }
    }
    return squares;
  }
}
