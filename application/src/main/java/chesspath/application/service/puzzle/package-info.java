/** Invents exercises by changing a position step by step, and solving it after each step. */
@NullMarked
package chesspath.application.service.puzzle;

import org.jspecify.annotations.NullMarked;
