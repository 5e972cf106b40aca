/** The ways to answer a query, and the choice among them. Not part of the library API. */
@NullMarked
package chesspath.domain.solver;

import org.jspecify.annotations.NullMarked;
