package chesspath.adapters.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.BadInput;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.TextInput;
import chesspath.domain.notation.Blanks;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages whose source files can be built, each with the compiler that is on the PATH. */
enum Language {
  C("c"),
  CPP("cpp cc cxx c++"),
  JAVA("java"),
  PYTHON("py");

  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^\\s*public\\s+(?:final\\s+|abstract\\s+)*(?:class|record|enum|interface)\\s+([\\w$]+)");
  private static final String PYTHON_COMMAND = File.separatorChar == '\\' ? "python" : "python3";

  private final String endings;

  Language(String endings) {
    this.endings = endings;
  }

  /** The language of a word that names a source file. */
  static Optional<Language> of(String word) {
    String ending = word.substring(word.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(
            language ->
                word.contains(".")
                    && Blanks.words(language.endings).contains(ending)
                    && new File(word).isFile())
        .findFirst();
  }

  /** Both paths are absolute, so no compiler takes a file's name for an option. */
  List<String> buildCommand(Path source, Path folder) throws IOException {
    String program = folder.resolve("program").toString();
    return switch (this) {
      case C -> List.of("cc", "-O2", "-o", program, "-x", "c", source.toString(), "-lm");
      case CPP -> List.of("c++", "-O2", "-o", program, "-x", "c++", source.toString());
      case JAVA ->
          List.of(
              jdkTool("javac"),
              "-J-XX:TieredStopAtLevel=1",
              "-encoding",
              "UTF-8",
              "-proc:none",
              "-nowarn",
              "-cp",
              folder.toString(),
              "-d",
              folder.toString(),
              namedForJava(source, folder).toString());
      case PYTHON ->
          List.of(
              PYTHON_COMMAND,
              "-I",
              "-c",
              "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
              source.toString());
    };
  }

  List<String> runCommand(Path source, Path folder) throws IOException {
    return switch (this) {
      case C, CPP -> List.of(folder.resolve("program").toString());
      case JAVA ->
          List.of(
              jdkTool("java"),
              "-XX:+UseSerialGC",
              "-XX:-UsePerfData",
              "-Xss64m",
              "-cp",
              folder.toString(),
              mainClass(folder));
      case PYTHON -> List.of(PYTHON_COMMAND, source.toString());
    };
  }

  /** The line of a compiler's messages that says most. */
  String firstError(String messages) {
    List<String> lines = messages.lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .filter(line -> line.matches(".*(rror:|undefined reference).*"))
        .findFirst()
        .orElse(lines.isEmpty() ? "" : lines.get(0))
        .strip();
  }

  private static String jdkTool(String name) {
    Path tool = Path.of(System.getProperty("java.home"), "bin", name);
    return Files.exists(tool) ? tool.toString() : name;
  }

  /** A judge takes a public class Main in a file of any name, and javac does not. */
  private static Path namedForJava(Path source, Path folder) throws IOException {
    String text;
    try (InputStream in = Files.newInputStream(source)) {
      text = new String(new TextInput(in).readAllBytes(), UTF_8);
    } catch (BadInput notText) {
      throw new ProgramRunner.NotRunnable("it does not compile: " + notText.reason());
    }
    Matcher type = PUBLIC_TYPE.matcher(text);
    return Files.writeString(
        folder.resolve((type.find() ? type.group(1) : "Main") + ".java"), text);
  }

  /** Classes are loaded but not initialised, so none of their code runs here. */
  private static String mainClass(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder);
        URLClassLoader loader =
            new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      return files
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.length() - ".class".length()))
          .sorted(
              Comparator.comparing((String name) -> !name.equals("Main"))
                  .thenComparing(Comparator.naturalOrder()))
          .filter(name -> hasMain(name, loader))
          .findFirst()
          .orElseThrow(() -> new ProgramRunner.NotRunnable("it has no class with a main method"));
    }
  }

  private static boolean hasMain(String name, ClassLoader loader) {
    try {
      return Stream.of(Class.forName(name, false, loader).getDeclaredMethods())
          .anyMatch(method -> method.getName().equals("main"));
    } catch (ClassNotFoundException | LinkageError | SecurityException unusable) {
      return false;
    }
  }
}
