package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.problem.template.Template;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How often something is repeated: a number of the input, plus or less a constant, or a constant
 * alone.
 *
 * @param name empty for a constant
 */
record Count(String name, long offset) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,9})|([A-Za-z]\\w*)([-+]\\d{1,9})?");

  static Count parse(String text, Template.Part part, Set<String> numbers) {
    Matcher form = FORM.matcher(text.replace(" ", ""));
    part.require(form.matches(), "needs a count such as n, n-1 or 3");
    if (form.group(1) != null) {
      return new Count("", Long.parseLong(form.group(1)));
    }
    part.require(
        numbers.contains(form.group(2)), "needs {" + form.group(2) + "} to be read before it");
    return new Count(form.group(2), Long.parseLong(requireNonNullElse(form.group(3), "0")));
  }

  long value(ToLongFunction<String> numbers) {
    return (name.isEmpty() ? 0 : numbers.applyAsLong(name)) + offset;
  }

  @Override
  public String toString() {
    return name + (offset == 0 ? "" : (offset > 0 ? "+" : "") + offset);
  }
}
