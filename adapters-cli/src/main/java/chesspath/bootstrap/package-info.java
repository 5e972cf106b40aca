/** Wires the use cases to the adapters, and starts the program. Nothing depends on it. */
@NullMarked
package chesspath.bootstrap;

import org.jspecify.annotations.NullMarked;
