package chesspath.adapters.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.domain.Messages;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * What a problem package has besides its secret tests, in the legacy version of Kattis's format.
 */
final class KattisPackage {
  static final String SECRET = "data/secret/";

  private static final String STATEMENT = "problem_statement/problem.en.tex";
  private static final int LONGEST_SAMPLE = 400;
  private static final int SAMPLES = 2;

  /** So many of the first short tests are trivial, and would show a contestant little. */
  private static final int TRIVIAL_TESTS = 5;

  private final Arguments arguments;
  private final Storage storage;
  private final InputFormat format;
  private final Set<String> inputs = new HashSet<>();
  private final List<Generate.Test> samples = new ArrayList<>();
  private Optional<Generate.Test> firstTest = Optional.empty();

  KattisPackage(Arguments arguments, Storage storage, Console console) {
    this.arguments = arguments;
    this.storage = storage;
    format = arguments.format("");
    if (!arguments.text(Option.PACKAGE, "").equalsIgnoreCase("kattis")) {
      throw new UsageException(
          "unknown package "
              + Messages.quote(arguments.text(Option.PACKAGE, ""))
              + "; expected kattis");
    }
    if (!new File(arguments.output()).getName().matches("[a-z0-9]+|\\.")) {
      console.complain(
          "a judge will want the package's folder to have only a-z and 0-9 in its name");
    }
  }

  /**
   * Whether a file of an older package gives way. Its statement and problem.yaml are the setter's
   * own.
   */
  static boolean replaces(String path) {
    return path.matches("(in|out)put_validators/chesspath/.*|data/sample/\\d\\.(in|ans)");
  }

  /**
   * Takes a test, and tells whether it is new and no sample. A judge warns of two with the same
   * input.
   */
  boolean isSecret(Generate.Test test) {
    boolean isShort = test.input().length() + test.answer().length() <= LONGEST_SAMPLE;
    if (isShort && !inputs.add(test.input())) {
      return false;
    }
    firstTest = firstTest.or(() -> Optional.of(test));
    boolean isSample = isShort && inputs.size() > TRIVIAL_TESTS && samples.size() < SAMPLES;
    if (isSample) {
      samples.add(test);
    }
    return !isSample;
  }

  void addTo(Storage.FileSet files) {
    if (samples.isEmpty()) {
      firstTest.ifPresent(samples::add);
    }
    for (int i = 0; i < samples.size(); i++) {
      files.add("data/sample/" + (i + 1) + ".in", samples.get(i).input());
      files.add("data/sample/" + (i + 1) + ".ans", samples.get(i).answer());
    }
    String title = Messages.printable(format.description());
    if (!files.holds("problem.yaml")) {
      files.add(
          "problem.yaml",
          "problem_format_version: legacy\nname: '"
              + title.replace("'", "''")
              + "'\nuuid: "
              + UUID.nameUUIDFromBytes(
                  (title + new File(arguments.output()).getName()).getBytes(UTF_8))
              + "\nvalidation: custom\n");
    }
    if (!files.holds(STATEMENT)) {
      files.add(
          STATEMENT,
          """
          \\problemname{%s}

          %% Say what the piece is, how it moves, and what is asked.

          \\section*{Input}

          %% Describe each line, with the limits of its numbers.

          \\section*{Output}

          %% Describe the answer, also where there is no route.
          """
              .formatted(title.replaceAll("[\\\\^~]", " ").replaceAll("[#$%&_{}]", "\\\\$0")));
    }
    new KattisValidator(arguments, storage, files, "input_validators/chesspath/").add("validate");
    new KattisValidator(arguments, storage, files, "output_validators/chesspath/").add("check");
  }
}
