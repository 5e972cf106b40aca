package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Storage;
import chesspath.application.port.TestSetFormat;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.domain.Messages;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.inject.Inject;

/** {@code chesspath generate}. */
public final class GenerateCommand implements Command {
  /** No format has more edge cases, near misses and large inputs than this. */
  private static final int MOST_OTHER_TESTS = 220;

  private final Generate generator;
  private final TestSetFormat plain;
  private final Map<String, TestSetFormat> packages;
  private final Storage storage;
  private final Console console;

  @Inject
  GenerateCommand(
      Generate generator,
      TestSetFormat plain,
      Map<String, TestSetFormat> packages,
      Storage storage,
      Console console) {
    this.plain = plain;
    this.packages = packages;
    this.generator = generator;
    this.storage = storage;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Write test inputs with their answers: 001.in, 001.ans and so on.")
        .problem()
        .option(Option.OUTPUT, "The folder to write to.")
        .options(
            Option.FORCE, Option.CASES, Option.QUERIES, Option.SEED, Option.PACKAGE, Option.STRICT)
        .implied(Option.THREADS)
        .examples(
            "  chesspath generate --format cf3a -o tests",
            "  chesspath generate --format uva439 --cases 5 --queries 1000 --seed 7 -o tests",
            "  chesspath generate --format mine.yaml --package kattis -o knights");
  }

  @Override
  public int run(Arguments arguments) {
    if (!arguments.has(Option.OUTPUT)) {
      throw new UsageException("generate needs -o FOLDER");
    }
    String kind = arguments.text(Option.PACKAGE, "");
    TestSetFormat layout =
        arguments.has(Option.PACKAGE) ? packages.get(kind.toLowerCase(Locale.ROOT)) : plain;
    if (layout == null) {
      throw new UsageException(
          "unknown package "
              + Messages.quote(kind)
              + "; expected "
              + String.join(" or ", packages.keySet()));
    }
    Generate.Plan plan = arguments.testPlan();
    Iterator<TestSetFormat.Test> tests =
        generator.generate(arguments.problem(), arguments.format(""), plan);
    int count;
    try (Storage.FileSet files =
        storage.newFiles(arguments.output(), layout::replaces, arguments.policy(List.of()))) {
      count =
          layout.write(
              tests,
              plan.randomFiles() + MOST_OTHER_TESTS,
              new Subjects(arguments, storage)::subject,
              files,
              console::complain);
      files.commit();
    }
    console.print(
        "Wrote "
            + (arguments.has(Option.PACKAGE) ? "a package with " : "")
            + Messages.count(count, "test")
            + " to "
            + arguments.output()
            + "\n");
    return Exit.OK;
  }
}
