package chesspath.domain.internal.goal;

import chesspath.domain.internal.rules.SquareList;
import java.util.OptionalLong;

/**
 * A goal as the search takes it. Squares are packed.
 *
 * @param via no square comes twice in a row
 * @param captures whether enemies other than kings may be taken on the way
 */
public record Task(
    OptionalLong target,
    SquareList via,
    SquareList stars,
    boolean captures,
    boolean capturesAll,
    boolean givesCheck) {}
