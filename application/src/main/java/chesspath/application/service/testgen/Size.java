package chesspath.application.service.testgen;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.Range;
import chesspath.domain.Board;
import java.util.Random;

/** The kinds of board size that tests have, each within a format's limits. */
enum Size {
  LEAST,
  TINY,
  SMALL,
  MEDIUM,
  LARGE,
  NARROW_WIDE,
  NARROW_TALL,
  LONGEST_WIDE,
  LONGEST_TALL,
  GREATEST;

  private static final int MOST_FOR_LARGE = 200;

  /** An open board of this kind. */
  Board draw(CaseLimits.Sizes limits, Random random) {
    boolean tall = this == NARROW_TALL || this == LONGEST_TALL;
    Range along = tall ? limits.height() : limits.width();
    Range across = tall ? limits.width() : limits.height();
    long first = along.clamp(along.least() + aboveLeast(true, along, random));
    long second = across.clamp(across.least() + aboveLeast(false, across, random));
    if (limits.square() || this == GREATEST) {
      first =
          along.clamp(
              Math.min(
                  first,
                  Math.max(
                      (long) Math.sqrt((double) limits.mostArea()),
                      limits.square() ? 0 : limits.mostArea() / second)));
    }
    first = along.clamp(Math.min(first, limits.mostArea() / across.least()));
    second = limits.square() ? first : across.clamp(Math.min(second, limits.mostArea() / first));
    return Board.of((int) (tall ? second : first), (int) (tall ? first : second));
  }

  private long aboveLeast(boolean along, Range side, Random random) {
    long all = side.most() - side.least();
    return switch (this) {
      case LEAST -> 0;
      case TINY -> random.nextInt((int) Math.min(all, 4) + 1);
      case SMALL -> random.nextInt((int) Math.min(all, 9) + 1);
      case MEDIUM -> random.nextInt((int) Math.min(all, 29) + 1);
      case LARGE -> random.nextInt((int) Math.min(all, MOST_FOR_LARGE) + 1);
      case NARROW_WIDE, NARROW_TALL -> random.nextInt((int) Math.min(all, along ? 39 : 3) + 1);
      case LONGEST_WIDE, LONGEST_TALL -> along ? all : random.nextInt(3);
      case GREATEST -> all;
    };
  }
}
