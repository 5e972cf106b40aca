package chesspath.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.RecordField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What would give a wrong answer is refused with its cause, and nothing else is. */
class RefusalsTest {
  private static final String ENDS = "schema: 1\ncoordinates: letters\ncase: '{from} {to}'\n";

  @TempDir Path folder;

  private Path problem(String keys) throws IOException {
    return Files.writeString(folder.resolve("p.yaml"), ENDS + keys);
  }

  @ParameterizedTest
  @CsvSource({
    "colect, collect",
    "stars, collect",
    "waypoints, via",
    "vias, via",
    "capture, captures",
    "captur_all, captureAll",
    "check, giveCheck"
  })
  void aColumnThatMayMeanAFieldIsRefused(String name, String field) {
    assertThat(Run.line("from,to," + name + "\na1,b3,h8\n", "solve --format csv").err())
        .contains("may mean '" + field + "'");
    assertThat(
            Run.line(
                    "{\"from\":\"a1\",\"to\":\"b3\",\"" + name + "\":\"h8\"}",
                    "solve --format jsonl")
                .out())
        .isEqualTo("error\n");
  }

  @ParameterizedTest
  @EnumSource(
      value = RecordField.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"ID", "TASK", "FROM", "TO"})
  void everyFieldIsGuardedAgainstASlip(RecordField field) {
    String key = field.key();
    String slip = "" + key.charAt(1) + key.charAt(0) + key.substring(2);
    assertThat(Run.line("from,to," + slip + "\na1,b3,h8\n", "solve --format csv").err())
        .contains("may mean '" + key + "'");
  }

  @Test
  void aTargetByAnotherNameMattersOnlyWhereThereIsNone() {
    assertThat(Run.line("from,target,collect\na1,h8,b3\n", "solve --format csv").err())
        .contains("may mean 'to'");
    assertThat(Run.line("from,target,to\na1,h8,b3\n", "solve --format csv").out()).isEqualTo("1\n");
    assertThat(
            Run.line(
                    "{\"from\":\"a1\",\"end\":\"h8\",\"collect\":\"b3\"}\n{\"from\":\"a1\",\"end\":\"h8\",\"to\":\"b3\"}",
                    "solve --format jsonl")
                .out())
        .isEqualTo("error\n1\n");
  }

  @Test
  void aRejectedResultIsARecordToTryAgain() {
    String record =
        "\"from\":[0,0],\"to\":\"J9\",\"board\":[\"..\",\".#\"],\"blocked\":[\"a2\",[1,1]],\"safe\":false";
    assertThat(Run.line("{" + record + "}", "solve --format jsonl --report jsonl").out())
        .startsWith("{\"line\":1," + record + ",\"status\":\"rejected\"");
    String report =
        Run.line("from,to,piece,board,via\na1,j9,Rook,9x9,b2\n", "solve --format csv --report csv")
            .out();
    assertThat(Run.line(report.replace("j9", "i9"), "solve --format csv").out()).isEqualTo("4\n");
    assertThat(Run.line("a1 j9\na1 ??\n", "solve --report jsonl").out())
        .contains(
            "\"from\":\"a1\",\"to\":\"j9\",\"status\"", "\"from\":\"a1\",\"to\":\"??\",\"status\"");
  }

  @Test
  void aProblemFileThatYamlWouldDamageIsRefused() throws IOException {
    assertThat(Run.line("a1 b3", "solve --format", problem("solved: Case #{case}: {moves}")).err())
        .contains("p.yaml:4", "comment; put quotes");
    assertThat(
            Run.line(
                    "a1 b3",
                    "solve --format",
                    problem("solved: Moves {moves} # as the judge wants"))
                .out())
        .isEqualTo("Moves 1\n");
    Path file =
        Files.writeString(folder.resolve("w.yaml"), ENDS + "solved: '{moves} Züge'", ISO_8859_1);
    assertThat(Run.line("a1 b3", "solve --format", file).err()).contains("w.yaml:4", "not UTF-8");
  }

  @Test
  void anInputWithoutItsLastLineMayBeCutShort() throws IOException {
    Run run = Run.line("a1 b3\n", "solve --format", problem("until: stop"));
    assertThat(run)
        .isEqualTo(
            new Run(
                1,
                "1\n",
                "<stdin>:1: the input ends without 'stop', so it may have been cut short\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{squares}|9|takes 9 squares where 7 is enough",
        "{moves}|0|says '0', but the target can be reached in 6 moves"
      })
  void checkQuotesWhatWasWritten(String solved, String output, String message) throws IOException {
    Path input = Files.writeString(folder.resolve("in"), "a1 h8");
    assertThat(
            Run.line(
                    output,
                    "check --format",
                    problem("solved: '" + solved + "'\nunreachable: '0'"),
                    input,
                    "-")
                .err())
        .contains(message);
  }

  @Test
  void aGoalWithoutATargetNeedsNoPath() {
    assertThat(
            Run.line(
                    "from,collect\n\"0,0\",\"20000000,0\"",
                    "solve --format csv --piece king --board infinite")
                .out())
        .isEqualTo("20000000\n");
  }

  @ParameterizedTest
  @CsvSource({"solve, worksheet, svg", "distances, svg, html", "grade, html, jsonl"})
  void helpListsOnlyTheReportsOfItsCommand(String command, String listed, String other) {
    assertThat(
            Run.of("", command, "--help").out().replaceFirst("(?s).*Report:(.*?)Default.*", "$1"))
        .contains(listed)
        .doesNotContain(other);
  }
}
