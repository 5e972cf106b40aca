package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The words of a worksheet, and the table that its script walks. */
class WorksheetTest {
  private static final String HOSTILE = "</p><script>alert(1)</script> & \"{piece}\" $1";

  @TempDir Path folder;

  private static Document sheet(String records, Object... options) {
    Run run = Run.line(records, "solve --format jsonl --report worksheet", options);
    assertThat(run.err()).isEmpty();
    return Jsoup.parse(run.out());
  }

  private Path wording(String text) throws IOException {
    return Files.writeString(folder.resolve("words.yaml"), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "from":"c1","board":"8/8/8/8/3p4/8/5k2/2B5","piece":"bishop","via":["b2"],"to":"d4"  | 1. 2 moves: Bb2 Bxd4+
      "from":"b1","board":"8/8/8/8/8/5N2/8/1N6","to":"d2"                     | 1. 1 move: Nbd2
      "from":"a1","board":"R7/8/8/8/8/8/8/R7","to":"a4"                       | 1. 1 move: R1a4
      "from":"a2","board":"8/8/8/8/8/8/R7/R7","to":"a4"                       | 1. 1 move: Ra4
      "from":"a6","board":"8/1p6/P7/8/8/8/8/8","to":"c6","captures":true      | 1. 3 moves: axb7 b8=N Nc6
      "from":"h2","board":"8/8/8/8/8/8/7p/K7 b","to":"h1"                     | 1. 1 move: h1=Q+
      "from":"a1","to":"d4"                                                   | (one of 2 shortest routes)
      "from":"a1","to":"b4","piece":"camel"                                   | 1. 1 move: a1 b4
      "from":"a1","to":"a2","piece":"bishop"                                  | 1. It cannot be done.
      """)
  void theKeyIsInChessNotation(String fields, String key) {
    assertThat(sheet("{" + fields + "}").selectFirst(".key p").text()).endsWith(key);
  }

  @Test
  void aSheetCanBeWhollyInAnotherLanguage() {
    Path german = Run.ROOT.resolve("examples/german.yaml");
    Document page =
        sheet(
            "{\"from\":\"h8\",\"to\":\"f8\",\"board\":\"7N/8/8/3q4/8/8/8/8\",\"safe\":true}",
            "--wording",
            german,
            "--title",
            "3b");
    assertThat(page.selectFirst("html").attr("lang")).isEqualTo("de");
    assertThat(page.select("h1").eachText()).containsExactly("3b", "3b: Lösungen");
    assertThat(page.select("q").eachText()).contains("f7 wird angegriffen: Dame auf d5.");
    assertThat(page.selectFirst(".key p").text()).isEqualTo("1. 2 Züge: Sg6 Sf8");
    assertThat(page.text()).doesNotContainPattern("(?i)\\b(the|moves?|knight|to|is)\\b");
  }

  @Test
  void theExampleHasEveryKeyOfThePrintedWording() throws IOException {
    String builtIn = Run.of("", "formats", "worksheet").out();
    String record = "{\"from\":\"a1\",\"to\":\"h8\"}";
    assertThat(sheet(record, "--wording", wording(builtIn)).html()).isEqualTo(sheet(record).html());
    assertThat(
            keys(
                Files.readString(Run.ROOT.resolve("examples/german.yaml"))
                    + "takes:\ncheck:\npromotes:\n"))
        .containsExactlyInAnyOrderElementsOf(keys(builtIn));
  }

  private static List<String> keys(String yaml) {
    return yaml.lines()
        .filter(line -> line.matches("\\w.*"))
        .map(line -> line.split(":", 2)[0])
        .toList();
  }

  @Test
  void aCoachsWordsStayText() throws IOException {
    Path words = wording("undo: '\"><i>'\nshorter-way: '</template><i>'\nletters: {knight: <i>}\n");
    Document page =
        sheet(
            "{\"from\":\"a1\",\"to\":\"b3\",\"task\":\"" + HOSTILE.replace("\"", "\\\"") + "\"}",
            "--title",
            HOSTILE,
            "--wording",
            words);
    assertThat(page.title()).isEqualTo(HOSTILE);
    assertThat(page.selectFirst("article p").text()).isEqualTo("1. " + HOSTILE);
    assertThat(page.select("script")).hasSize(1);
    assertThat(page.select("i")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      titel: Hallo          | words.yaml:1: unknown key 'titel'
      try: "Nimm {feld}"    | words.yaml:1: '{feld}' is unknown here; expected some of {square}
      letters: {Springer: S} | words.yaml:1: bad piece 'Springer'
      """)
  void aMistakeInAWordingGetsItsLine(String text, String message) throws IOException {
    Run run = Run.line("a1 h8", "solve --report worksheet --wording", wording(text));
    assertThat(run.err()).contains(message);
    assertThat(run.code()).isEqualTo(2);
  }

  @Test
  void aTitleNeedsAWorksheet() {
    assertThat(Run.line("a1 h8", "solve --title Week").err()).contains("add --report worksheet");
    assertThat(Run.line("", "puzzles --title Week").err()).contains(".html");
  }

  @Test
  void aTaskIsKeptAsAnyOtherColumn() {
    assertThat(
            Run.line(
                    "from,to,task\na1,b3,Jump\n",
                    "solve --format csv --keep-columns --report jsonl")
                .out())
        .contains("\"extra\":{\"task\":\"Jump\"}");
    assertThat(
            Run.line("{\"from\":\"a1\",\"to\":\"b3\",\"task\":{\"n\":1}}", "solve --format jsonl"))
        .isEqualTo(new Run(0, "1\n", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"from\":\"a1\",\"to\":\"h8\"",
        "\"from\":\"a1\",\"piece\":\"rook\",\"collect\":[\"a8\",\"a3\",\"h6\"]",
        "\"from\":\"a1\",\"to\":\"c2\",\"via\":[\"d4\",\"a1\"]",
        "\"from\":\"a1\",\"nearest\":[\"h8\",\"h7\"],\"piece\":\"wazir+times(2,knight)\"",
        "\"from\":\"e2\",\"to\":\"a8\",\"board\":\"r7/8/8/3p4/8/8/4P3/8\",\"captures\":true"
      })
  void theTableHasExactlyTheShortestRoutes(String fields) {
    String count =
        Run.line("{" + fields + "}", "solve --format jsonl --count-paths")
            .out()
            .strip()
            .split(" ", -1)[1];
    assertThat(routesFrom(0, sheet("{" + fields + "}").select("template u")))
        .isEqualTo(Long.parseLong(count));
  }

  private static long routesFrom(int place, Elements positions) {
    long routes =
        Stream.of(positions.get(place).text().split(" ", -1))
            .filter(move -> move.matches(".*=\\d+"))
            .mapToLong(move -> routesFrom(Integer.parseInt(move.split("=", 2)[1]), positions))
            .sum();
    return Math.max(1, routes);
  }

  @Test
  void anExerciseWithTooManyPositionsIsOnlyShown() {
    Document page =
        sheet(
            "{\"from\":\"a9\",\"to\":\"s9\",\"piece\":\"king\",\"board\":\"19x19\",\"via\":\"s9 a9 s9 a9 s9 a9\"}");
    assertThat(page.select("[data-exercise] svg")).hasSize(1);
    assertThat(page.select("[data-square]")).isEmpty();
    assertThat(page.select(".status").text()).contains("too large to play");
  }

  @Test
  void theArrowsOfARookThatDoublesBackLieSideBySide() {
    Elements arrows =
        sheet("{\"from\":\"a1\",\"to\":\"a1\",\"via\":[\"a8\"],\"piece\":\"rook\"}")
            .select(".key polyline");
    assertThat(arrows.stream().map(arrow -> arrow.attr("points").split(" ", 2)[0]))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }
}
