package chesspath.domain.internal.goal;

import java.util.List;

/** A test of which {@link Items} have been taken: some must be gone, and some still there. */
record Condition(long gone, long present) {
  boolean holds(long taken) {
    return (taken & (gone | present)) == gone;
  }

  static boolean anyHolds(List<Condition> conditions, long taken) {
    for (int i = 0; i < conditions.size(); i++) {
      if (conditions.get(i).holds(taken)) {
        return true;
      }
    }
    return false;
  }
}
