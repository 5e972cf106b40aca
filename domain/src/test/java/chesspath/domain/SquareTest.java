package chesspath.domain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chesspath.domain.notation.SquareScanner;
import chesspath.domain.notation.WrittenSquare;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SquareTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"a1|0|0", "E4|4|3", "z9|25|8", "aa10|26|9", "ba1|52|0", "4,3|4|3", "-1, -20|-1|-20"})
  void readsBothNotations(String text, int x, int y) {
    assertThat(Square.parse(text)).isEqualTo(new Square(x, y));
    assertThat(Square.parse(new Square(x, y).algebraic())).isEqualTo(new Square(x, y));
    assertThat(Square.parse(new Square(x, y).toString())).isEqualTo(new Square(x, y));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "e2 e4",
        "e2-e4",
        "e2, e4",
        "e2e4",
        "\tE2\u00A0-\u2009E4\u3000",
        "e2\n4,3",
        "4,1 e4",
        "4 , 1  4, 3",
        "(4,1) -> (4, 3)",
        "[4,1][4 3]",
        "(4,1), (4,3)",
        "4,1->4,3",
        "e2 → e4",
        "e2–e4",
        "004,001 4,03"
      })
  void readsPairsAsPeopleTypeThem(String text) {
    assertThat(Square.parseAll(text)).containsExactly(new Square(4, 1), new Square(4, 3));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "e", "4", "e0", "4,", "4,3,2,1", "4,1-4,3", "e2-4,3", "e24,3", "4,1e4", "e2-", "e2;e4",
        "(4,3]", "(43)", "e2->", "e-2", "4.5,3", "-,3", "é4"
      })
  void refusesWhatIsAmbiguousOrMalformed(String text) {
    assertThatThrownBy(() -> Square.parseAll(text))
        .isInstanceOf(NotationException.class)
        .hasMessageContaining("'" + text + "' is not a square");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "а1|Cyrillic",
        "a1 с3|is a Cyrillic letter",
        "4294967297,0|limit",
        "0,-99999999999999999999|limit",
        "zzzzzzzzzzzzzzz1|limit",
        "1,000|thousands",
        "-12,050|thousands",
        "a1 b2|one square"
      })
  void namesTheCause(String text, String cause) {
    assertThatThrownBy(() -> Square.parse(text)).hasMessageContaining(cause);
  }

  @Test
  void quotesAreShortAndHarmless() {
    assertThat(Messages.quote("\u001B[2J\t\u202E" + "x".repeat(100)))
        .isEqualTo("'\\u001B[2J \\u202E" + "x".repeat(54) + "...'");
  }

  @Test
  void theScannerKeepsToItsPartAndSaysWhatItFound() {
    byte[] text = "a1 2,3 7\nb2 ?? c3".getBytes(UTF_8);
    SquareScanner scanner = new SquareScanner();
    assertThat(scanner.scan(text, 0, 8)).isNull();
    assertThat(scanner.squares())
        .containsExactly(
            new WrittenSquare.Fixed(new Square(0, 0)),
            new WrittenSquare.Pair(2, 3),
            new WrittenSquare.Index(7));
    assertThat(scanner.scan(text, 9, text.length))
        .startsWith("'??' is not a square: expected a file and a rank");
  }
}
