/** Shortest routes. Start at {@link chesspath.domain.route.Router}. */
@NullMarked
package chesspath.domain.route;

import org.jspecify.annotations.NullMarked;
