package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Component;
import org.jspecify.annotations.Nullable;

/** One part of the squares of a role. {@code isLast} tells where a run of them ends. */
record SquareKey(Role role, Component part, boolean isLast) {
  static final String LAST = ".last";

  /** As a placeholder has it. */
  String name() {
    return role.name() + part.suffix + (isLast ? LAST : "");
  }

  // Written out because the generated ones add tens of milliseconds to start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SquareKey key
        && role.equals(key.role)
        && part == key.part
        && isLast == key.isLast;
  }

  @Override
  public int hashCode() {
    return 2 * (role.hashCode() + part.suffix.hashCode()) + (isLast ? 1 : 0);
  }
}
