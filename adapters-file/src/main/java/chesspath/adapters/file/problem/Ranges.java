package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Range;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the ranges under {@code limits}, with their numbers as statements write them. */
final class Ranges {
  private static final Pattern POWER =
      Pattern.compile("(?:(\\d{1,3})(?:e|\\*10\\^)|10\\^)(\\d{1,2})");

  private Ranges() {}

  /** Throws {@link NotationException}. */
  static Range parse(String text) {
    String[] ends = text.split("\\.\\.", 2);
    try {
      Range range = new Range(number(ends[0].strip()), number(ends[ends.length - 1].strip()));
      if (range.least() <= range.most()) {
        return range;
      }
    } catch (NumberFormatException | ArithmeticException notANumber) {
      // The same message serves.
    }
    throw new NotationException(
        "expected a range such as 1..100 or 1..10^9, but found " + Messages.quote(text));
  }

  private static long number(String text) {
    Matcher power = POWER.matcher(text.replaceFirst("^-", ""));
    if (!power.matches()) {
      return Long.parseLong(text.replace("_", ""));
    }
    long size =
        new BigDecimal(requireNonNullElse(power.group(1), "1") + "e" + power.group(2))
            .longValueExact();
    return text.startsWith("-") ? -size : size;
  }
}
