/** The output of a problem, which its parts both write and judge. */
@NullMarked
package chesspath.adapters.file.problem.output;

import org.jspecify.annotations.NullMarked;
