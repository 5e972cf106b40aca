/** The ways to answer a query, and the choice among them. */
@NullMarked
package chesspath.domain.internal.solver;

import org.jspecify.annotations.NullMarked;
