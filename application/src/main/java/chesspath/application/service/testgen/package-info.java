/** The parts of {@code generate} and {@code stress}: choosing cases and writing them down. */
@NullMarked
package chesspath.application.service.testgen;

import org.jspecify.annotations.NullMarked;
