/** The one way from a record to its result, which every use case takes. */
@NullMarked
package chesspath.application.service.answer;

import org.jspecify.annotations.NullMarked;
