package chesspath.application.service.answer;

import chesspath.application.port.FixedFields;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Overrides;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.NotationException;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.MemoryBudget;
import chesspath.domain.route.Router;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the router of each record, and keeps the latest ones. Thread-safe. */
public final class RouterCache {
  private static final int MOST_KEPT = 512;

  private final Setting setting;
  private final MemoryBudget budget;
  private final Map<Overrides, Router> overridden = new LinkedHashMap<>(16, 0.75f, true);
  private long keptBytes;
  private @Nullable Router standard;

  /** For queries that come in no format. */
  public RouterCache(Setting setting, MemoryBudget budget) {
    this.setting = setting;
    this.budget = budget;
  }

  /**
   * For the queries of a format.
   *
   * @throws NotationException for options that no record could put right
   */
  public RouterCache(Setting options, InputFormat format, MemoryBudget budget) {
    this(options.withDefaultsOf(format), budget);
    if (format instanceof FixedFields fixed && !fixed.givesBoards()) {
      standard();
    } else if (setting.chosen().board() != null) {
      board(setting);
    }
  }

  /**
   * The same for results that go to an encoder. Throws {@link UsageException} if it cannot describe
   * the piece.
   */
  public RouterCache(
      Setting options, InputFormat format, ResultEncoder encoder, MemoryBudget budget) {
    this(options, format, budget);
    if (!(format instanceof FixedFields fixed && fixed.givesPieces())) {
      encoder.checkDescribes(setting.piece());
    }
  }

  /**
   * Passes on a guess at the number of records, unless it is 0: to the standard router its share,
   * and the rest to another if that is the only one so far.
   */
  public synchronized void expect(long records, double plainShare) {
    if (records > 0 && standard != null) {
      standard.expect((long) (records * plainShare));
    }
    if (records > 0 && overridden.size() == 1) {
      overridden.values().iterator().next().expect((long) (records * (1 - plainShare)));
    }
  }

  /** The setting of a record that overrides nothing. */
  public Setting setting() {
    return setting;
  }

  /** The router for such records. Throws {@link NotationException}. */
  public synchronized Router standard() {
    if (standard == null) {
      standard = build(setting);
    }
    return standard;
  }

  /** Throws {@link NotationException}. */
  synchronized Router with(Overrides overrides) {
    Router router = overrides.isEmpty() ? standard() : overridden.get(overrides);
    if (router == null) {
      router = build(setting.with(overrides));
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

  private Router build(Setting merged) {
    Board board = board(merged);
    Router router =
        merged.chosen().piece() != null
            ? Router.of(merged.piece(), board)
            : Router.ofStandingPiece(board, merged.piece());
    return router.in(merged.coordinates()).within(budget).safe(merged.safety());
  }

  private static Board board(Setting merged) {
    return new Placer(new SquareNames(merged.board(), merged.coordinates()))
        .withWalls(merged.blocked());
  }
}
