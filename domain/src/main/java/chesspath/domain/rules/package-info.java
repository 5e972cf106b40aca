/**
 * Where a piece may go in one move, and the limits on work and memory. For the other modules; not
 * part of the library API.
 */
@NullMarked
package chesspath.domain.rules;

import org.jspecify.annotations.NullMarked;
