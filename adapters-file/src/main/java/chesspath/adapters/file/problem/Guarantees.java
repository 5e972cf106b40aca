package chesspath.adapters.file.problem;

import static java.util.stream.Collectors.joining;

import chesspath.adapters.file.problem.expression.Calculation;
import chesspath.adapters.file.problem.output.Facts;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.application.port.CaseLimits;
import chesspath.application.port.Result;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Refusal;
import chesspath.domain.notation.Blanks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a problem's statement says of all its inputs.
 *
 * @param conditions each holds for every query
 */
record Guarantees(Set<CaseLimits.Promise> promises, List<Calculation> conditions, Facts facts) {
  /**
   * Takes what a problem file says under "promises". Each promise is some words, or a condition.
   */
  static Guarantees read(List<Yaml> promised, Facts facts) {
    Guarantees all =
        new Guarantees(EnumSet.noneOf(CaseLimits.Promise.class), new ArrayList<>(), facts);

    for (Yaml promise : promised) {
      all.conditions.addAll(
          promise.as(text -> text.lines().flatMap(line -> all.addWords(line).stream()).toList()));
    }
    return all;
  }

  /** Adds the promises that a line starts with, and returns any condition after them. */
  private Optional<Calculation> addWords(String line) {
    Deque<String> words = new ArrayDeque<>(Blanks.words(line));
    for (CaseLimits.Promise promise;
        !words.isEmpty() && (promise = named(words.peek())) != null;
        words.pop()) {
      promises.add(promise);
    }
    String rest = String.join(" ", words);
    if (!rest.isEmpty() && !rest.matches(".*([<>=]|\\.attacked).*")) {
      throw new NotationException(
          "expected some of "
              + Stream.of(CaseLimits.Promise.values()).map(Guarantees::word).collect(joining(", "))
              + ", or a condition such as a != b, but found "
              + Messages.quote(rest)
              + " in 'promises'");
    }
    return rest.isEmpty() ? Optional.empty() : Optional.of(facts.aboutAQuery(rest));
  }

  private static CaseLimits.@Nullable Promise named(String word) {
    return Stream.of(CaseLimits.Promise.values())
        .filter(promise -> word.matches(word(promise) + ",?"))
        .findFirst()
        .orElse(null);
  }

  private static String word(CaseLimits.Promise promise) {
    return promise.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The first condition that a query breaks. */
  Optional<String> objectionTo(Result query) {
    try {
      return conditions.stream()
          .filter(condition -> !condition.holds(facts.of(query)))
          .findFirst()
          .map(broken -> "the problem promises that " + broken + ", but that does not hold");
    } catch (NotationException | Refusal bad) {
      return Optional.of(String.valueOf(bad.getMessage()));
    }
  }
}
