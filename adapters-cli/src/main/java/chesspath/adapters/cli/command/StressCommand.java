package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Stress;
import chesspath.domain.Messages;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.inject.Inject;

/** {@code chesspath stress}. */
public final class StressCommand implements Command {
  private static final int MAX_CASES = 1_000_000;
  private static final int MOST_LINES = 20;
  private static final int LONGEST_LINE = 200;

  private final Stress stresser;
  private final Function<List<String>, ProgramRunner> programs;
  private final Console console;

  @Inject
  StressCommand(Stress stresser, Function<List<String>, ProgramRunner> programs, Console console) {
    this.stresser = stresser;
    this.programs = programs;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary(
            "Find the smallest input on which a program is wrong.",
            "The program runs with your rights: this is not a sandbox.")
        .program("The program and its arguments, after --. No shell is involved.")
        .problem()
        .options(Option.CASES, Option.SEED, Option.TIMEOUT, Option.THREADS)
        .examples(
            "  chesspath stress --format cf3a -- ./king",
            "  chesspath stress --format kon -- python3 knight.py",
            "  chesspath stress --board 100x100 --cases 200 -- ./knight");
  }

  @Override
  public int run(Arguments arguments) {
    int cases = (int) arguments.number(Option.CASES, 500, 0, MAX_CASES);
    Stress.Plan plan =
        new Stress.Plan(
            cases,
            arguments.seed(),
            timeout(arguments.text(Option.TIMEOUT, "2")),
            arguments.threads());
    Stress.Findings findings =
        stresser.stress(
            arguments.problem(),
            arguments.format(""),
            programs.apply(arguments.parameters()),
            plan,
            console);
    TextBuffer out = new TextBuffer();
    out.add(findings.failed()).add(" of ").add(findings.tried()).add(" cases failed");
    out.add(findings.failed() == 0 ? ": all passed.\n" : ".\n");
    if (findings.tried() < findings.planned()) {
      out.add("The program keeps running away, so the other ")
          .add(findings.planned() - findings.tried())
          .add(" were not tried.\n");
    }
    findings.first().ifPresent(failure -> show(failure, out));
    console.print(out.toString());
    ReportFormat.Routes diagram = arguments.report(ReportFormat.Routes.class);
    findings
        .first()
        .ifPresent(
            failure ->
                console.standardOutput().write(text -> diagram.write(failure.route(), text)));
    return findings.failed() == 0 ? Exit.OK : Exit.REJECTED;
  }

  private static Duration timeout(String text) {
    Matcher parts = Pattern.compile("(\\d{1,6}(?:\\.\\d*)?|\\.\\d+) ?(s|ms)?").matcher(text);
    double millis =
        parts.matches()
            ? Double.parseDouble(parts.group(1)) * ("ms".equals(parts.group(2)) ? 1 : 1000)
            : 0;
    if (millis < 1) {
      throw new UsageException(
          "--timeout is " + Messages.quote(text) + "; expected seconds, such as 2 or 0.5");
    }
    return Duration.ofMillis(Math.round(millis));
  }

  private void show(Stress.Failure failure, TextBuffer out) {
    section("The simplest failing input", failure.input(), out);
    section("The program's output", failure.run().output(), out);
    if (!failure.run().errors().isBlank()) {
      section("Its standard error", failure.run().errors(), out);
    }
    section("A right output", failure.rightOutput(), out);
    out.add("\nReason: ").add(failure.reason()).add("\n\n");
  }

  private static void section(String title, String text, TextBuffer out) {
    out.add('\n').add(title).add(text.isEmpty() ? ": nothing\n" : ":\n");
    List<String> lines = text.lines().limit(MOST_LINES + 1).toList();
    for (String line : lines.subList(0, Math.min(lines.size(), MOST_LINES))) {
      out.add(
              Messages.printable(
                  line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + " ..." : line))
          .add('\n');
    }
    out.add(lines.size() > MOST_LINES ? "...\n" : "");
  }
}
