/** Board files: rows of signs, Moving AI maps, and FENs. */
@NullMarked
package chesspath.adapters.file.board;

import org.jspecify.annotations.NullMarked;
