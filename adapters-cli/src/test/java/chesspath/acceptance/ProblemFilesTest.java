package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.adapters.file.problem.YamlProblemFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Problem files through the real command. In the tables, ⏎ is a line end. */
class ProblemFilesTest {
  private static final Path SAMPLES = Path.of("src/test/resources/problems");

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace("⏎", "\n"));
  }

  private Path problem(String yaml) throws IOException {
    return file("p.yaml", "schema: 1\n" + yaml);
  }

  static List<String> catalogue() {
    return new YamlProblemFiles().catalogue();
  }

  @ParameterizedTest
  @MethodSource("catalogue")
  void eachSampleGivesItsOutputAndIsValid(String name) throws IOException {
    Path input = SAMPLES.resolve(name + ".in");
    Path output = SAMPLES.resolve(name + ".out");
    assertThat(Run.of("", "solve", "--format", name, input))
        .isEqualTo(new Run(0, Files.readString(output), ""));
    assertThat(Run.of("", "check", "--strict", "--format", name, input, output, output).err())
        .startsWith("ok");
    Path copy = file("copy.yaml", Run.of("", "formats", name).out());
    assertThat(Run.of("", "validate", "--format", copy, input)).isEqualTo(new Run(0, "", ""));
    for (String report : List.of("json", "csv", "html")) {
      assertThat(Run.of("", "solve", "--format", name, input, "--report", report).out())
          .contains("solved");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          case: "{from.1} {to.1} {from.2} {to.2}"                                          | 0 1 0 2⏎ | 1⏎
          case: "({from.1},{from.2})->({to.1},{to.2})"⏎until: end                          | (0,0)->(1,2)⏎(0,0)->(0,0)⏎ | 1⏎0⏎
          case: "{from} {to}"⏎coordinates: letters⏎solved: "{from}:{squares}[{path}]"⏎between: {path: "-"} | a1 c5⏎ | a1:3[a1-b3-c5]⏎
          case: "{from} {to}"⏎solved: "{path}"⏎between: {path: "\\n"}                      | 0 0 2 4⏎ | 0 0⏎1 2⏎2 4⏎
          case: "{n}\\n{walls:n}\\n{from} {to}"⏎until: "-1"⏎solved: "{moves} {count} of {n}" | 1⏎1 2⏎0 0 2 4⏎0⏎0 0 2 4⏎-1⏎ | 4 4 of 1⏎2 1 of 0⏎
          case: "{from} {to}"⏎until: end⏎between: {answers: "\\n\\n"}                      | 0 0 1 2⏎0 0 1 2⏎ | 1⏎⏎1⏎
          header: "{side}\\n{grid}"⏎case: "{from}"⏎until: end⏎piece: rook⏎to: top-right⏎unreachable: 0 | 2⏎#.⏎..⏎0 0⏎1 1⏎ | 2⏎0⏎
          case: "{side} {from}"⏎solved: "Board {case}:\\n{distances}\\n."⏎unreachable: x   | 2 0 0⏎ | Board 1:⏎x x⏎0 x⏎.⏎
          case: "{rook} {from} {to}"⏎piece: king⏎safe: yes⏎solved: YES⏎unreachable: NO     | 1 7 0 0 2 0⏎ | NO⏎
          case: "{from} {to}"⏎piece: king⏎solved: "{steps}"⏎order: U RU                    | 0 0 1 2⏎ | U RU⏎
          case: "{from} {to}"⏎coordinates: letters⏎square: A 1⏎solved: "{path}"⏎between: {path: "\\n"} | A 1 C 5⏎ | A 1⏎B 3⏎C 5⏎
          case: "{from} {to}"⏎square: (1,2)⏎solved: "{path}"                               | (0,0) (1,2)⏎ | (0,0) (1,2)⏎
          case: "{n} {x:decimal}\\n{walls:n}\\n{from} {to}"⏎empty-lists: keep              | 0 2.5e1⏎⏎0 0 1 2⏎ | 1⏎
          case: "{from} {to} {n}"⏎solved: "{n ^ 30 + moves}, {count % 5}!"⏎unreachable: "{-n}" | 0 0 7 7 10⏎ | 1000000000000000000000000000006, 3!⏎
          case: "{side} {from}"⏎piece: king⏎solved: "{reachable} {byMoves} {diameter} {farthestSquares}" | 2 0 0⏎ | 4 1 3 1 0 1 1 1 1 0⏎
          case: "{side} {from}"⏎piece: wazir⏎solved: "{distances}"⏎output: "{sum(moves)}"⏎limits: {side: 1..6} | 2 0 0⏎ | 4⏎
          case: "{from} {q}\\n{to:q}"⏎until: end⏎output: "Case {case}:\\n{answers}"⏎limits: {q: 0..3} | 0 0 2⏎1 2⏎2 4⏎3 3 0⏎1 1 1⏎1 1⏎ | Case 1:⏎1⏎2⏎Case 2:⏎Case 3:⏎0⏎
          case: "{from} {to}"⏎until: end⏎piece: [rook, king]⏎output: "{answers} ({moves.2 - moves.1})"⏎between: {answers: ", "} | 0 0 0 5⏎0 0 1 1⏎ | 1, 5 (4)⏎2, 1 (-1)⏎
          case: "{g} {repeat g}{side} {q} {repeat q}{from} {to} {end} {end}"⏎piece: king⏎output: "{max(moves)} {sum(side)}" | 2 3 1 0 0 2 2 9 2 0 0 8 1 1 1 1 1⏎ | 8 21⏎
          case: "{n} {from} {repeat n}{via} {end} {to}"⏎piece: rook⏎solved: "{path}"⏎limits: {n: 0..2} | 1 0 0 0 5 5 5⏎ | 0 0 0 5 5 5⏎
          case: "{side}\\n{grid}"⏎legend: {S: from, E: nearest}⏎piece: wazir⏎limits: {side: 2..9} | 3⏎S#E⏎.#.⏎..E⏎ | 4⏎
          case: "{from} {n}\\n{pawn:n}"⏎capture-all: yes⏎limits: {n: 1..3}                 | 0 0 2⏎1 2⏎2 4⏎ | 2⏎
          case: "{from}"⏎coordinates: letters⏎collect: c3 e5⏎blocked: b3⏎piece: bishop     | a1⏎ | 2⏎
          case: "{n}\\n{repeat n}\\n {enemy} {p:pieces}\\n{end}\\n{from} {to}"⏎pieces: {R: rook, ZE: zebra}⏎piece: wazir⏎safe: yes | 1⏎3 3 ZE⏎0 0 1 1⏎ | -1⏎
          case: "{n} {repeat n}{wall.1} {wall.2} {wall.1.last} {wall.2.last} {end} {from} {to}"⏎piece: wazir | 1 1 0 2 6 0 0 3 0⏎ | 17⏎
          case: "{open} {via} {end} {from} {to}"⏎solved: "{open + via + end}"               | 1 2 3 0 0 1 2⏎ | 6⏎
          """)
  void oneDescriptionReadsWritesJudgesAndGenerates(String yaml, String input, String output)
      throws IOException {
    Path format = problem(yaml);
    Path in = file("in", input);
    assertThat(Run.of("", "solve", "--format", format, in))
        .isEqualTo(new Run(0, output.replace("⏎", "\n"), ""));
    assertThat(Run.of("", "check", "--strict", "--format", format, in, file("out", output)).err())
        .startsWith("ok");
    assertThat(Run.of("", "validate", "--format", format, in).err()).isEmpty();
    assertThat(Run.of("", "generate", "--format", format, "-o", folder.resolve("set")).code())
        .isZero();
    assertThat(Run.of("", "validate", "--format", format, folder.resolve("set")))
        .isEqualTo(new Run(0, "", ""));
    for (String test : folder.resolve("set").toFile().list((set, name) -> name.endsWith(".in"))) {
      assertThat(
              Run.of(
                      "",
                      "check",
                      "--strict",
                      "--format",
                      format,
                      folder.resolve("set/" + test),
                      folder.resolve("set/" + test.replace(".in", ".ans")))
                  .err())
          .startsWith("ok");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          case: {from}                                    | p.yaml:2: expected text for 'case', but found keys with values; put quotes
          case: "{from} {to}"⏎peice: rook                 | p.yaml:3: unknown key 'peice'
          case: "{from} {to}"⏎piece: rok                  | p.yaml:3: bad piece 'rok'
          case: "{from} {to}"⏎piece: R{k}                 | p.yaml:3: {k} is no number of the input
          `case: |⏎  {from}⏎  {walls:n} {to}`             | p.yaml:4: {walls:n} needs {n} to be read before it
          case: "{from}"                                  | p.yaml:2: nothing gives 'to'
          case: "{from} {to} {from}"                      | reads from.1 a second time
          case: "{from} {to}"⏎solved: "{move}"            | p.yaml:3: in 'move': 'move' is unknown
          case: "{from} {to}"⏎limits: {n: 1..2}           | p.yaml:3: unknown key 'n'
          case: "{from} {to} {n}"⏎limits: {n: 2..1}       | p.yaml:3: expected a range
          case: "{from} {to}"⏎legend: {a: rock}           | p.yaml:3: unknown role 'rock'
          case: "{p} {from} {to}"⏎piece: "{p}"            | p.yaml:3: {p} is a number, and no piece
          case: "{p:pieces} {from} {to}"                  | p.yaml:2: {p:pieces} needs the key 'pieces'
          case: "{from} {to}"⏎board: [8, 8]               | p.yaml:3: expected text for 'board', but found a list
          `case: |⏎  {n}⏎  {repeat n}⏎  {from} {to}`      | p.yaml:4: {repeat n} has no {end} (in 'case')
          case: "{n} {from:n} {to:n}"                     | {to:n} is a second list of starts or targets
          case: "{wall.1} {from} {to}"                    | only one part of {wall} is read
          case: "{n} {from} {to:n}"⏎output: "{moves}"     | p.yaml:3: in 'moves': each query of a case has its own
          case: "{n} {from} {to:n}"⏎solved: "{sum(moves)}" | belongs in 'output'
          case: "{from} {to}"⏎solved: "{moves < 3}"       | p.yaml:3: {moves < 3} is a condition
          case: "{from} {to}"⏎solved: "{moves +}"         | p.yaml:3: in 'moves +'
          case: "{from} {to} {n} {m}"⏎limits: {n: 1..m}   | 'm' is unknown; expected a number that is read before
          case: "{from} {to}"⏎legend: {a: wall from}      | p.yaml:3: the sign 'a' has two roles
          case: !!java.io.File "{from} {to}"              | with no tag
          case: "{from} {to}⏎                             | bad YAML
          """)
  void aMistakeGetsItsLine(String yaml, String message) throws IOException {
    Run run = Run.of("", "solve", "--format", problem(yaml));
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.code()).isEqualTo(2);
  }

  @ParameterizedTest
  @Timeout(10)
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          poj1915     | 2⏎8⏎0 0⏎x 2⏎                 | ``   | <stdin>:4: expected a whole number for {to}, but found 'x'
          poj1915     | 2⏎8⏎0 0⏎8 8⏎8⏎0 0⏎1 2⏎       | 1⏎   | <stdin>:2: '8,8' is not on the 8x8 board
          poj1915     | 2⏎0⏎0 0⏎0 0⏎8⏎0 0⏎1 2⏎       | 1⏎   | <stdin>:2: bad board '0x0'
          poj1915     | 999999999999⏎8⏎0 0⏎1 2⏎      | 1⏎   | for {side}, but the input ends
          poj1915     | 1⏎8⏎0 0⏎1 2⏎8⏎0 0⏎1 2⏎       | 1⏎   | <stdin>:5: expected the end after 1 case, but found '8'
          knightjump  | 16000⏎..K⏎                   | ``   | for {grid}, but the input ends
          knightjump  | 999999999⏎..K⏎               | ``   | limit
          knightjump  | 3⏎..K⏎..⏎....⏎               | ``   | <stdin>:3: this row of {grid} does not have 3 signs
          knightjump  | 2⏎KK⏎..⏎                     | ``   | more than one 'K'
          knightjump  | 2⏎.o⏎..⏎                     | ``   | <stdin>:2: expected one of . # K for {grid}, but found 'o'
          luogu-p1443 | 3 3 4 4⏎                     | ``   | <stdin>:1: '4,4' is not on the 3x3 board
          abc170f     | 1 2 0⏎1 1 1 2⏎..⏎            | ``   | {k} is 0
          cf242c      | 1 1 1 2⏎1⏎1 1 1000000000⏎    | ``   | past their limit of 4,194,304
          cf242c      | 1 1 1 2⏎1⏎1 2 1⏎             | ``   | ends before it starts
          laserphones | 2 1⏎C.⏎                      | ``   | the grid has no second 'C'
          superpiece  | 1⏎X⏎0 0 1 1⏎                 | ``   | <stdin>:2: expected some of Q R B N K P for {p:pieces}, but found 'X'
          """)
  void inputThatDoesNotFitGetsOneMessage(
      String format, String input, String output, String message) {
    Run run = Run.of(input.replace("⏎", "\n"), "solve", "--format", format);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(List.of(run.code(), run.out())).containsExactly(1, output.replace("⏎", "\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          cses1193    | 2 2 A. .B   | YES 2 DR       | ok
          cses1193    | 2 2 A. .B   | YES 2 RD       | ok
          cses1193    | 2 2 A. .B   | YES 2 RDD      | wrong output format
          cses1193    | 2 2 A# .B   | YES 2 RD       | move 1 (R) from 1,1 to 1,2 lands on a wall
          cses1193    | 2 2 A. .B   | NO             | says 'NO', but the target can be reached in 2 moves
          red-knight  | 7 6 6 0 1   | 4 UL UL UL L   | ok
          red-knight  | 7 6 6 0 1   | 4 L UL UL UL   | comes first in the order
          grasshopper | 3 3 1 1 2 2 | -1             | expected 'impossible'
          grasshopper | 3 3 1 1 2 2 | 2              | the target cannot be reached; expected 'impossible'
          cses3217    | 2           | 0 -1 -1 1      | case 1 (1,1 to 2,2)
          two-knights | a1 a3       | 2              | wrong answer case 1 (a1 to a3): says '2' where '1' is right
          cf793b      | 1 3 S*T     | YES            | the target cannot be reached; expected 'NO'
          cf793b      | 1 3 S.T     | NO             | wrong answer
          hidingplaces | 1 b2       | 5 h7 g8        | says 'h7' where 'g8' is right, in 'g8 h7'
          fleas       | 2 2 1 1 0   | 1              | says '1' where '0' is right
          """)
  void checkSpeaksInTheProblemsOwnTerms(String format, String input, String output, String message)
      throws IOException {
    assertThat(
            Run.of("", "check", "--format", format, file("in", input), file("out", output)).err())
        .contains(message);
  }

  @Test
  void aGridIsLimitedByItsAreaAndNotItsSide() {
    assertThat(
            Run.of(
                    "1 1000000 3\n1 1 1 1000000\n" + ".".repeat(1_000_000),
                    "solve",
                    "--format",
                    "abc170f")
                .out())
        .isEqualTo("333333\n");
    assertThat(
            Run.of(
                    "1000000 1 3\n1 1 1000000 1\n" + ".\n".repeat(1_000_000),
                    "solve",
                    "--format",
                    "abc170f")
                .out())
        .isEqualTo("333333\n");
  }

  @Test
  void routeTakesAProblemsPieceAndCoordinates() {
    assertThat(Run.of("", "route", "--format", "castle", "0", "0", "2", "3").out())
        .startsWith("rook from 0,0 to 2,3: 2 moves");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          poj1915 | 1⏎8⏎0 0⏎1 2      | 4: expected '\\n', but found no white space
          poj1915 | 1⏎8⏎0  0⏎1 2⏎    | 3: expected ' ', but found '  '
          poj1915 | 1⏎8 0 0⏎1 2⏎     | 2: expected '\\n', but found ' '
          poj1915 | 1⏎08⏎0 0⏎1 2⏎    | 2: expected a whole number for {side}
          poj1915 | 1⏎3⏎0 0⏎1 2⏎     | 2: side is 3, outside its limits 4..300
          poj1915 | 1⏎8⏎0 0⏎1 8⏎     | 2: '1,8' is not on
          poj1915 | 1⏎8⏎0 0⏎1 2⏎⏎    | 4: expected '\\n', but found '\\n\\n'
          castle  | 2⏎.X⏎X.⏎0 0 1 1⏎ | promises that it can
          cf1033a | 3⏎1 1⏎1 3⏎2 3⏎   | an enemy attacks
          abc241f | 2 2 1⏎1 1⏎1 2⏎3 1⏎ | 4: wall.1 is 3, outside its limits 1..2
          fleas   | 2 2 1 1 2⏎1 2⏎1 2⏎ | 3: the start was one before
          luogu-p3930 | 2⏎QQ⏎OX⏎     | queen is 2, outside its limits 0..1
          kon     | a1 b2⏎           | 1: expected 'a1\\n', but found 'a1 b2\\n'
          cf3a    | A1⏎b2⏎           | 1: expected 'a1\\n'
          uva439  | a1 b2⏎⏎          | 2: expected the end
          uva439  | ``               | no case
          """)
  void validateDemandsTheExactLayoutAndTheLimits(String format, String input, String message) {
    Run run = Run.of(input.replace("⏎", "\n"), "validate", "--format", format);
    assertThat(run.err()).contains(message);
    assertThat(
            List.of(
                run.code(),
                Run.of(
                        input.replace("⏎", "\n"),
                        "validate",
                        "--format",
                        format,
                        "--protocol",
                        "kattis")
                    .code()))
        .containsExactly(3, 43);
  }

  @Test
  @Timeout(10)
  void aProblemWhoseLeastInputIsHugeIsRefusedAtOnce() throws IOException {
    Path format = problem("header: \"{cases}\"⏎case: \"{from} {to}\"⏎limits: {cases: 10^9..10^9}");
    Run run = Run.of("", "generate", "--format", format, "-o", folder.resolve("set"));
    assertThat(run.err()).contains("the smallest input within the limits is past the limit");
    assertThat(run.code()).isEqualTo(2);
  }

  @Test
  void aChosenPieceTakesThePlaceOfAList() {
    assertThat(Run.line("1 1 8 8", "solve --format cf370a --piece knight").out()).isEqualTo("6\n");
  }

  @Test
  void theJsonReportHasTheValuesOfExpressions() {
    assertThat(Run.line("1 1 3 1", "solve --format adakng --report json").out())
        .contains("\"values\":{\"within(k)\":\"6\"}");
  }
}
