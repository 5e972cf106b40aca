/** The commands, with their options and help. */
@NullMarked
package chesspath.adapters.cli.command;

import org.jspecify.annotations.NullMarked;
