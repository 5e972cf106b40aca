package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import chesspath.adapters.file.problem.expression.Scope;
import chesspath.adapters.file.problem.template.Component;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Square;
import chesspath.domain.route.DistanceMap;
import java.math.BigDecimal;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The facts of one answered query. Those that take a search are worked out when they are asked for.
 */
final class QueryScope implements Scope {
  private final Facts facts;
  private final Result result;
  private @Nullable DistanceMap distances;

  QueryScope(Facts facts, Result result) {
    this.facts = facts;
    this.result = result;
  }

  @Override
  public Object value(String name) {
    if (facts.numbers().contains(name)) {
      return requireNonNull(requireNonNull(result.ofCase()).numbers().get(name));
    }
    return switch (name) {
      case "case" -> requireNonNull(result.ofCase()).number();
      case "moves" -> result.moves();
      case "squares" -> result.moves() + 1;
      case "count" -> new BigDecimal(result.inquiry().count());
      case "reachable" -> distances().reachable();
      case "farthest" -> distances().farthest();
      case "farthestSquares" -> farthestSquares();
      case "byMoves" ->
          LongStream.of(distances().byMoves()).mapToObj(String::valueOf).collect(joining(" "));
      case "diameter" -> result.inquiry().diameter().moves();
      case "walls" -> result.board().walls().size();
      default -> ofAnEnd(name);
    };
  }

  private Object ofAnEnd(String name) {
    Square end = name.startsWith("from") ? result.from() : result.to();
    return name.endsWith(".attacked")
        ? (Object) (result.board().position().isPresent() && result.mover().isAttacked(end))
        : (Object) Component.of(name).number(end, result.names());
  }

  private String farthestSquares() {
    TextBuffer text = new TextBuffer();
    facts
        .spelling()
        .write(distances().farthestSquares().toList(), facts.separator(), result.names(), text);
    return text.toString();
  }

  private DistanceMap distances() {
    if (distances == null) {
      distances = result.inquiry().distances(Long.MAX_VALUE);
    }
    return distances;
  }

  @Override
  public long within(long moves) {
    return result.inquiry().distances(moves).reachable();
  }
}
