/** What follows from a piece's leaps alone, as vectors. Not part of the library API. */
@NullMarked
package chesspath.domain.geometry;

import org.jspecify.annotations.NullMarked;
