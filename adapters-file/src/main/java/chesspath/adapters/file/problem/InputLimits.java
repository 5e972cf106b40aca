package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.expression.Calculation;
import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.application.port.Range;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The ranges under {@code limits}. An end of one is a number as statements write it, or an
 * expression.
 */
final class InputLimits {
  /** For a number that the file gives no limits. */
  static final Range SOME = new Range(1, 20);

  private static final Pattern PLAIN = Pattern.compile("-?\\d[\\d_]{0,17}");
  private static final Pattern POWER = Pattern.compile("(-?\\d{1,3})e(\\d{1,2})");
  private static final Range ANY = new Range(-Long.MAX_VALUE, Long.MAX_VALUE);

  /** One end of a range, for some numbers of an input. */
  private interface End {
    long of(ToLongFunction<String> numbers);
  }

  private record Limit(End least, End most) {}

  private final Map<String, Limit> limits = new HashMap<>();

  /**
   * @param numbersBefore the numbers that the limit with a name may use
   */
  InputLimits(Map<String, Yaml> entries, Function<String, Set<String>> numbersBefore) {
    entries.forEach(
        (name, range) ->
            limits.put(name, range.as(text -> limit(text, numbersBefore.apply(name)))));
    entries.forEach((name, range) -> range.as(text -> checked(widest(name, ANY), text)));
  }

  private static Limit limit(String text, Set<String> numbers) {
    String[] ends = text.split("\\.\\.", 2);
    try {
      return new Limit(end(ends[0].strip(), numbers), end(ends[ends.length - 1].strip(), numbers));
    } catch (NotationException bad) {
      throw noRange(text, "; " + bad.reason());
    }
  }

  private static Range checked(Range range, String text) {
    if (range.least() > range.most()) {
      throw noRange(text, "");
    }
    return range;
  }

  private static NotationException noRange(String text, String cause) {
    return new NotationException(
        "expected a range such as 1..100 or 1..10^9, but found " + Messages.quote(text) + cause);
  }

  private static End end(String text, Set<String> known) {
    // The usual ends need no expression, which spares most runs the loading of its library.
    String plain = text.replaceFirst("^(-?)10\\^", "$11e").replace("*10^", "e");
    if (PLAIN.matcher(plain).matches() || POWER.matcher(plain).matches()) {
      long number = fitting(new BigDecimal(plain.replace("_", "")).toBigInteger());
      return numbers -> number;
    }
    if (known.contains(text)) {
      return numbers -> numbers.applyAsLong(text);
    }
    Calculation end = new Calculation(text);
    end.checkNames(known::contains, known::contains, "a number that is read before");
    return numbers -> fitting(end.number(numbers::applyAsLong));
  }

  private static long fitting(BigInteger number) {
    return number
        .max(BigInteger.valueOf(ANY.least()))
        .min(BigInteger.valueOf(ANY.most()))
        .longValue();
  }

  /**
   * The range of a name, given some numbers of its case. Any other number counts at its own
   * extremes.
   */
  Range of(String name, Function<String, @Nullable Long> numbers, Range fallback) {
    Limit limit = limits.get(name);
    return limit == null
        ? fallback
        : new Range(
            limit.least.of(other -> value(other, numbers, Range::least)),
            limit.most.of(other -> value(other, numbers, Range::most)));
  }

  private long value(
      String name, Function<String, @Nullable Long> numbers, ToLongFunction<Range> extreme) {
    Long known = numbers.apply(name);
    return known != null ? known : extreme.applyAsLong(of(name, numbers, SOME));
  }

  /** The range of a name over all cases. */
  Range widest(String name, Range fallback) {
    return of(name, other -> null, fallback);
  }

  /** The range of one coordinate of the squares of a role. */
  Range of(Role role, Component part, Function<String, @Nullable Long> numbers, Range fallback) {
    return of(
        role.name() + part.suffix,
        numbers,
        role.namesCoordinates() ? of(role.name(), numbers, fallback) : fallback);
  }
}
