package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgingTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cf3a   | a1 c2 | 2 RU R        | 0 | ok 1 case
          cf3a   | a1 c2 | 2 r ru        | 0 | ok 1 case
          cf3a   | a1 c2 | 2 RD RU       | 1 | wrong answer case 1 (a1 to c2): move 1 (RD) from a1 leaves the board
          cf3a   | a1 c2 | 3 R R U       | 1 | wrong answer case 1 (a1 to c2): takes 3 where 2 is enough
          cf3a   | a1 c2 | 2 UR R        | 2 | wrong output format case 1 (a1 to c2): expected one of L R
          cf3a   | a1 c2 | 2 RU          | 2 | wrong output format case 1 (a1 to c2): announces 2 moves and lists 1
          kon    | a1 b2 | 2             | 1 | wrong answer
          kon    | a1 j9 | 2             | 3 | FAIL
          uva439 | a1 b3 | To get from a1 to b3 takes 1 knight moves. | 0 | ok
          uva439 | a1 b3 | To get from a1 to c2 takes 1 knight moves. | 1 | wrong answer
          uva439 | a1 b3 | To get from a1 to b3 takes 1 knight move.  | 2 | wrong output format
          """)
  void bothProtocolsGiveTheSameVerdict(
      String format, String query, String output, int code, String verdict) throws IOException {
    Path input = file("in", query);
    String saved = "\uFEFF" + output.replace(" ", " \u00A0\r\n") + "\u001A";
    Run testlib = Run.of("", "check", "--format", format, input, file("out", saved));
    assertThat(testlib.err()).startsWith(verdict);
    assertThat(testlib.code()).isEqualTo(code);
    Run kattis =
        Run.of(
            saved,
            "check",
            "--format",
            format,
            "--protocol",
            "kattis",
            input,
            file("ans", ""),
            folder + "/");
    assertThat(kattis.code()).isEqualTo(List.of(42, 43, 43, 3).get(code));
    assertThat(testlib.err()).endsWith(Files.readString(folder.resolve("judgemessage.txt")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check",
        "check a b --wat",
        "check a b --piece L",
        "check missing missing",
        "check a b c d e",
        "check a b --protocol kattis"
      })
  void theCheckersOwnFailureIsNeverAVerdict(String line) {
    Run run = Run.of("", (Object[]) line.split(" ", -1));
    assertThat(run.err()).startsWith("FAIL ");
    assertThat(run.code()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kon", "uva439", "cf3a", "pairs", "csv", "json", "jsonl"})
  void checkAcceptsWhatGenerateWrites(String format) {
    List<String> options =
        List.of(
            "--format",
            format,
            "--board",
            "30x5",
            "--blocked",
            "b3 c2",
            "--paths",
            "--count-paths");
    assertThat(
            Run.of(
                    "",
                    Stream.concat(
                            Stream.of("generate", "--cases", "3", "-o", folder), options.stream())
                        .toArray())
                .code())
        .isZero();
    assertThat(folder.toFile().list((dir, name) -> name.endsWith(".in")))
        .hasSizeGreaterThan(15)
        .allSatisfy(
            name -> {
              Path answer = folder.resolve(name.replace(".in", ".ans"));
              assertThat(
                      Run.of(
                              "",
                              Stream.concat(
                                      Stream.of("check", folder.resolve(name), answer, answer),
                                      options.stream())
                                  .toArray())
                          .err())
                  .startsWith("ok");
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2/r/ru/   | ''                            | 42
          2/r/ru/   | case_sensitive                | 43
          2 R RU    | case_sensitive                | 42
          2 R RU    | space_change_sensitive        | 43
          2/R/RU    | space_change_sensitive        | 43
          2/r/RU/   | space_change_sensitive        | 42
          2.0/R/RU/ | ''                            | 43
          2.0/R/RU/ | float_tolerance 1e-6          | 42
          2.1/R/RU/ | float_absolute_tolerance 0.06 | 43
          2.1/R/RU/ | float_relative_tolerance 0.06 | 42
          2/R/RU/   | strictly                      | 3
          """)
  void kattisFlagsHaveTheirMeanings(String output, String flags, int code) throws IOException {
    String line =
        String.join(
            " ",
            "check --format cf3a --protocol kattis",
            "" + file("in", "a1 c2"),
            "" + file("ans", ""),
            "" + folder,
            flags);
    assertThat(Run.of(output.replace('/', '\n'), (Object[]) line.strip().split(" ", -1)).code())
        .isEqualTo(code);
  }

  @Test
  void testlibsOwnOptionsAreTaken() throws IOException {
    Path report = folder.resolve("report");
    Run run =
        Run.of(
            "",
            "check",
            "--testset",
            "tests",
            "--group",
            "1",
            file("in", "a1 b3"),
            file("out", "<é"),
            file("ans", "1"),
            report,
            "-appes");
    assertThat(run.code()).isEqualTo(2);
    assertThat(report)
        .content()
        .contains("<result outcome=\"presentation-error\">", "&lt;&#xe9;", "</result>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"'2 ~/R/RU'|0", "2/R/RU//|0", "2/R RU/|2", "2//R/RU/|2", "/2/R/RU/|2", "2/r/RU/|2"})
  void strictlyLetterCaseAndLineBreaksCount(String output, int code) throws IOException {
    Path written = file("out", output.replace('/', '\n').replace('~', '\r'));
    assertThat(
            Run.of("", "check", "--strict", "--format", "cf3a", file("in", "a1 c2"), written)
                .code())
        .isEqualTo(code);
  }
}
