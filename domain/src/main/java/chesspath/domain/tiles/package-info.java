/**
 * Breadth-first search on tiles of 8x8 squares, one {@code long} each, so that one operation moves
 * up to 64 squares. Bit {@code 8y + x} is the square (x, y) of its tile. Not part of the library
 * API.
 */
@NullMarked
package chesspath.domain.tiles;

import org.jspecify.annotations.NullMarked;
