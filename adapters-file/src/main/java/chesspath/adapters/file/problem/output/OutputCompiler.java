package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.problem.expression.Calculation;
import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.problem.template.Separators;
import chesspath.adapters.file.problem.template.Template;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.domain.Move;
import chesspath.domain.NotationException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the templates of an output. Its mistakes are {@link NotationException}s and {@link
 * Yaml.Mistake}s.
 */
public record OutputCompiler(Facts facts, Map<String, Move> steps, Separators between) {
  /** The placeholders that tell something of a route. */
  static final List<String> ANSWERS =
      List.of("moves", "squares", "count", "path", "steps", "distances");

  /** What a template is the output of. */
  enum Subject {
    SOLVED,
    UNREACHABLE,
    CASE
  }

  /** Whether no number of an input may have this name. */
  public static boolean isReserved(String name) {
    return ANSWERS.contains(name) || name.equals("case");
  }

  /** Throws at parts of an answer that could not be judged side by side. */
  public static Template checked(Template solved) {
    List<String> answers =
        solved.placeholders().stream().map(Template.Part::text).filter(ANSWERS::contains).toList();
    require(
        !solved.has("distances") || answers.size() == 1,
        "{distances} cannot stand with another part of an answer");
    require(
        answers.stream().filter(List.of("path", "steps")::contains).count() <= 1,
        "expected one of {path} and {steps}, once");
    require(
        answers.stream().filter(List.of("moves", "squares")::contains).count() <= 1,
        "expected one of {moves} and {squares}, once");
    return solved;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new NotationException(otherwise);
    }
  }

  List<OutputPart> compile(List<Template.Part> parts, Subject subject) {
    return parts.stream()
        .map(part -> part.isPlaceholder() ? placeholder(part, subject) : new OutputPart.Fixed(part))
        .toList();
  }

  private OutputPart placeholder(Template.Part part, Subject subject) {
    String name = part.text();
    part.require(
        part.argument().isEmpty(), "is unknown; an output has no colon in its placeholders");
    part.require(
        subject != Subject.UNREACHABLE || !ANSWERS.contains(name),
        "has no value where there is no route");
    part.require(
        subject != Subject.CASE || Facts.OF_ROUTES.contains(name) || !ANSWERS.contains(name),
        "belongs in 'solved'");
    OutputPart plain =
        subject == Subject.CASE && (facts.differs(name) || ANSWERS.contains(name))
            ? null
            : plain(name);
    if (plain != null) {
      return plain;
    }
    try {
      Calculation calculation =
          subject == Subject.CASE ? facts.aboutACase(name) : facts.aboutAQuery(name);
      part.require(
          !calculation.isCondition() && !name.endsWith(".attacked"),
          "is a condition; expected a choice, as in {if(moves <= 3, 'YES', 'NO')}");
      return new CalculatedPart(calculation);
    } catch (NotationException bad) {
      throw new Yaml.Mistake(bad.reason(), part.line());
    }
  }

  /** Null for an expression. */
  private @Nullable OutputPart plain(String name) {
    if (facts.numbers().contains(name)) {
      return new OutputPart.Repeated(
          (result, out) ->
              out.add(requireNonNull(requireNonNull(result.ofCase()).numbers().get(name))));
    }
    String end = name.endsWith(".attacked") ? null : facts.endOf(name);
    if (end != null) {
      return new OutputPart.Repeated(
          (result, out) ->
              facts
                  .spelling()
                  .write(
                      Component.of(name),
                      end.equals("from") ? result.from() : result.to(),
                      result.names(),
                      out));
    }
    return switch (name) {
      case "moves" -> AnswerNumber.MOVES;
      case "squares" -> AnswerNumber.SQUARES;
      case "count" -> AnswerNumber.COUNT;
      case "path" -> new PathPart(facts.spelling(), between.path());
      case "steps" -> new StepsPart(steps, between.steps());
      case "case" ->
          new OutputPart.Repeated(
              (result, out) -> out.add(requireNonNull(result.ofCase()).number()));
      default -> null;
    };
  }
}
