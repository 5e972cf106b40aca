/** The plain text formats and their report. */
@NullMarked
package chesspath.adapters.file.text;

import org.jspecify.annotations.NullMarked;
