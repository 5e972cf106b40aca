/** What follows from a piece's leaps alone, as vectors. */
@NullMarked
package chesspath.domain.internal.geometry;

import org.jspecify.annotations.NullMarked;
