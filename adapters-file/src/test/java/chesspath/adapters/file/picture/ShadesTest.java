package chesspath.adapters.file.picture;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.route.Router;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShadesTest {
  private static double lightness(int colour) {
    return 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 0xFF) + 0.114 * (colour & 0xFF);
  }

  @Test
  void fartherIsDarkerEvenInGreyAndTextStandsOut() {
    Shades shades =
        new Shades(Router.of(Piece.KING, Board.of(23, 1)).distances(new Square(0, 0)), 12);
    for (int moves = 2; moves <= 22; moves += 2) {
      assertThat(shades.colour(moves - 1)).isEqualTo(shades.colour(moves - 2));
      assertThat(lightness(shades.colour(moves)))
          .isLessThan(lightness(shades.colour(moves - 1)) - 5);
      assertThat(Math.abs(lightness(shades.colour(moves)) - (shades.isDark(moves) ? 255 : 0)))
          .isGreaterThan(110);
    }
    assertThat(List.of(shades.range(0), shades.range(20), shades.range(22)))
        .containsExactly("0–1 moves", "20–21 moves", "22 moves");
  }
}
