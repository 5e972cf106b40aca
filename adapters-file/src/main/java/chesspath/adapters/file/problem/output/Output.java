package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.problem.expression.Calculation;
import chesspath.adapters.file.problem.expression.Scope;
import chesspath.application.port.FollowUp;
import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The output of a case: the answers to its queries, and what stands around them. */
public final class Output {
  final List<OutputPart> before;

  /** Null if it leaves them out. */
  final @Nullable Answers answers;

  final List<OutputPart> after;
  private final boolean isTable;
  private final Facts facts;
  private final List<Calculation> ofFirst;
  private final List<Calculation> ofLast;
  private final List<Calculation> ofSolved;
  private final List<Calculation> ofUnreachable;

  Output(
      List<OutputPart> before,
      @Nullable Answers answers,
      List<OutputPart> after,
      boolean isTable,
      Facts facts) {
    this.before = before;
    this.answers = answers;
    this.after = after;
    this.isTable = isTable;
    this.facts = facts;
    ofFirst = calculations(List.of(before));
    ofLast = calculations(List.of(after));
    ofSolved =
        answers == null ? List.of() : calculations(List.of(answers.common(), answers.solved()));
    ofUnreachable =
        answers == null
            ? List.of()
            : calculations(List.of(answers.common(), answers.unreachable()));
  }

  private static List<Calculation> calculations(List<List<OutputPart>> lists) {
    List<Calculation> all = new ArrayList<>();
    for (List<OutputPart> parts : lists) {
      for (OutputPart part : parts) {
        if (part instanceof CalculatedPart calculated) {
          all.add(calculated.calculation());
        }
      }
    }
    return all;
  }

  /** Whether a case has a query for every square. */
  public boolean isTable() {
    return isTable;
  }

  /** Whether the query at a place, among so many of its case, needs the {@link #followUp}. */
  public boolean calculates(int place, int queries) {
    return !ofSolved.isEmpty()
        || !ofUnreachable.isEmpty()
        || (place == 0 && !ofFirst.isEmpty())
        || (place >= queries - 1 && !ofLast.isEmpty());
  }

  /** Works out the expressions for the queries of one case. */
  public FollowUp followUp(List<Query> queries) {
    return (answered, others) -> {
      Origin.InputCase inCase = requireNonNull(answered.ofCase());
      Map<String, String> values = new LinkedHashMap<>();
      Scope whole = new CaseScope(facts, answered, queries, others);
      add(inCase.place() == 0 ? ofFirst : List.of(), whole, values);
      if (inCase.queries() > 0) {
        add(
            answered.moves() >= 0 ? ofSolved : ofUnreachable,
            whole.members().get(inCase.place()),
            values);
      }
      add(inCase.endsWithThisQuery() ? ofLast : List.of(), whole, values);
      return values;
    };
  }

  private static void add(List<Calculation> calculations, Scope scope, Map<String, String> values) {
    calculations.forEach(
        calculation -> values.put(calculation.toString(), calculation.written(scope)));
  }

  /** Whether it depends on a route, or else on nothing that was worked out at all. */
  public boolean tellsOfRoutes() {
    Set<String> names = new HashSet<>();
    List.of(ofFirst, ofSolved, ofLast)
        .forEach(
            some -> some.forEach(each -> each.forEachName((name, isOfMembers) -> names.add(name))));
    names.removeAll(facts.numbers());
    return names.isEmpty()
        || names.stream()
            .anyMatch(name -> Facts.OF_ROUTES.contains(name) || Facts.placeOf(name) > 0)
        || (answers != null
            && answers.solved().stream()
                .anyMatch(
                    part ->
                        part instanceof AnswerNumber
                            || part instanceof PathPart
                            || part instanceof StepsPart));
  }
}
