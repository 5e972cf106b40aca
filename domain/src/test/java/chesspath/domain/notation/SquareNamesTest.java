package chesspath.domain.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chesspath.domain.Board;
import chesspath.domain.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SquareNamesTest {
  private static final Board BOARD = Board.of(5, 3);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"xy|3,0", "xy1|4,1", "rc|2,3", "rc1|3,4", "screen|3,2", "index|13"})
  void numbersAreReadAndWrittenAlike(String coordinates, String d1) {
    SquareNames names = new SquareNames(BOARD, Coordinates.parse(coordinates));
    assertThat(names.name(new Square(3, 0))).isEqualTo(d1);
    assertThat(names.place(WrittenSquare.of("d1"))).isEqualTo(new Square(3, 0));
    for (int i = 0; i < 15; i++) {
      Square square = new Square(i % 5, i / 5);
      assertThat(names.place(WrittenSquare.of(names.name(square)))).isEqualTo(square);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "XY1|0,1|not on",
        "RC|3,0|not on",
        "RC|-2147483647,0|not on",
        "INDEX|15|not on",
        "INDEX|-1|not on",
        "INDEX|21474836480|not on",
        "INDEX|1,1|one number",
        "XY|7|not a square",
        "UNSTATED|1,1|ambiguous"
      })
  void whatNamesNoSquareIsQuotedAsItWasWritten(
      Coordinates coordinates, String text, String reason) {
    assertThatThrownBy(() -> new SquareNames(BOARD, coordinates).place(WrittenSquare.of(text)))
        .hasMessageContainingAll("'" + text + "'", reason);
  }

  @Test
  void onTheInfiniteBoardRowsCountDownFromTheFirstRank() {
    assertThat(new SquareNames(Board.infinite(), Coordinates.RC1).place(WrittenSquare.of("3,2")))
        .isEqualTo(new Square(1, -2));
    assertThatThrownBy(() -> new SquareNames(Board.infinite(), Coordinates.INDEX))
        .hasMessageContaining("no top left");
  }
}
