package chesspath.adapters.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Check;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import chesspath.domain.Messages;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** {@code chesspath check}, in the protocols of testlib and of Kattis. */
public final class CheckCommand implements Command {

  /** testlib's code for the checker's own failure. To Kattis, any but its two means the same. */
  private static final int FAIL = 3;

  private final Check checker;
  private final Storage storage;
  private final Console console;

  @Inject
  CheckCommand(Check checker, Storage storage, Console console) {
    this.checker = checker;
    this.storage = storage;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary(
            "Judge somebody's output, and explain its first fault.",
            "testlib: INPUT OUTPUT [ANSWER [REPORT]]; exit 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL.",
            "kattis: INPUT ANSWER FEEDBACK_DIR [FLAG...], with the output on standard input; exit 42 or 43.")
        .parameters("FILE FILE...", 2, Syntax.ANY_NUMBER, "The files of the protocol.")
        .problem()
        .goal()
        .columns()
        .options(
            Option.STRICT,
            Option.PROTOCOL,
            Option.APPES,
            Option.TESTSET,
            Option.GROUP,
            Option.THREADS)
        .examples(
            "  chesspath check --format cf3a 001.in student.out",
            "  chesspath check --format cf3a --protocol kattis 001.in 001.ans feedback < student.out");
  }

  @Override
  public int run(Arguments arguments) {
    Strictness strictness = arguments.has(Option.STRICT) ? Strictness.STRICT : Strictness.LENIENT;
    return arguments.speaksKattis()
        ? kattis(arguments, strictness, arguments.parameters())
        : testlib(arguments, strictness, arguments.parameters());
  }

  private int testlib(Arguments arguments, Strictness strictness, List<String> files) {
    if (files.size() > 4) {
      throw new UsageException("expected INPUT OUTPUT [ANSWER [REPORT]]");
    }
    Verdict verdict =
        judge(
            arguments,
            strictness,
            files.get(0),
            files.get(1),
            files.size() > 2 ? files.get(2) : null);
    if (files.size() > 3) {
      byte[] report =
          arguments.has(Option.APPES)
              ? TestlibXml.of(verdict)
              : (verdict.message() + "\n").getBytes(UTF_8);
      storage
          .destination(files.get(3), arguments.policy(files.subList(0, 3)))
          .write(out -> out.add(report));
    }
    return switch (verdict.kind()) {
      case ACCEPTED -> tell("ok ", verdict.message(), 0);
      case WRONG_ANSWER -> tell("wrong answer ", verdict.message(), 1);
      case WRONG_FORMAT -> tell("wrong output format ", verdict.message(), 2);
      case FAILED -> fail(console, FAIL, verdict.message());
    };
  }

  private int kattis(Arguments arguments, Strictness strictness, List<String> files) {
    if (files.size() < 3) {
      throw new UsageException("expected INPUT ANSWER FEEDBACK_DIR [FLAG...]");
    }
    Verdict verdict =
        judge(
            arguments,
            ValidatorFlags.applyTo(strictness, files.subList(3, files.size())),
            files.get(0),
            "-",
            files.get(1));
    storage
        .destination(
            new File(files.get(2), "judgemessage.txt").getPath(),
            arguments.policy(files.subList(0, 2)))
        .write(out -> out.add(verdict.message()).add('\n'));
    return switch (verdict.kind()) {
      case ACCEPTED -> Exit.KATTIS_ACCEPTED;
      case WRONG_ANSWER, WRONG_FORMAT -> Exit.KATTIS_REJECTED;
      case FAILED -> fail(console, FAIL, verdict.message());
    };
  }

  private Verdict judge(
      Arguments arguments,
      Strictness strictness,
      String input,
      String output,
      @Nullable String answer) {
    if (Stream.of(input, output, answer).filter("-"::equals).count() > 1) {
      throw new UsageException("only one file can be standard input");
    }
    Solve.Input test = new Solve.Input(storage.source(input), arguments.format(input));
    return checker.check(
        arguments.problem(),
        strictness,
        test,
        storage.source(output),
        answer == null ? null : storage.source(answer),
        arguments.threads());
  }

  @Override
  public boolean mayLoseItsReader() {
    return false;
  }

  private int tell(String verdict, String message, int code) {
    console.say(verdict + Messages.printable(message));
    return code;
  }

  /** Whatever goes wrong here must not look like the contestant's fault. */
  @Override
  public int fail(Console unused, int code, String message) {
    return tell("FAIL ", message, FAIL);
  }
}
