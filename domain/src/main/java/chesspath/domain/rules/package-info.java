/** Where a piece may go in one move. For the other modules; not part of the library API. */
@NullMarked
package chesspath.domain.rules;

import org.jspecify.annotations.NullMarked;
