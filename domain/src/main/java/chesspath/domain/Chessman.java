package chesspath.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A piece that stands on a board.
 *
 * @param square where it stands
 * @param letter one of {@code KQRBNP}, in lower case for Black; any other letter for a piece that a
 *     FEN lacks
 * @param piece how it moves, turned round already if it is Black's
 */
public record Chessman(Square square, char letter, Piece piece) {
  /** The letters of a FEN. */
  public static final String LETTERS = "KQRBNPkqrbnp";

  private static final List<Piece> PIECES = piecesByLetter();

  /** A piece of a FEN. */
  public Chessman(Square square, char letter) {
    this(square, letter, pieceOf(letter));
  }

  private static Piece pieceOf(char letter) {
    if (LETTERS.indexOf(letter) < 0) {
      throw new NotationException(
          Messages.quote(String.valueOf(letter)) + " is no piece; expected one of " + LETTERS);
    }
    return PIECES.get(LETTERS.indexOf(letter));
  }

  public Chessman movedTo(Square other) {
    return new Chessman(other, letter, piece);
  }

  /** The letter of the white piece that moves in this way, if it is one of a FEN's. */
  public static Optional<Character> whiteLetterOf(Piece piece) {
    int place = PIECES.subList(0, LETTERS.indexOf('k')).indexOf(piece);
    return place < 0 ? Optional.empty() : Optional.of(LETTERS.charAt(place));
  }

  public boolean isBlack() {
    return letter >= 'a';
  }

  public boolean isPawn() {
    return letter == 'P' || letter == 'p';
  }

  public boolean isKing() {
    return letter == 'K' || letter == 'k';
  }

  /** A piece whose moves are those with which it attacks. */
  public Piece attacks() {
    return piece.captures().equals(piece.moves())
        ? piece
        : Piece.of(piece.name(), piece.captures());
  }

  private static List<Piece> piecesByLetter() {
    List<Piece> pieces =
        new ArrayList<>(
            List.of(Piece.KING, Piece.QUEEN, Piece.ROOK, Piece.BISHOP, Piece.KNIGHT, Piece.PAWN));
    for (Piece white : List.copyOf(pieces)) {
      pieces.add(white.turned());
    }
    return pieces;
  }
}
