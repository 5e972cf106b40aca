/** Counts the memory that searches and caches take against one budget. */
@NullMarked
package chesspath.domain.internal.memory;

import org.jspecify.annotations.NullMarked;
