package chesspath.domain.route;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Refusal;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.notation.SquareNames;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Tells from the start square who moves. Only a FEN board has more than one {@link Mover}. */
final class Movers {

  private final SquareNames names;
  private final Piece piece;
  private final boolean pieceFromFen;
  private final Safety safety;
  private final Ledger ledger;

  /** For every start that is empty. */
  private volatile @Nullable Mover onEmptySquare;

  private final @Nullable Position position;

  private final Map<Character, Mover> byLetter = new ConcurrentHashMap<>();

  Movers(SquareNames names, Piece piece, boolean pieceFromFen, Safety safety, Ledger ledger) {
    this.names = names;
    this.piece = piece;
    this.pieceFromFen = pieceFromFen;
    this.safety = safety;
    this.ledger = ledger;
    position = names.board().position().orElse(null);
  }

  /**
   * The mover from a packed square of the board. Throws {@link Refusal} if none can start there.
   */
  Mover from(long start) {
    if (names.board().isWall(PackedSquare.x(start), PackedSquare.y(start))) {
      throw new Refusal("the start, '" + names.name(PackedSquare.unpack(start)) + "', is a wall");
    }
    Chessman standing =
        position == null ? null : position.at(PackedSquare.unpack(start)).orElse(null);
    Mover known = standing != null ? standing(standing) : onEmptySquare;
    Mover mover = known != null ? known : makeForEmptySquares();
    if (mover.piece().isPawn() && names.board().isInfinite()) {
      throw new Refusal("a pawn needs a board with a second rank and a last one");
    }
    if (mover.rankOf(start) == Form.Rank.LAST) {
      throw new Refusal(
          "a pawn cannot start on its last rank, as on " + names.name(PackedSquare.unpack(start)));
    }
    return mover;
  }

  void expect(long queries) {
    Mover usual = onEmptySquare;
    if (usual != null) {
      usual.expect(queries);
    }
  }

  private synchronized Mover makeForEmptySquares() {
    if (onEmptySquare == null) {
      onEmptySquare =
          position == null
              ? new Mover(piece, Terrain.of(names.board()), names, ledger)
              : among(piece, position.blackToMove());
    }
    return onEmptySquare;
  }

  /**
   * A shortest route never passes over its own start. So unless an attack or a move that is not
   * plain can tell that the start is vacant, all pieces of one letter share a mover, for which they
   * all stay in place.
   */
  private Mover standing(Chessman man) {
    Mover shared =
        byLetter.computeIfAbsent(
            man.letter(),
            letter ->
                among(
                    !pieceFromFen ? piece : man.isBlack() ? man.piece().turned() : man.piece(),
                    man.isBlack()));
    boolean vacancyMatters =
        shared.piece().isLame()
            || (safety != Safety.NONE && !shared.generator.terrain().bystanders().hasUsualEnemies())
            || !shared.isPlain
            || (safety != Safety.NONE && man.isKing())
            || shared.avoids(man.square());
    return vacancyMatters ? shared.awayFrom(man.square()) : shared;
  }

  private Mover among(Piece mover, boolean black) {
    Bystanders bystanders =
        new Bystanders(
            requireNonNull(position), black, safety != Safety.NONE, safety == Safety.ON_THE_WAY);
    if (bystanders.safe() && !bystanders.hasUsualEnemies() && !bystanders.ownKings().isEmpty()) {
      throw new Refusal("a king can be kept safe only from the pieces of a FEN");
    }
    return new Mover(
        black ? mover.turned() : mover, Terrain.among(names.board(), bystanders), names, ledger);
  }
}
