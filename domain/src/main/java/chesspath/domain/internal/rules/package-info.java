/** Where a piece may go in one move, and the limits on work. */
@NullMarked
package chesspath.domain.internal.rules;

import org.jspecify.annotations.NullMarked;
