package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.domain.Messages;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import javax.inject.Inject;

/** {@code chesspath generate}. */
public final class GenerateCommand implements Command {
  /** About as many edge cases and large inputs as any format has. */
  private static final int MOST_OTHER_TESTS = 60;

  private final Generate generator;
  private final Storage storage;
  private final Console console;

  @Inject
  GenerateCommand(Generate generator, Storage storage, Console console) {
    this.generator = generator;
    this.storage = storage;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Write test inputs with their answers: 001.in, 001.ans and so on.")
        .problem()
        .options(
            Option.OUTPUT,
            Option.FORCE,
            Option.CASES,
            Option.QUERIES,
            Option.SEED,
            Option.PACKAGE,
            Option.STRICT)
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
    KattisPackage kattis =
        arguments.has(Option.PACKAGE) ? new KattisPackage(arguments, storage, console) : null;
    Generate.Plan plan = arguments.testPlan();
    Iterator<Generate.Test> tests =
        generator.generate(arguments.problem(), arguments.format(""), plan);
    String folder = kattis == null ? "" : KattisPackage.SECRET;
    String stem =
        folder
            + "%0"
            + Math.max(3, String.valueOf(plan.randomFiles() + MOST_OTHER_TESTS).length())
            + "d";
    Predicate<String> ofOlderSet =
        name ->
            name.matches(folder + "\\d{3,}\\.(in|ans)")
                || (kattis != null && KattisPackage.replaces(name));
    int count = 0;
    try (Storage.FileSet files =
        storage.newFiles(arguments.output(), ofOlderSet, arguments.policy(List.of()))) {
      while (tests.hasNext()) {
        Generate.Test test = tests.next();
        if (kattis == null || kattis.isSecret(test)) {
          String name = String.format(Locale.ROOT, stem, ++count);
          files.add(name + ".in", test.input());
          files.add(name + ".ans", test.answer());
        }
      }
      if (kattis != null) {
        kattis.addTo(files);
      }
      files.commit();
    }
    console.print(
        "Wrote "
            + (kattis == null ? "" : "a package with ")
            + Messages.count(count, "test")
            + " to "
            + arguments.output()
            + "\n");
    return Exit.OK;
  }
}
