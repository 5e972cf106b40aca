/** Distances on boards without walls, with no search over the area. Not part of the library API. */
@NullMarked
package chesspath.domain.formula;

import org.jspecify.annotations.NullMarked;
