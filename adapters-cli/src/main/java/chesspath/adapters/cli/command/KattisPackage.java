package chesspath.adapters.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.FileFailure;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.domain.Messages;
import chesspath.domain.notation.BoardNotation;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/**
 * What a problem package has besides its secret tests, in the legacy version of Kattis's format.
 * Its validators are copies of this program, so that a judge needs only Java.
 */
final class KattisPackage {
  static final String SECRET = "data/secret/";

  private static final String STATEMENT = "problem_statement/problem.en.tex";
  private static final int LONGEST_SAMPLE = 400;
  private static final int SAMPLES = 2;

  /** So many of the first short tests are trivial, and would show a contestant little. */
  private static final int TRIVIAL_TESTS = 5;

  private static final List<Option> PASSED_ON =
      List.of(
          Option.FORMAT,
          Option.PIECE,
          Option.BOARD,
          Option.WALL_SIGNS,
          Option.BLOCKED,
          Option.SAFE,
          Option.COORDINATES,
          Option.PATHS,
          Option.COUNT_PATHS,
          Option.STRICT);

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
    addValidator(files, "input_validators/chesspath/", "validate");
    addValidator(files, "output_validators/chesspath/", "check");
  }

  private void addValidator(Storage.FileSet files, String folder, String command) {
    for (File jar : jars()) {
      files.add(
          folder + (isPlugin(jar) ? "plugins/" : "lib/") + jar.getName(),
          read(jar.getPath()),
          false);
    }
    StringBuilder options = new StringBuilder();
    for (Option option : PASSED_ON) {
      if (arguments.has(option) && option.label.isEmpty()) {
        options.append(' ').append(option.flag);
      }
      for (String value : arguments.all(option)) {
        boolean isFile =
            option == Option.FORMAT
                ? value.contains(".")
                : option == Option.BOARD
                    && BoardNotation.size(value).isEmpty()
                    && new File(value).isFile();
        String copy =
            option == Option.FORMAT
                ? "format.yaml"
                : value.toLowerCase(Locale.ROOT).endsWith(".fen") ? "board.fen" : "board.txt";
        if (isFile) {
          files.add(folder + copy, read(value), false);
        }
        options
            .append(' ')
            .append(option.flag)
            .append('=')
            .append(isFile ? "\"$here/" + copy + "\"" : "'" + value.replace("'", "'\\''") + "'");
      }
    }
    files.add(
        folder + "build",
        "#!/bin/sh\n# The validator comes built.\nchmod +x \"$(dirname \"$0\")/run\"\n"
            .getBytes(UTF_8),
        true);
    String run =
        """
        #!/bin/sh
        # Needs Java 17 or newer.
        here=$(dirname "$0")
        exec java -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xmx768m -Dchesspath.home="$here" \\
          -cp "$here/lib/*" chesspath.bootstrap.Main %s --protocol kattis%s "$@"
        """
            .formatted(command, options);
    files.add(folder + "run", run.getBytes(UTF_8), true);
  }

  /** The jars of this program, and that of the format if it is a plug-in. */
  private Set<File> jars() {
    File own = origin(KattisPackage.class);
    if (!own.isFile()) {
      throw new UsageException("only an installed chesspath can write a package");
    }
    Set<File> jars =
        new TreeSet<>(
            List.of(
                requireNonNull(
                    own.getParentFile().listFiles((folder, name) -> name.endsWith(".jar")))));
    jars.add(origin(format.getClass()));
    return jars;
  }

  private boolean isPlugin(File jar) {
    return format.getClass().getClassLoader() != KattisPackage.class.getClassLoader()
        && jar.equals(origin(format.getClass()));
  }

  private static File origin(Class<?> type) {
    return new File(
        java.net.URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private byte[] read(String file) {
    try (InputStream in = storage.source(file).open()) {
      return in.readAllBytes();
    } catch (IOException failure) {
      throw new FileFailure("read", file, failure);
    }
  }
}
