package chesspath.domain.route;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Refusal;
import chesspath.domain.internal.memory.BoundedCache;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.notation.SquareNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells from the start square who moves. Only a FEN board has more than one {@link Mover}. */
final class Movers {
  /** The key of the mover for all starts that are empty. */
  private static final long ANYWHERE = Long.MIN_VALUE;

  /** Each mover has its own list of the other pieces, so this bounds their memory. */
  private static final long KEPT_PIECES = 1 << 16;

  private final SquareNames names;
  private final Piece piece;
  private final boolean pieceFromFen;
  private final Safety safety;
  private final Ledger ledger;
  private final @Nullable Mover only;
  private final BoundedCache<Long, Mover> byStart;

  Movers(SquareNames names, Piece piece, boolean pieceFromFen, Safety safety, Ledger ledger) {
    this.names = names;
    this.piece = piece;
    this.pieceFromFen = pieceFromFen;
    this.safety = safety;
    this.ledger = ledger;
    Optional<Position> position = names.board().position();
    only = position.isEmpty() ? new Mover(piece, Terrain.of(names.board()), names, ledger) : null;
    byStart =
        new BoundedCache<>(
            position.isEmpty() ? 0 : KEPT_PIECES / (position.get().men().size() + 1) + 2);
  }

  /**
   * The mover from a packed square of the board. Throws {@link Refusal} if none can start there.
   */
  Mover from(long start) {
    if (names.board().isWall(PackedSquare.x(start), PackedSquare.y(start))) {
      throw new Refusal("the start, '" + names.name(PackedSquare.unpack(start)) + "', is a wall");
    }
    return only != null ? only : inPosition(start);
  }

  private Mover inPosition(long start) {
    Position position = names.board().position().orElseThrow();
    Optional<Chessman> standing = position.at(PackedSquare.unpack(start));
    if (standing.isPresent()) {
      return byStart.get(start, key -> standing(standing.get(), position, start));
    }
    return byStart.get(ANYWHERE, key -> among(position.men(), piece, position.blackToMove()));
  }

  private Mover standing(Chessman mover, Position position, long start) {
    if (pieceFromFen && mover.isPawn()) {
      throw new Refusal(
          "a pawn stands on " + names.name(mover.square()) + ", and a pawn cannot be the mover");
    }
    List<Chessman> others = new ArrayList<>(position.men());
    others.removeIf(man -> PackedSquare.of(man.square()) == start);
    return among(others, pieceFromFen ? mover.attacks() : piece, mover.isBlack());
  }

  private Mover among(List<Chessman> others, Piece mover, boolean black) {
    Terrain terrain =
        Terrain.among(
            names.board(),
            new Bystanders(others, black, safety != Safety.NONE, safety == Safety.ON_THE_WAY));
    return new Mover(black ? mover.turned() : mover, terrain, names, ledger);
  }
}
