package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Source;
import chesspath.application.port.Storage;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Validate;
import java.io.File;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** {@code chesspath validate}. */
public final class ValidateCommand implements Command {
  private final Validate validator;
  private final Storage storage;
  private final Console console;

  @Inject
  ValidateCommand(Validate validator, Storage storage, Console console) {
    this.validator = validator;
    this.storage = storage;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary(
            "Tell whether inputs are exactly in the layout and within the limits.",
            "Exit 0 or 3; with --protocol kattis, 42 or 43.")
        .parameters(
            "[INPUT...]",
            0,
            Syntax.ANY_NUMBER,
            "A file, a folder of .in files, or - for standard input (the default).")
        .options(Option.FORMAT)
        .setting()
        .options(Option.PROTOCOL)
        .implied(
            Option.PATHS,
            Option.COUNT_PATHS,
            Option.STRICT,
            Option.THREADS,
            Option.TESTSET,
            Option.GROUP)
        .examples(
            "  chesspath validate --format poj1915 tests",
            "  chesspath validate --format mine.yaml --protocol kattis < 001.in");
  }

  @Override
  public int run(Arguments arguments) {
    boolean kattis = arguments.speaksKattis();
    boolean valid = true;
    for (String name : arguments.parameters().isEmpty() ? List.of("-") : arguments.parameters()) {
      for (Source input :
          new File(name).isDirectory()
              ? storage.filesIn(name, ".in")
              : List.of(storage.source(name))) {
        Optional<Validate.Fault> fault =
            validator.validate(
                arguments.setting(), new Solve.Input(input, arguments.format(input.name())));
        fault.ifPresent(first -> console.rejected(input.name(), first.line(), first.reason()));
        valid &= fault.isEmpty();
      }
    }
    if (kattis) {
      return valid ? Exit.KATTIS_ACCEPTED : Exit.KATTIS_REJECTED;
    }
    return valid ? Exit.OK : Exit.FAILED;
  }
}
