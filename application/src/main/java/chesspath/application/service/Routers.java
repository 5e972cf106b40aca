package chesspath.application.service;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Overrides;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Router;
import chesspath.domain.rules.BoundedCache;
import chesspath.domain.solver.Solvers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Combines the options with what records say, and keeps the routers that come of it. */
final class Routers {
  private static final int MOST_KEPT = 512;

  private final Setting setting;
  private final Piece fallback;
  private final long budget = Runtime.getRuntime().maxMemory() / 4;
  private final BoundedCache<Overrides, Router> overridden = new BoundedCache<>(budget);
  private @Nullable Router standard;

  Routers(Setting setting, Piece fallback) {
    this.setting = setting;
    this.fallback = fallback;
  }

  /** The router for records that override nothing. Throws {@link NotationException}. */
  synchronized Router standard() {
    if (standard == null) {
      standard = build(Overrides.NONE);
    }
    return standard;
  }

  /** Throws {@link NotationException}. */
  Router with(Overrides overrides) {
    return overridden.get(overrides, () -> build(overrides), router -> weight(router, overrides));
  }

  private Router build(Overrides record) {
    if (record.fault() != null) {
      throw new NotationException(record.fault());
    }
    Board bare =
        record.board() != null
            ? record.board()
            : requireNonNullElse(setting.board(), Board.of(8, 8));
    // The doubt is about the board of the options, and not about a record's own.
    Coordinates coordinates =
        record.board() != null && !setting.coordinates().wereChosen()
            ? Coordinates.USUAL
            : setting.coordinates();
    Board board =
        withWalls(
            new SquareNames(bare, coordinates),
            requireNonNullElse(record.blocked(), setting.blocked()));
    Piece piece = record.piece() != null ? record.piece() : setting.piece();
    Router router =
        (piece != null ? Router.of(piece, board) : Router.ofStandingPiece(board, fallback))
            .in(coordinates);
    return requireNonNullElse(record.safe(), setting.safe()) ? router.safe() : router;
  }

  private long weight(Router router, Overrides overrides) {
    return Math.max(budget / MOST_KEPT, overrides.bytes() + Solvers.footprint(router.board()));
  }

  static Board withWalls(SquareNames names, List<WrittenSquare> blocked) {
    List<Square> walls = new ArrayList<>();
    try {
      blocked.forEach(square -> walls.add(place(names, square)));
    } catch (NotationException bad) {
      throw new NotationException("the blocked square " + bad.reason());
    }
    return names.board().withBlocked(walls);
  }

  /** As {@link SquareNames#place}, with advice where other coordinates may have been meant. */
  static Square place(SquareNames names, WrittenSquare square) {
    try {
      return names.place(square);
    } catch (NotationException bad) {
      if (square instanceof WrittenSquare.Index && names.coordinates() != Coordinates.INDEX) {
        throw new NotationException(bad.reason() + "; one number needs --coordinates index");
      }
      throw square instanceof WrittenSquare.Pair
          ? new NotationException(bad.reason() + advice(names))
          : bad;
    }
  }

  static String advice(SquareNames names) {
    if (names.coordinates() == Coordinates.UNSTATED) {
      return "; add --coordinates screen for Moving AI's numbers, or --coordinates xy to count from the bottom";
    }
    return names.coordinates().wereChosen() || names.board().isInfinite()
        ? ""
        : "; numbers are "
            + names.coordinates().meaning()
            + ", unless --coordinates says otherwise";
  }
}
