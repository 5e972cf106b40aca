package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.domain.Messages;
import java.util.Iterator;
import java.util.List;
import javax.inject.Inject;

/** {@code chesspath generate}. */
public final class GenerateCommand implements Command {
  private static final int MAX_FILES = 100_000;
  private static final int MAX_QUERIES = 100_000;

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
        .options(Option.OUTPUT, Option.FORCE, Option.CASES, Option.QUERIES, Option.SEED)
        .implied(Option.THREADS)
        .examples(
            "  chesspath generate --format cf3a -o tests",
            "  chesspath generate --format uva439 --cases 5 --queries 1000 --seed 7 -o tests");
  }

  @Override
  public int run(Arguments arguments) {
    if (!arguments.has(Option.OUTPUT)) {
      throw new UsageException("generate needs -o FOLDER");
    }
    Generate.Plan plan =
        new Generate.Plan(
            (int) arguments.number(Option.CASES, 20, 0, MAX_FILES),
            (int) arguments.number(Option.QUERIES, 1, 1, MAX_QUERIES),
            arguments.seed());
    Iterator<Generate.Test> set =
        generator.generate(arguments.problem(), arguments.format(""), plan);
    int tests = 0;
    try (Storage.FileSet files =
        storage.newFiles(
            arguments.output(),
            name -> name.matches("\\d{3,}\\.(in|ans)"),
            arguments.policy(List.of()))) {
      for (; set.hasNext(); tests++) {
        Generate.Test test = set.next();
        files.add(test.name() + ".in", test.input());
        files.add(test.name() + ".ans", test.answer());
      }
      files.commit();
    }
    console.print("Wrote " + Messages.count(tests, "test") + " to " + arguments.output() + "\n");
    return Exit.OK;
  }
}
