package chesspath.adapters.cli.command;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.UsageException;
import chesspath.domain.Messages;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/**
 * The options and parameters of one run, as text. Commons CLI parses them, since loading picocli
 * would take a third of a small job's time.
 */
record CommandLine(Map<Option, List<String>> options, List<String> parameters) {
  boolean has(Option option) {
    return options.containsKey(option);
  }

  List<String> all(Option option) {
    return options.getOrDefault(option, List.of());
  }

  Optional<String> value(Option option) {
    return all(option).isEmpty() ? Optional.empty() : Optional.of(all(option).get(0));
  }

  /** Throws {@link UsageException}, which ends with the advice. */
  static CommandLine parse(Syntax syntax, List<String> words, String advice) {
    Map<String, Option> bySpelling = new HashMap<>();
    Options known = new Options();
    for (List<Option> group : List.of(syntax.shown, syntax.hidden)) {
      for (Option option : group) {
        for (String spelling :
            option.alias() == null ? List.of(option.flag) : List.of(option.flag, option.alias())) {
          String name = spelling.substring(spelling.startsWith("--") ? 2 : 1);
          known.addOption(
              spelling.startsWith("--") ? null : name,
              spelling.startsWith("--") ? name : null,
              !option.label.isEmpty(),
              "");
          bySpelling.put(name, option);
        }
      }
    }
    try {
      org.apache.commons.cli.CommandLine parsed =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get()
              .parse(
                  known,
                  null,
                  syntax.endsInProgram
                      ? DefaultParser.NonOptionAction.STOP
                      : DefaultParser.NonOptionAction.SKIP,
                  words.toArray(new String[0]));
      Map<Option, List<String>> values = new EnumMap<>(Option.class);
      for (org.apache.commons.cli.Option given : parsed.getOptions()) {
        Option option = requireNonNull(bySpelling.get(given.getKey()));
        if (values.putIfAbsent(option, new ArrayList<>()) != null && !option.repeats()) {
          throw new ParseException(option.flag + " is given twice");
        }
        requireNonNull(values.get(option)).addAll(given.getValuesList());
      }
      if (!values.containsKey(Option.HELP)) {
        check(
            syntax,
            parsed.getArgList(),
            words.contains("--") ? words.subList(0, words.indexOf("--")) : words);
      }
      return new CommandLine(values, parsed.getArgList());
    } catch (ParseException wrong) {
      throw new UsageException(wrong.getMessage() + advice);
    }
  }

  private static void check(Syntax syntax, List<String> parameters, List<String> beforeDashes)
      throws ParseException {
    for (String word :
        syntax.endsInProgram && !parameters.isEmpty() ? parameters.subList(0, 1) : parameters) {
      // A square such as -1,-1 is no option, and neither is the arrow between two.
      if (word.length() > 1
          && word.startsWith("-")
          && "0123456789>".indexOf(word.charAt(1)) < 0
          && beforeDashes.contains(word)) {
        throw new ParseException("unknown option " + Messages.quote(word));
      }
    }
    if (parameters.size() < syntax.parameters.least()) {
      throw new ParseException("expected " + syntax.parameters.label());
    }
    if (parameters.size() > syntax.parameters.most()) {
      throw new ParseException(
          "did not expect " + Messages.quote(parameters.get(syntax.parameters.most())));
    }
  }
}
