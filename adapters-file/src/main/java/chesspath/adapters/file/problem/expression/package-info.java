/** The expressions of a problem file. They know nothing of chess. */
@NullMarked
package chesspath.adapters.file.problem.expression;

import org.jspecify.annotations.NullMarked;
