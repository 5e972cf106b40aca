/** Templates, and the reading and spelling of text by them, for inputs and outputs alike. */
@NullMarked
package chesspath.adapters.file.problem.template;

import org.jspecify.annotations.NullMarked;
