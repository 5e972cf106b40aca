/**
 * Squares, boards and pieces. All are immutable. {@link chesspath.domain.route.Router} finds the
 * routes.
 */
@NullMarked
package chesspath.domain;

import org.jspecify.annotations.NullMarked;
