/** SVG diagrams and the HTML page. All users' text goes through the OWASP encoder. */
@NullMarked
package chesspath.adapters.file.picture;

import org.jspecify.annotations.NullMarked;
