/** How people write squares, pieces and boards: the readers behind the {@code parse} methods. */
@NullMarked
package chesspath.domain.notation;

import org.jspecify.annotations.NullMarked;
