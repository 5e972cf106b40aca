package chesspath.application.service.answer;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Overrides;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.UsageException;
import chesspath.application.port.WrittenGoal;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.MemoryBudget;
import chesspath.domain.route.Router;
import chesspath.domain.route.Safety;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Combines the options with what records say, and keeps the routers that come of it. Thread-safe.
 */
public final class RouterCache {
  private static final int MOST_KEPT = 512;

  private final Setting setting;
  private final Piece fallback;
  private final Board fallbackBoard;
  private final Coordinates ofFormat;
  private final MemoryBudget budget;
  private final Map<Overrides, Router> overridden = new LinkedHashMap<>(16, 0.75f, true);
  private long keptBytes;
  private @Nullable Router standard;

  /** For queries that come in no format. */
  public RouterCache(Setting setting, MemoryBudget budget) {
    this(setting, Piece.KNIGHT, Board.of(8, 8), Coordinates.USUAL, budget);
  }

  /**
   * For the queries of a format.
   *
   * @throws NotationException for options that no record could put right
   */
  public RouterCache(Setting setting, InputFormat format, MemoryBudget budget) {
    this(setting, format.defaultPiece(), format.defaultBoard(), format.coordinates(), budget);
    if (!format.namesBoards()) {
      standard();
    } else if (setting.board() != null) {
      new Placer(new SquareNames(setting.board(), coordinates(Overrides.NONE)))
          .withWalls(setting.blocked());
    }
  }

  /**
   * The same for results that go to an encoder. Throws {@link UsageException} if it cannot describe
   * the piece.
   */
  public RouterCache(
      Setting setting, InputFormat format, ResultEncoder encoder, MemoryBudget budget) {
    this(setting, format, budget);
    if (!format.namesPieces()) {
      encoder.checkDescribes(requireNonNullElse(setting.piece(), fallback));
    }
  }

  private RouterCache(
      Setting setting,
      Piece fallback,
      Board fallbackBoard,
      Coordinates ofFormat,
      MemoryBudget budget) {
    this.fallbackBoard = fallbackBoard;
    this.setting = setting;
    this.fallback = fallback;
    this.ofFormat = ofFormat;
    this.budget = budget;
  }

  /**
   * Passes on a guess at the number of records, unless it is 0, if all so far have had the same
   * router.
   */
  public synchronized void expect(long records) {
    if (records > 0 && overridden.size() + (standard == null ? 0 : 1) == 1) {
      (standard != null ? standard : overridden.values().iterator().next()).expect(records);
    }
  }

  /** The goal of the options. */
  public WrittenGoal goal() {
    return setting.goal();
  }

  /** The router for records that override nothing. Throws {@link NotationException}. */
  public synchronized Router standard() {
    if (standard == null) {
      standard = build(Overrides.NONE);
    }
    return standard;
  }

  /** Throws {@link NotationException}. */
  synchronized Router with(Overrides overrides) {
    Router router = overrides.isEmpty() ? standard() : overridden.get(overrides);
    if (router == null) {
      router = build(overrides);
      overridden.put(overrides, router);
      keptBytes += overrides.bytes();
      for (Iterator<Overrides> oldest = overridden.keySet().iterator();
          overridden.size() > (keptBytes > budget.bytes() / 64 ? 1 : MOST_KEPT);
          oldest.remove()) {
        keptBytes -= oldest.next().bytes();
      }
    }
    return router;
  }

  private Router build(Overrides record) {
    if (record.fault() != null) {
      throw new NotationException(record.fault());
    }
    Board bare =
        record.board() != null
            ? record.board()
            : requireNonNullElse(setting.board(), fallbackBoard);
    Coordinates coordinates = coordinates(record);
    Board board =
        new Placer(new SquareNames(bare, coordinates))
            .withWalls(requireNonNullElse(record.blocked(), setting.blocked()));
    Piece piece = record.piece() != null ? record.piece() : setting.piece();
    Router router =
        (piece != null ? Router.of(piece, board) : Router.ofStandingPiece(board, fallback))
            .in(coordinates)
            .within(budget);
    return router.safe(
        requireNonNullElse(record.safe(), setting.safe() ? Safety.ALL : Safety.NONE));
  }

  private Coordinates coordinates(Overrides record) {
    // Any doubt is about the board of the options, and not about a record's own.
    boolean formatDecides = ofFormat.wereChosen() || record.board() != null;
    return !setting.coordinates().wereChosen() && formatDecides ? ofFormat : setting.coordinates();
  }
}
