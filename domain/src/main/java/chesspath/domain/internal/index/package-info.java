/**
 * An index for large batches on one board: hub labels from nested dissection. The board is cut in
 * two at a narrow place, again and again, and each square learns its distances to the cuts above
 * it.
 */
@NullMarked
package chesspath.domain.internal.index;

import org.jspecify.annotations.NullMarked;
