/** What a person at a terminal sees: messages, progress and diagrams. */
@NullMarked
package chesspath.adapters.cli.terminal;

import org.jspecify.annotations.NullMarked;
