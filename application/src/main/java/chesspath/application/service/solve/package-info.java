/** The parts of {@code solve}: encoding results and writing reports. */
@NullMarked
package chesspath.application.service.solve;

import org.jspecify.annotations.NullMarked;
