package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real programs, well and badly behaved. */
class StressIT {
  private static final String KING =
      "{ x = index(\"abcdefgh\", substr($1,1,1)) - index(\"abcdefgh\", substr($2,1,1)); y = substr($1,2) - substr($2,2);"
          + " x = x < 0 ? -x : x; y = y < 0 ? -y : y; print (x > y ? x : y) + ($0 == wrong) }";

  @TempDir Path folder;

  /** Stray processes are looked for by the unusual time that they sleep. */
  private Run stress(String script) throws Exception {
    Run run =
        Installation.shell(
            folder, "mkdir tmp; export CHESSPATH_OPTS=-Djava.io.tmpdir=$PWD/tmp\n" + script);
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    assertThat(
            ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
        .noneMatch(line -> line.endsWith("sleep 9876"));
    return run;
  }

  @Test
  void aProgramThatIsWrongOnOnePairIsCaught() throws Exception {
    Run run = stress("chesspath stress --piece king -- awk -v 'wrong=g6 c5' '" + KING + "'");
    assertThat(run.out())
        .startsWith("1 of 4096 cases failed")
        .contains("input:\ng6 c5\n", "output:\n5\n", "right output:\n4\n", "a  b  c");
    assertThat(run.code()).isEqualTo(1);
  }

  @Test
  void aRightProgramWithKonFilesPasses() throws Exception {
    Files.writeString(folder.resolve("king.awk"), KING);
    Files.writeString(folder.resolve("kon.sh"), "paste -s Kon.in | awk -f \"$1\" > Kon.out");
    assertThat(
            stress("chesspath stress --format kon --piece king --board 4x3 -- sh kon.sh king.awk"))
        .isEqualTo(new Run(0, "0 of 144 cases failed: all passed.\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --timeout 0.2 -- sh -c 'sleep 9876 & sleep 9876' | were not tried
          -- yes                                           | endless output
          --board 2x2 -- sh -c 'kill -SEGV $$'             | exit code 139
          --board 2x2 -- sh -c '(sleep 9876 &); echo 0'    | cannot be reached
          --board 2x2 --format kon -- true                 | did not write Kon.out
          --board 1x1 -- echo '$(id);' @pom.xml            | $(id); @pom.xml
          """)
  void misbehaviourIsAFaultAndLeavesNothingBehind(String arguments, String reason)
      throws Exception {
    Run run = stress("chesspath stress " + arguments);
    assertThat(run.out()).contains(reason);
    assertThat(run.code()).isEqualTo(1);
  }

  @Test
  void controlCLeavesNothingBehind() throws Exception {
    Run run =
        stress(
            """
            set -m
            chesspath stress --timeout 100 -- sh -c '(sleep 9876 &); touch started; sleep 9876' &
            until [ -e started ]; do sleep 0.05; done
            kill -INT $!; wait $!
            """);
    assertThat(List.of(run.code(), run.out())).containsExactly(130, "");
  }
}
