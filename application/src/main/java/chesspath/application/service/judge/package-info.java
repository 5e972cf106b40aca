/** The parts of {@code check}: judging an output, case by case. */
@NullMarked
package chesspath.application.service.judge;

import org.jspecify.annotations.NullMarked;
