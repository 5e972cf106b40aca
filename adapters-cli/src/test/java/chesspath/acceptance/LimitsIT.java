package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit from both sides, in a heap of 64 MiB unless the job itself is larger. */
class LimitsIT {
  @TempDir Path folder;

  private Run shell(String script) throws Exception {
    return Installation.shell(
        folder,
        "export CHESSPATH_OPTS=-Xmx64m; repeat() { yes -- \"$2\" | tr -d '\\n' | head -c $1; }\n"
            + script);
  }

  @Test
  void tenMillionLinesStream() throws Exception {
    assertThat(
            shell(
                    "yes e2 e4 | head -10000000 | chesspath solve --format uva439 --threads 16 | uniq -c")
                .out()
                .strip())
        .isEqualTo("10000000 To get from e2 to e4 takes 2 knight moves.");
  }

  @Test
  void aLine() throws Exception {
    Run run =
        shell(
            "for n in 1048571 1048572 200000000; do printf 'a1 b2'; repeat $n ' '; echo; done | cat - <(echo a1 b3) | chesspath solve");
    assertThat(run.out()).isEqualTo("4\nerror\nerror\n1\n");
    assertThat(run.err()).contains("limit of 1 MiB");
  }

  @Test
  void json() throws Exception {
    String good = "{\"from\":\"a1\",\"to\":\"b3\"}";
    assertThat(
            shell(
                    "{ repeat 500000 [; echo; echo '"
                        + good
                        + "'; } | chesspath solve --format jsonl")
                .out())
        .isEqualTo("error\n1\n");
    assertThat(
            shell("{ printf '[{\"id\":\"'; repeat 200000000 x; } | chesspath solve --format json")
                .err())
        .contains("limit");
    Run rows =
        shell(
            "{ printf '[{\"board\":['; repeat 100000000 '\".\",'; echo '\".\"]},"
                + good
                + "]'; } | chesspath solve --format json");
    assertThat(List.of(rows.out(), rows.err().contains("limit of 4 MiB")))
        .containsExactly("error\n1\n", true);
    assertThat(
            shell(
                    "{ printf 'from,to\\n\"'; yes $(repeat 9999 y) | head -c 200000000; } | chesspath solve --format csv")
                .err())
        .contains("quote");
  }

  @Test
  void aMapHeaderThatLies() throws Exception {
    Run run =
        shell(
            "printf 'type octile\\nheight 16384\\nwidth 16384\\nmap\\n..\\n' > a.map; chesspath route a1 b1 --board a.map");
    assertThat(run)
        .isEqualTo(
            new Run(
                2, "", "chesspath: a.map:5: the map is 2x1, but the header says 16384x16384\n"));
  }

  @Test
  void coordinates() throws Exception {
    Run run =
        shell(
            "printf '0,0 %s,0\\n' 1000000000 1000000001 4294967297 -99999999999999999999 1 | chesspath solve --board infinite --piece king");
    assertThat(run.out()).isEqualTo("1000000000\nerror\nerror\nerror\n1\n");
  }

  @Test
  void paths() throws Exception {
    String solve =
        "printf '0,0 %s,0\\n' 10000000 10000001 1 | chesspath solve --board infinite --piece wazir --paths | cut -c 1-12";
    assertThat(shell("export CHESSPATH_OPTS=-Xmx256m; " + solve).out())
        .isEqualTo("10000000 0,0\nerror\n1 0,0 1,0\n");
    Run cramped = shell(solve);
    assertThat(cramped.out()).isEqualTo("error\nerror\n1 0,0 1,0\n");
    assertThat(cramped.err()).contains("limit of the Java heap", "limit of 10,000,000");
  }

  @Test
  void counts() throws Exception {
    Run run =
        shell(
            "printf '0,0 %s\\n' 50000,0 50001,0 3000,3000 1,1 | chesspath solve --board infinite --piece wazir --count-paths");
    assertThat(run.out()).isEqualTo("50000 1\nerror\nerror\n2 2\n");
  }

  @Test
  void theLargestBoardWithWalls() throws Exception {
    String solve =
        "yes \"#$(repeat 16383 .)\" | head -%d > board; echo 1,0 16383,16383 | CHESSPATH_OPTS=-Xmx2g chesspath solve --board board --piece rook --paths";
    assertThat(shell(solve.formatted(16_384)).out()).startsWith("2 1,0 ");
    assertThat(shell(solve.formatted(16_385)).err())
        .contains("board:16385: 16384x16385 is past the limit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yes 7",
        "{ echo 7; yes R | sed 'n;s/R/L/'; }",
        "repeat 300000000 7",
        "cat /dev/urandom"
      })
  void anyOutputGetsAVerdict(String program) throws Exception {
    assertThat(
            shell(
                    "echo a8 h1 > in; "
                        + program
                        + " | chesspath check --format cf3a --protocol kattis in /dev/null .")
                .code())
        .isEqualTo(43);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 16})
  void recordsThatFitAloneAreAnsweredInAnyBatch(int threads) throws Exception {
    Run run =
        shell(
            "{ echo from,to,blocked; for i in {1..16}; do echo a1,z99,c$((i + 1)); done; } > a.csv;"
                + "CHESSPATH_OPTS=-Xmx256m chesspath solve a.csv --piece rook --board 12000x12000 --threads "
                + threads);
    assertThat(run).isEqualTo(new Run(0, "2\n".repeat(16), ""));
  }

  @Test
  void longPathsTakeTurns() throws Exception {
    assertThat(
            shell(
                    "yes 0,0 9000000,0 | head -6 | CHESSPATH_OPTS=-Xmx256m chesspath solve --board infinite --piece wazir --paths --threads 4 | cut -c 1-8")
                .out())
        .isEqualTo("9000000 \n".repeat(6));
  }
}
