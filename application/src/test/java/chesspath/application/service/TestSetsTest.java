package chesspath.application.service;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.Monitor;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.Source;
import chesspath.application.service.testgen.TestSet;
import chesspath.application.usecase.Check;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Stress;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import chesspath.contract.SimpleFormat;
import chesspath.domain.Square;
import chesspath.domain.route.MemoryBudget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code stress} and {@code generate}. */
class TestSetsTest {
  private static final MemoryBudget BUDGET = MemoryBudget.unlimited();
  private static final Check CHECKER = new CheckService(BUDGET, SimpleFormat.LAYOUT);
  private static final Problem KING = Recorder.problem("king", "8x8", "", false, false);

  private static final class Program implements ProgramRunner {
    private final Function<String, Run> behaviour;
    boolean closed;

    Program(Function<String, Run> behaviour) {
      this.behaviour = behaviour;
    }

    @Override
    public Run run(
        String input, Optional<CaseWriter.FileNames> files, Duration timeout, int maxOutputBytes) {
      return behaviour.apply(input);
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  private static ProgramRunner.Run king(String input, int error) {
    List<Square> ends = Square.parseAll(input);
    int moves =
        Math.max(
            Math.abs(ends.get(0).x() - ends.get(1).x()),
            Math.abs(ends.get(0).y() - ends.get(1).y()));
    return new ProgramRunner.Run(ProgramRunner.Ending.EXITED, 0, (moves + error) + "\n", "");
  }

  private static Stress.Findings stress(
      Problem problem, Function<String, ProgramRunner.Run> behaviour) {
    Program program = new Program(behaviour);
    Stress.Findings findings =
        new StressService(BUDGET, SimpleFormat.LAYOUT, CHECKER)
            .stress(
                problem,
                new SimpleFormat(),
                program,
                new Stress.Plan(50, 1, Duration.ofMillis(1500), 3),
                Monitor.SILENT);
    assertThat(program.closed).isTrue();
    return findings;
  }

  @Test
  void aRightProgramPassesAllPairs() {
    assertThat(stress(KING, input -> king(input, 0)))
        .isEqualTo(new Stress.Findings(4096, 4096, 0, Optional.empty()));
  }

  @Test
  void showsTheNearestOfTheFailingPairs() {
    Stress.Findings findings =
        stress(KING, input -> king(input, Set.of("a1 h7\n", "g6 e5\n").contains(input) ? 1 : 0));
    Stress.Failure first = findings.first().orElseThrow();
    assertThat(findings.failed()).isEqualTo(2);
    assertThat(List.of(first.input(), first.rightOutput(), first.reason()))
        .containsExactly("g6 e5\n", "2\n", "case 1 (g6 to e5): takes 3 where 2 is enough");
    assertThat(first.route().path()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "TIMED_OUT, 3, after 1.5 s",
    "FLOODED, 3, endless output",
    "EXITED, 4096, exit code 9"
  })
  void givesUpOnlyOnRunaways(ProgramRunner.Ending ending, int tried, String reason) {
    Stress.Findings findings = stress(KING, input -> new ProgramRunner.Run(ending, 9, "", ""));
    assertThat(findings.tried()).isEqualTo(tried);
    assertThat(findings.first().orElseThrow().reason()).contains(reason);
  }

  @Test
  void samplesALargerBoard() {
    Stress.Findings findings =
        stress(Recorder.problem("king", "13x5", "", false, false), input -> king(input, 0));
    assertThat(findings.tried()).isBetween(60, 80);
    assertThat(findings.failed()).isZero();
  }

  private static Map<String, String> generate(Problem problem, long seed) {
    Map<String, String> files = new TreeMap<>();
    new GenerateService(BUDGET, SimpleFormat.LAYOUT)
        .generate(problem, new SimpleFormat(), new Generate.Plan(4, 3, seed))
        .forEachRemaining(
            test ->
                files.putAll(
                    Map.of(
                        test.name() + ".in", test.input(), test.name() + ".ans", test.answer())));
    assertThat(files).containsKeys("001.in", "001.ans");
    return files;
  }

  @ParameterizedTest
  @CsvSource({"knight, 8x8, b3 c2", "gold, 40x40, ''", "bishop, 3x50, ''", "rook, infinite, ''"})
  void generatedAnswersAreAcceptedAndSeeded(String piece, String board, String blocked) {
    Problem problem = Recorder.problem(piece, board, blocked, false, true);
    Map<String, String> files = generate(problem, 1);
    assertThat(files).isEqualTo(generate(problem, 1)).isNotEqualTo(generate(problem, 2));
    files.forEach(
        (name, input) -> {
          if (name.endsWith(".in")) {
            Source answer = Recorder.source("", files.get(name.replace(".in", ".ans")));
            assertThat(
                    CHECKER
                        .check(
                            problem,
                            Strictness.LENIENT,
                            Recorder.input(name, input),
                            answer,
                            null,
                            1)
                        .kind())
                .isEqualTo(Verdict.Kind.ACCEPTED);
          }
        });
  }

  @Test
  void edgeCasesHoldTheExtremes() {
    // A snake, whose ends are not corners, and three squares apart from it.
    String walls = "a2 b2 c2 d2 b4 c4 d4 e4 a1 d5 a5";
    Collection<String> files =
        generate(Recorder.problem("wazir", "5x5", walls, false, false), 1).values();
    assertThat(files).contains("0\n", "-1\n", "10\n").anyMatch(text -> text.lines().count() == 3);
    assertThat(generate(KING, 1).values())
        .contains("a1 a1\n", "a1 b2\n", "h8 g7\n", "a1 h8\n", "h1 a8\n", "g1 h1\n");
  }

  @Test
  void unreachablePairsComeLast() {
    List<String> inputs = new ArrayList<>();
    new TestSet(
            Recorder.problem("knight", "3x3", "", false, false),
            new SimpleFormat(),
            SimpleFormat.LAYOUT,
            1,
            BUDGET)
        .cases
        .forStress(0)
        .forEach(query -> inputs.add("" + query.moves()));
    assertThat(String.join("", inputs)).matches("0+1+2+3+4+(-1){16}");
  }
}
