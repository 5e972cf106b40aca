/** JSON and JSON Lines, in and out, on Jackson's streaming API. */
@NullMarked
package chesspath.adapters.json;

import org.jspecify.annotations.NullMarked;
