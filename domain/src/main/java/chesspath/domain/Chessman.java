package chesspath.domain;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece that stands on a FEN board.
 *
 * @param square where it stands
 * @param letter one of {@code KQRBNP}, in lower case for Black
 */
public record Chessman(Square square, char letter) {
  /** The letters of a FEN. */
  public static final String LETTERS = "KQRBNPkqrbnp";

  private static final List<Piece> ATTACKS = attacksByLetter();

  public boolean isBlack() {
    return letter >= 'a';
  }

  public boolean isPawn() {
    return letter == 'P' || letter == 'p';
  }

  /** The moves with which it attacks, already turned for Black. */
  public Piece attacks() {
    return ATTACKS.get(LETTERS.indexOf(letter));
  }

  private static List<Piece> attacksByLetter() {
    List<Piece> pieces =
        new ArrayList<>(List.of(Piece.KING, Piece.QUEEN, Piece.ROOK, Piece.BISHOP, Piece.KNIGHT));
    pieces.add(Piece.of("pawn", Piece.parse("fF").moves()));
    for (Piece white : List.copyOf(pieces)) {
      pieces.add(white.turned());
    }
    return pieces;
  }
}
