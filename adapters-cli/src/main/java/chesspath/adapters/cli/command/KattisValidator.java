package chesspath.adapters.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import chesspath.application.port.FileFailure;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.domain.notation.BoardNotation;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One validator of a problem package: a copy of this program with the options of this run, so that
 * a judge needs only Java.
 */
record KattisValidator(Arguments arguments, Storage storage, Storage.FileSet files, String folder) {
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

  private static final String BUILD =
      """
      #!/bin/sh
      # The validator comes built.
      chmod +x "$(dirname "$0")/run"
      """;

  private static final String RUN =
      """
      #!/bin/sh
      # Needs Java 17 or newer.
      here=$(dirname "$0")
      exec java -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xmx768m -Dchesspath.home="$here" \\
        -cp "$here/lib/*" chesspath.bootstrap.Main %s --protocol kattis %s "$@"
      """;

  /** Adds the files of a validator that runs this command. */
  void add(String command) {
    addJars();
    List<String> words = new ArrayList<>();
    for (Option option : PASSED_ON) {
      if (arguments.has(option) && option.label.isEmpty()) {
        words.add(option.flag);
      }
      arguments.all(option).forEach(value -> words.add(option.flag + "=" + passOn(option, value)));
    }
    files.add(folder + "build", BUILD.getBytes(UTF_8), true);
    files.add(
        folder + "run", RUN.formatted(command, String.join(" ", words)).getBytes(UTF_8), true);
  }

  /** The value as a word for the shell. A file that it names goes into the package. */
  private String passOn(Option option, String value) {
    String copy;
    if (option == Option.FORMAT && value.contains(".")) {
      copy = "format.yaml";
    } else if (option == Option.BOARD
        && BoardNotation.size(value).isEmpty()
        && new File(value).isFile()) {
      copy = value.toLowerCase(Locale.ROOT).endsWith(".fen") ? "board.fen" : "board.txt";
    } else {
      return "'" + value.replace("'", "'\\''") + "'";
    }
    copy(value, copy);
    return "\"$here/" + copy + "\"";
  }

  /** The jars of this program, and that of the format if it is a plug-in. */
  private void addJars() {
    File own = origin(KattisValidator.class);
    if (!own.isFile()) {
      throw new UsageException("only an installed chesspath can write a package");
    }
    for (File jar :
        requireNonNull(own.getParentFile().listFiles((lib, name) -> name.endsWith(".jar")))) {
      copy(jar.getPath(), "lib/" + jar.getName());
    }
    Class<?> format = arguments.format("").getClass();
    if (!origin(format).getParentFile().equals(own.getParentFile())) {
      boolean isPlugin = format.getClassLoader() != KattisValidator.class.getClassLoader();
      copy(origin(format).getPath(), (isPlugin ? "plugins/" : "lib/") + origin(format).getName());
    }
  }

  private static File origin(Class<?> type) {
    return new File(
        URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private void copy(String file, String name) {
    try (InputStream in = storage.source(file).open()) {
      files.add(folder + name, in.readAllBytes(), false);
    } catch (IOException failure) {
      throw new FileFailure("read", file, failure);
    }
  }
}
