package chesspath.adapters.file.problem.expression;

import chesspath.domain.NotationException;
import chesspath.domain.Refusal;
import java.util.List;

/**
 * What the names of an expression stand for. Its methods may throw {@link NotationException} or
 * {@link Refusal}.
 */
public interface Scope {
  /** A whole number, a truth value or text. */
  Object value(String name);

  /** How many squares lie within so many moves of the start. */
  default long within(long moves) {
    throw new NotationException("there is no start to count from");
  }

  /** What a sum, a least or a greatest of one argument goes over. */
  default List<Scope> members() {
    return List.of(this);
  }
}
