/** Runs other people's programs. It keeps things tidy, and is no sandbox. */
@NullMarked
package chesspath.adapters.cli.process;

import org.jspecify.annotations.NullMarked;
