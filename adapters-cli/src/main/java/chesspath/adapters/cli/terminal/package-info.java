/** What a person at a terminal sees: messages and progress. */
@NullMarked
package chesspath.adapters.cli.terminal;

import org.jspecify.annotations.NullMarked;
