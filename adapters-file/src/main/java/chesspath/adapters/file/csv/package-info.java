/** CSV, in and out, on FastCSV. */
@NullMarked
package chesspath.adapters.file.csv;

import org.jspecify.annotations.NullMarked;
