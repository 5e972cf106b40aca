package chesspath.adapters.cli.command;

import chesspath.application.port.UsageException;
import chesspath.application.usecase.Strictness;
import chesspath.domain.Messages;
import java.util.Iterator;
import java.util.List;

/** The flags of Kattis's default output validator, which a judge hands on to a custom one too. */
final class ValidatorFlags {
  private ValidatorFlags() {}

  static Strictness applyTo(Strictness base, List<String> flags) {
    boolean letterCase = base.letterCase();
    Strictness.Spacing spacing = base.spacing();
    double absolute = -1;
    double relative = -1;
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      String flag = words.next();
      switch (flag) {
        case "case_sensitive" -> letterCase = true;
        case "space_change_sensitive" -> spacing = Strictness.Spacing.EXACT;
        case "float_absolute_tolerance" -> absolute = tolerance(flag, words);
        case "float_relative_tolerance" -> relative = tolerance(flag, words);
        case "float_tolerance" -> absolute = relative = tolerance(flag, words);
        default ->
            throw new UsageException(
                "unknown validator flag "
                    + Messages.quote(flag)
                    + "; expected case_sensitive, space_change_sensitive, float_tolerance, float_absolute_tolerance or float_relative_tolerance");
      }
    }
    return new Strictness(
        letterCase,
        spacing,
        Math.max(absolute, relative) < 0 ? null : new Strictness.Tolerance(absolute, relative));
  }

  private static double tolerance(String flag, Iterator<String> words) {
    String number = words.hasNext() ? words.next() : "";
    if (!number.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) {
      throw new UsageException(flag + " needs a number, such as 1e-6");
    }
    return Double.parseDouble(number);
  }
}
