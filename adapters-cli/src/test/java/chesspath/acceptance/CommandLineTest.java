package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          slove                                     | solve
          solve --colour                            | --colour
          solve --safe --safe                       | twice
          solve --piece                             | piece
          stress --colour -- true                   | --colour
          formats x y                               | did not expect
          solve --format xml                        | expected one of kon
          solve --report svg                        | does not suit
          solve --threads 0                         | from 1 to
          solve --piece L                           | write C
          solve --board 8                           | 8x8
          solve --board maps/none.map               | no such file
          solve --blocked j9                        | 'j9' is not on
          solve --safe                              | needs a FEN
          solve --format uva439 --piece bishop      | cannot describe bishop
          solve --format cf3a --piece knight        | cannot describe knight
          route a1                                  | TO
          route a1 b                                | 'b' is not a square
          distances a1 --report html                | does not suit
          generate                                  | -o FOLDER
          stress --timeout soon -- true             | expected seconds
          stress -- ./no-such-program               | cannot start
          """)
  void wrongUsageIsOneLineAndExit2(String line, String message) {
    Run run = Run.of("a1 b2", (Object[]) line.split(" ", -1));
    assertThat(run.err()).startsWith("chesspath: ").contains(message).hasLineCount(1);
    assertThat(List.of(run.code(), run.out())).containsExactly(2, "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve",
        "route",
        "distances",
        "check",
        "stress",
        "generate",
        "validate",
        "grade",
        "formats"
      })
  void everyCommandHasHelpWithExamples(String command) {
    assertThat(Run.of("", "--help").out()).contains("  " + command + " ");
    Run help = Run.of("", command, "--help");
    assertThat(help.out()).contains("Examples:", "  chesspath " + command);
    assertThat(help.code()).isZero();
  }

  @Test
  void showsAHundredRejectionsAndThenACount() {
    Run run = Run.of("a1 b2\n" + "a1 j9\n".repeat(150), "solve");
    assertThat(run.err())
        .startsWith("<stdin>:2: 'j9' is not on the 8x8 board\n")
        .contains("50 more")
        .hasLineCount(101);
    assertThat(List.of(run.code(), run.out())).containsExactly(1, "4\n" + "error\n".repeat(150));
  }

  @Test
  void aFieldComesFromTheRecordThenTheOptionThenTheFen() {
    String csv = "from,to,piece,board\na1,a3,,\na1,a3,king,\na1,a3,,3/3/R2\n";
    assertThat(Run.of(csv, "solve", "--format", "csv", "--board", "3/3/B2").out())
        .isEqualTo("2\n2\n1\n");
    assertThat(Run.of(csv, "solve", "--format", "csv", "--piece", "dabbaba").out())
        .isEqualTo("1\n2\n1\n");
  }

  @Test
  void theThreadCountNeverChangesTheBytes() {
    Random random = new Random(1);
    Supplier<String> square = () -> random.nextInt(90) + "," + random.nextInt(90);
    String walls = Stream.generate(square).limit(2500).collect(Collectors.joining(" "));
    String input =
        Stream.generate(() -> square.get() + " " + square.get() + "\n")
            .limit(3000)
            .collect(Collectors.joining());
    Function<String, Run> solve =
        threads ->
            Run.of(
                input,
                "solve",
                "--board",
                "90x90",
                "--blocked",
                walls,
                "--paths",
                "--count-paths",
                "--report",
                "json",
                "--threads",
                threads);
    assertThat(solve.apply("5")).isEqualTo(solve.apply("1"));
  }

  @Test
  void distancesArePlainUnlessOnATerminal() {
    Object[] args = {"distances", "a1", "--board", "3x3", "--blocked", "c3"};
    assertThat(Run.of("", args).out()).isEqualTo("2 1 #\n3 -1 1\n0 3 2\n");
    assertThat(Run.on(true, true, "", args).out()).contains("\u001B[", "# wall");
    assertThat(Run.on(true, false, "", args).out()).contains("2  3  .  1").doesNotContain("\u001B");
  }

  @Test
  void aRouteOnALargeBoardShowsItsRegion() {
    assertThat(Run.of("", "route", "-1,-1", "1,0", "--board", "infinite").out())
        .contains("1 move\n", "Shown: -3,-3 to 3,2")
        .doesNotContain("\u001B");
    assertThat(Run.of("", "route", "0,0", "900,900", "--board", "1000x1000").out())
        .contains("600 moves", "goes on beyond");
    assertThat(Run.of("", "route", "a1", "j9"))
        .isEqualTo(new Run(1, "", "chesspath: 'j9' is not on the 8x8 board\n"));
  }

  @Test
  void valuesMayBeAttachedOrNegative() {
    assertThat(
            Run.of(
                    "",
                    "route",
                    "-o-",
                    "--board=infinite",
                    "--blocked",
                    "-1,0",
                    "--piece",
                    "wazir",
                    "-2,0",
                    "--",
                    "0,0")
                .out())
        .startsWith("wazir from -2,0 to 0,0: 4 moves");
  }
}
