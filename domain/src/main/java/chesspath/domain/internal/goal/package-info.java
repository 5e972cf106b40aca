/**
 * The search over states, for goals that change the board on the way: stars, captures and checks.
 */
@NullMarked
package chesspath.domain.internal.goal;

import org.jspecify.annotations.NullMarked;
