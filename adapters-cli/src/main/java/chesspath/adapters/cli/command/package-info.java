/** The commands. They use picocli's programmatic API, which starts faster than its annotations. */
@NullMarked
package chesspath.adapters.cli.command;

import org.jspecify.annotations.NullMarked;
