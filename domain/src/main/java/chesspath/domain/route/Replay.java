package chesspath.domain.route;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.state.StateSpace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a claimed route move by move, and says in words where it breaks the rules. */
public final class Replay {
  private final Mover mover;
  private final RouteSpace space;
  private final boolean wantsCheck;
  private Stage stage;
  private Square at;

  Replay(Mover mover, Square from, Goal goal) {
    this.mover = mover;
    space = new RouteSpace(mover, from, goal, Account.unlimited());
    stage = space.start();
    at = from;
    wantsCheck = goal.has(GiveCheck.class);
  }

  private Replay(Replay other) {
    mover = other.mover;
    space = other.space;
    wantsCheck = other.wantsCheck;
    stage = other.stage;
    at = other.at;
  }

  /** One that goes on from here on its own. */
  Replay copy() {
    return new Replay(this);
  }

  /** Tells apart the positions on one square, among a replay and its copies. */
  int stageNumber() {
    return stage.number;
  }

  /** The square that the route has come to. */
  public Square at() {
    return at;
  }

  /** Makes a move; or leaves it unmade and says what it does wrong, such as "lands on a wall". */
  public Optional<String> moveTo(Square next) {
    Stage after = stageAfter(next);
    if (after == null || !mayLand(after, next)) {
      return objectionTo(next).map(Objection::words);
    }
    stage = after;
    at = next;
    return Optional.empty();
  }

  /** Null if the piece cannot get to the square, whatever awaits it there. */
  private @Nullable Stage stageAfter(Square next) {
    long to = PackedSquare.of(next);
    boolean isOpen = stage.terrain.bounds().contains(to) && !stage.terrain.isWall(to);
    int ways = isOpen ? stage.waysThatJoin(PackedSquare.of(at), to) : 0;
    return ways == 0 ? null : space.after(stage, ways, to);
  }

  private boolean mayLand(Stage after, Square next) {
    return space.status(after.number, PackedSquare.of(next)) != StateSpace.Status.FORBIDDEN;
  }

  /** Why the next move cannot go to a square, if it cannot. */
  Optional<Objection> objectionTo(Square next) {
    long to = PackedSquare.of(next);
    Stage after = stageAfter(next);
    if (after == null) {
      return Optional.of(objectionToMove(PackedSquare.of(at), to));
    }
    return mayLand(after, next)
        ? Optional.empty()
        : Optional.of(objectionToLanding(after.terrain, to));
  }

  /** Makes a legal move, and describes it. */
  MadeMove make(Square next, Optional<Piece> promotion) {
    long from = PackedSquare.of(at);
    long to = PackedSquare.of(next);
    boolean wasPromoted = isPromoted();
    Piece piece = wasPromoted ? promotion.orElseThrow() : mover.piece();
    Terrain before = stage.terrain;
    MoveGenerator moves = new MoveGenerator(piece, before);
    List<Square> rivals =
        before.bystanders().men().stream()
            .filter(man -> man.isBlack() == mover.isBlack() && man.piece().equals(piece))
            .map(man -> PackedSquare.of(man.square()))
            .filter(
                rival ->
                    before.isOccupied(rival)
                        && moves.isClear(rival, to)
                        && !moves.passes(rival, to, from))
            .map(PackedSquare::unpack)
            .toList();
    moveTo(next);
    MoveGenerator then =
        new MoveGenerator(isPromoted() ? promotion.orElseThrow() : piece, stage.terrain);
    boolean givesCheck =
        before.bystanders().enemyKings().stream()
            .anyMatch(king -> then.isClear(to, PackedSquare.of(king.square())));
    return new MadeMove(
        piece,
        PackedSquare.unpack(from),
        next,
        before.isOccupied(to),
        givesCheck,
        isPromoted() && !wasPromoted ? promotion : Optional.empty(),
        rivals);
  }

  private boolean isPromoted() {
    return stage.key.moves().form instanceof Form.Promoted;
  }

  private Objection objectionToMove(long from, long to) {
    if (!stage.terrain.bounds().contains(to)) {
      return new Objection(Objection.Kind.NO_SUCH_MOVE, "leaves the board");
    }
    List<MoveGenerator> ways =
        Stream.of(stage.ways()).filter(way -> way.hasMove(from, to)).toList();
    if (ways.isEmpty()) {
      return new Objection(Objection.Kind.NO_SUCH_MOVE, whyNoMove(from, to));
    }
    if (stage.terrain.isWall(to)) {
      return new Objection(Objection.Kind.WALL, "lands on a wall");
    }
    if (ways.stream().anyMatch(way -> way.on(stage.terrain).isClear(from, to))) {
      return new Objection(Objection.Kind.OVER_A_STAR, "passes over a star");
    }
    return switch (requireNonNull(ways.get(0).moveBetween(from, to)).style()) {
      case HOP ->
          new Objection(Objection.Kind.NO_SUCH_MOVE, "does not hop over exactly one piece or wall");
      case SHORT_HOP ->
          new Objection(
              Objection.Kind.NO_SUCH_MOVE, "does not land right behind the first piece or wall");
      case SLIDE ->
          new Objection(Objection.Kind.NO_SUCH_MOVE, "does not stop where the slide ends");
      case ORDINARY, TWO_LEGS -> new Objection(Objection.Kind.BLOCKED, "is blocked on the way");
    };
  }

  private String whyNoMove(long from, long to) {
    Form form = stage.key.moves().form;
    if (form instanceof Form.Promoted promoted) {
      return "is not a move of the "
          + promoted.ways().stream().map(Piece::name).collect(joining(" or "))
          + " that the pawn became";
    }
    Piece piece = mover.piece();
    if (mover.generator.on(stage.terrain).hasMove(from, to)) {
      return piece.isPawn()
          ? "steps twice, but not from the pawn's second rank"
          : "is a move that this piece (" + piece.name() + ") has used up";
    }
    boolean captures = stage.terrain.isOccupied(to);
    boolean isOfOtherKind =
        (captures ? piece.moves() : piece.captures())
            .stream().anyMatch(move -> MoveGenerator.leaps(move, from, to) > 0);
    return "is not a move of this piece ("
        + piece.name()
        + ")"
        + (!isOfOtherKind
            ? ""
            : captures
                ? ", which cannot capture that way"
                : ", which goes that way only to capture");
  }

  private static Objection objectionToLanding(Terrain terrain, long square) {
    if (terrain.isAttacked(square)) {
      return new Objection(
          Objection.Kind.ATTACKED, "stops on an attacked square", terrain.attackersOf(square));
    }
    return terrain.exposesKing(square)
        ? new Objection(Objection.Kind.KING_ATTACKED, "leaves the king attacked")
        : new Objection(Objection.Kind.OCCUPIED, "lands on another piece");
  }

  /** What is wrong with ending the route here, if anything. */
  public Optional<String> objectionToEnding() {
    return space.objectionToEnding(stage, at);
  }

  /**
   * What a pawn has become so far. Where no move has told yet, it is the piece that gives a wanted
   * check, or else a queen.
   */
  public Optional<Piece> promotion() {
    if (!(stage.key.moves().form instanceof Form.Promoted promoted)) {
      return Optional.empty();
    }
    int checking = 0;
    for (Chessman king :
        wantsCheck ? stage.terrain.bystanders().enemyKings() : List.<Chessman>of()) {
      checking |= stage.waysThatJoin(PackedSquare.of(at), PackedSquare.of(king.square()));
    }
    return Optional.of(
        promoted.ways().get(checking == 0 ? 0 : Integer.numberOfTrailingZeros(checking)));
  }
}
