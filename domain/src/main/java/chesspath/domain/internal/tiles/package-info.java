/**
 * Breadth-first search on tiles of 8x8 squares, one {@code long} each, so that one operation moves
 * up to 64 squares. Bit {@code 8y + x} is the square (x, y) of its tile.
 */
@NullMarked
package chesspath.domain.internal.tiles;

import org.jspecify.annotations.NullMarked;
