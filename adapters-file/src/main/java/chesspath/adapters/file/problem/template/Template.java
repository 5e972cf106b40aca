package chesspath.adapters.file.problem.template;

import static java.util.stream.Collectors.joining;

import chesspath.adapters.file.yaml.Yaml;
import chesspath.domain.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The layout of some text: words that must be there, white space, and placeholders. */
public record Template(List<Part> parts) {
  private static final Pattern PART =
      Pattern.compile(
          "\\{(?:([A-Za-z][\\w-]*+):([\\w+-]+)|([^{}]+))}|(\\s+)|(?:\\{\\{|}}|[^{}\\s])++");

  public enum Kind {
    TEXT,
    SPACE,
    PLACEHOLDER
  }

  /**
   * One part.
   *
   * @param text the text itself, or what a placeholder has before any colon
   * @param argument what a placeholder has after its colon; else empty
   * @param line how many lines of its template come before it
   */
  public record Part(Kind kind, String text, String argument, int line) {
    public boolean isPlaceholder() {
      return kind == Kind.PLACEHOLDER;
    }

    public boolean is(String placeholder) {
      return kind == Kind.PLACEHOLDER && text.equals(placeholder);
    }

    /** Throws a {@link Yaml.Mistake} at this part unless something holds. */
    public void require(boolean holds, String otherwise) {
      if (!holds) {
        throw new Yaml.Mistake(this + " " + otherwise, line);
      }
    }

    @Override
    public String toString() {
      return kind == Kind.PLACEHOLDER
          ? "{" + text + (argument.isEmpty() ? "" : ":" + argument) + "}"
          : text;
    }
  }

  /** Throws {@link Yaml.Mistake} at a brace that starts no placeholder. */
  public static Template parse(String text) {
    List<Part> parts = new ArrayList<>();
    Matcher part = PART.matcher(text);
    for (int at = 0, line = 0; at < text.length(); at = part.end()) {
      if (!part.region(at, text.length()).lookingAt()) {
        throw new Yaml.Mistake(
            Messages.quote(text.substring(at).lines().findFirst().orElse(""))
                + " is no placeholder; expected one such as {from}, or {{ and }} for braces",
            line);
      }
      if (part.group(1) != null) {
        parts.add(new Part(Kind.PLACEHOLDER, part.group(1), part.group(2), line));
      } else if (part.group(3) != null) {
        parts.add(new Part(Kind.PLACEHOLDER, part.group(3).strip(), "", line));
      } else {
        parts.add(
            new Part(
                part.group(4) != null ? Kind.SPACE : Kind.TEXT,
                part.group().replace("{{", "{").replace("}}", "}"),
                "",
                line));
      }
      line += part.group().length() - part.group().replace("\n", "").length();
    }
    return new Template(parts);
  }

  /** Text in which braces mean nothing. */
  public static Template literal(String text) {
    return parse(text.replace("{", "{{").replace("}", "}}"));
  }

  public boolean has(String placeholder) {
    return indexOf(placeholder) >= 0;
  }

  public int indexOf(String placeholder) {
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).is(placeholder)) {
        return i;
      }
    }
    return -1;
  }

  /** The text, with its placeholders in braces. */
  @Override
  public String toString() {
    return parts.size() == 1
        ? parts.get(0).toString()
        : parts.stream().map(Part::toString).collect(joining());
  }

  public List<Part> placeholders() {
    return parts.stream().filter(Part::isPlaceholder).toList();
  }
}
