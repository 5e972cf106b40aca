/** Distances on boards without walls, with no search over the area. */
@NullMarked
package chesspath.domain.internal.formula;

import org.jspecify.annotations.NullMarked;
