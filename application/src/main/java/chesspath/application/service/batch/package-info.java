/** Reads records in batches, and works on them in parallel but in order. */
@NullMarked
package chesspath.application.service.batch;

import org.jspecify.annotations.NullMarked;
