package chesspath.application.port;

import org.jspecify.annotations.Nullable;

/**
 * A query as it was written.
 *
 * @param line where it starts, counted from 1
 * @param from a square such as {@code e4} or {@code 4,3}
 */
public record Query(long line, @Nullable String id, String from, String to, Overrides overrides) {}
