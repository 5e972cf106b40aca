package chesspath.application.service;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Overrides;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.route.Router;
import chesspath.domain.rules.BoundedCache;
import chesspath.domain.solver.Solvers;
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
    Board bare =
        record.rows() != null
            ? Board.ofRows(record.rows())
            : record.board() != null
                ? Board.parse(record.board())
                : requireNonNullElse(setting.board(), Board.of(8, 8));
    Board board =
        bare.withBlocked(
            record.blocked() != null ? Square.parseAll(record.blocked()) : setting.blocked());
    Piece piece = record.piece() != null ? Piece.parse(record.piece()) : setting.piece();
    Router router =
        piece != null ? Router.of(piece, board) : Router.ofStandingPiece(board, fallback);
    return requireNonNullElse(record.safe(), setting.safe()) ? router.safe() : router;
  }

  private long weight(Router router, Overrides overrides) {
    return Math.max(budget / MOST_KEPT, 8 * overrides.length() + Solvers.footprint(router.board()));
  }
}
