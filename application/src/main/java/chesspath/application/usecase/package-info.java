/**
 * What the application can be asked to do. A use case throws {@link
 * chesspath.application.port.UsageException} or {@link chesspath.domain.NotationException} for a
 * request that makes no sense, and {@link chesspath.application.port.FileFailure}.
 */
@NullMarked
package chesspath.application.usecase;

import org.jspecify.annotations.NullMarked;
