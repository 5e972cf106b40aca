package chesspath.adapters.file.problem.output;

import chesspath.adapters.file.problem.expression.Calculation;
import chesspath.adapters.file.problem.expression.Scope;
import chesspath.adapters.file.problem.template.SquareSpelling;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.Result;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that an expression may use. A number of the input takes the place of any other fact
 * with its name.
 *
 * @param differing the numbers and the ends that differ between the queries of a case
 * @param hasManyQueries whether a case may have several
 * @param hasTarget whether a query has one
 * @param separator between the squares of a list
 */
public record Facts(
    Set<String> numbers,
    Set<String> differing,
    boolean hasManyQueries,
    boolean hasTarget,
    SquareSpelling spelling,
    Template separator) {

  static final List<String> OF_ROUTES = List.of("moves", "squares", "count");
  private static final List<String> OF_BOARDS =
      List.of(
          "reachable",
          "farthest",
          "farthestSquares",
          "byMoves",
          Calculation.WITHIN,
          "diameter",
          "walls");
  private static final String EXPECTED =
      "a number of the input, a part such as to.1, or one of moves, squares, count, case, reachable, farthest, farthestSquares, byMoves, diameter, walls, from.attacked and to.attacked";

  /** "from" or "to", if a name is about that end; else null. */
  @Nullable String endOf(String name) {
    String stem = name.replaceFirst("\\.(1|2|attacked)$", "");
    return stem.equals("from") || (hasTarget && stem.equals("to")) ? stem : null;
  }

  private boolean isOfAQuery(String name) {
    return numbers.contains(name)
        || name.equals("case")
        || endOf(name) != null
        || OF_ROUTES.contains(name)
        || OF_BOARDS.contains(name);
  }

  /** Whether the queries of a case may have different values for a name. */
  boolean differs(String name) {
    String end = name.endsWith(".attacked") ? null : endOf(name);
    if (end != null || numbers.contains(name)) {
      return differing.contains(end == null ? name : end);
    }
    return hasManyQueries && !name.equals("case") && isOfAQuery(name);
  }

  /** The place of the query that a name such as moves.2 is about, from 1; or else 0. */
  static int placeOf(String name) {
    return name.matches("(moves|squares|count)\\.\\d{1,9}")
        ? Integer.parseInt(name.substring(name.indexOf('.') + 1))
        : 0;
  }

  /** Reads an expression. Throws {@link NotationException} if it has a mistake. */
  public Calculation aboutAQuery(String text) {
    Calculation calculation = new Calculation(text);
    calculation.checkNames(this::isOfAQuery, this::isOfAQuery, EXPECTED);
    calculation.forEachName(
        (name, isOfMembers) -> {
          if (isOfMembers && hasManyQueries) {
            throw calculation.mistake(
                "it is about one query; a sum, a least or a greatest over a case belongs in 'output'");
          }
        });
    return calculation;
  }

  /** The same for one about a whole case. */
  Calculation aboutACase(String text) {
    Calculation calculation = new Calculation(text);
    calculation.checkNames(
        name -> isOfAQuery(name) || placeOf(name) > 0, this::isOfAQuery, EXPECTED);
    calculation.forEachName(
        (name, isOfMembers) -> {
          if (!isOfMembers && differs(name)) {
            throw calculation.mistake(
                "each query of a case has its own "
                    + Messages.quote(name)
                    + "; expected it inside sum(), min() or max()");
          }
        });
    return calculation;
  }

  public Scope of(Result query) {
    return new QueryScope(this, query);
  }
}
