package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Destination;
import chesspath.application.port.Query;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Explore;
import chesspath.application.usecase.Setting;
import chesspath.domain.notation.WrittenSquare;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.inject.Inject;

/** {@code chesspath route}. */
public final class RouteCommand implements Command {
  private final Explore explorer;
  private final Console console;

  @Inject
  RouteCommand(Explore explorer, Console console) {
    this.explorer = explorer;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Show one shortest route, how many there are, and a diagram.")
        .parameters(
            "FROM [TO]",
            1,
            Syntax.ANY_NUMBER,
            "The start and the target, such as e2 e4, e2-e4 or 4,1 4,3.")
        .setting()
        .goal()
        .options(Option.ALL, Option.QUESTION, Option.FORMAT)
        .report(ReportFormat.Routes.class)
        .options(Option.TITLE, Option.WORDING, Option.OUTPUT)
        .implied(Option.PATHS, Option.COUNT_PATHS, Option.THREADS)
        .examples(
            "  chesspath route a1 h8",
            "  chesspath route a1 h8 --all",
            "  chesspath route h8 --piece rook --collect \"f8 g1 g7\" --question -o stars.svg",
            "  chesspath route -1,-1 2,3 --board infinite --piece zebra",
            "  chesspath route h8 f8 --board 7N/8/8/3q4/8/8/8/8 --safe -o drill.svg");
  }

  @Override
  public int run(Arguments arguments) {
    Setting setting = arguments.settingOfFormat();
    // A word that is no square is wrong usage; a square that is off the board is a rejected query.
    List<WrittenSquare> squares =
        arguments.squares(setting.needsTarget() ? 2 : 1, 2, "FROM and TO");
    WrittenSquare to = squares.size() == 2 ? squares.get(1) : Query.NO_TARGET;
    if (arguments.has(Option.ALL) && arguments.has(Option.QUESTION)) {
      throw new UsageException("--all shows the answers, which --question hides; choose one");
    }
    ReportFormat.Routes report = arguments.report(ReportFormat.Routes.class);
    Destination destination = arguments.destination();
    Iterator<Result> routes =
        (arguments.has(Option.ALL)
                ? explorer.routes(setting, squares.get(0), to)
                : Stream.of(explorer.route(setting, squares.get(0), to)))
            .iterator();
    Result route = routes.next();
    if (route.status() == Result.Status.REJECTED) {
      return reject(route, report, destination);
    }
    destination.write(author(arguments, report, route, routes));
    if (!report.explainsOmissions() && !arguments.has(Option.QUESTION)) {
      route.omitted().forEach(console::complain);
    }
    return Exit.OK;
  }

  /** A report that has a status gets the rejection too, unless it would replace an older one. */
  private int reject(Result route, ReportFormat.Routes report, Destination destination) {
    if (report.takesRejections()) {
      destination.write(out -> report.write(route, out));
    } else {
      console.leaveUnwritten(destination, "the query was rejected");
    }
    return fail(console, Exit.REJECTED, route.error());
  }

  private static Destination.Author author(
      Arguments arguments, ReportFormat.Routes report, Result first, Iterator<Result> rest) {
    if (arguments.has(Option.QUESTION)) {
      ReportFormat.Questions questions = arguments.report(ReportFormat.Questions.class);
      return out -> questions.writeQuestion(first, out);
    }
    if (!arguments.has(Option.ALL)) {
      return out -> report.write(first, out);
    }

    ReportFormat.RouteLists lists = arguments.report(ReportFormat.RouteLists.class);
    Stream<Result> others =
        StreamSupport.stream(Spliterators.spliteratorUnknownSize(rest, Spliterator.ORDERED), false);
    return out -> lists.writeAll(Stream.concat(Stream.of(first), others).iterator(), out);
  }
}
