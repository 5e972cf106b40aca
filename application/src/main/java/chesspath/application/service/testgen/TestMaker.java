package chesspath.application.service.testgen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.FileFailure;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.Result;
import chesspath.application.port.Source;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.TextInput;
import chesspath.application.port.UsageException;
import chesspath.application.service.answer.Answerer;
import chesspath.application.service.answer.Details;
import chesspath.application.service.answer.MutableResult;
import chesspath.application.service.answer.RouterCache;
import chesspath.application.service.batch.OpenInput;
import chesspath.application.service.batch.OrderedResults;
import chesspath.application.service.batch.Pipeline;
import chesspath.application.service.batch.QueryBatch;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Validate;
import chesspath.application.usecase.Verdict;
import chesspath.domain.Refusal;
import chesspath.domain.route.Detail;
import chesspath.domain.route.Diameter;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.MemoryBudget;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes tests of cases. Each input is read back, so its answer is that of the text itself, and a
 * case that a format cannot hold, that would be refused or that breaks a promise is found out.
 */
public final class TestMaker {
  private static final int MOST_ROUNDS = 40;

  final RouterCache routers;
  private final InputFormat format;
  private final Layout layout;
  private final Details details;
  private final MemoryBudget budget;
  private final @Nullable CaseWriter writer;
  private final CaseLimits limits;
  private volatile String lastObjection = "none is within the limits";

  public TestMaker(Problem problem, InputFormat format, Layout plain, MemoryBudget budget) {
    this.format = format;
    this.budget = budget;
    layout = requireNonNullElse(format.layout(), plain);
    details = Details.of(problem, layout);
    routers = new RouterCache(problem.setting(), format, layout, budget);
    writer = format.caseWriter().orElse(null);
    limits = writer == null ? CaseLimits.MANY_QUERIES : writer.limits();
  }

  public CaseWriter writer() {
    if (writer == null) {
      throw new UsageException("the " + format.name() + " format cannot write test inputs");
    }
    return writer;
  }

  CaseLimits limits() {
    return limits;
  }

  /** Whether answers have paths or counts, which on a large board take time and room. */
  boolean listsDetails() {
    return details.path() || details.count();
  }

  /** Why the last case was left out. */
  String lastObjection() {
    return lastObjection;
  }

  /** The test of these very cases, if they make one. */
  public Optional<TestInput> of(List<CaseWriter.Case> cases) {
    String input = text(cases);
    AnswerKey key = answer(input, AnswerKey.Rules.of(limits));
    return Optional.of(key.toTest(cases, input))
        .filter(
            test -> key.firstFault().isEmpty() && test.count() == cases.size() && isValid(test));
  }

  /** A test of so many cases from a source, or of fewer if hardly any are good. */
  Optional<TestInput> drawn(int wanted, Supplier<Optional<CaseWriter.Case>> source) {
    List<CaseWriter.Case> cases = new ArrayList<>();
    for (int round = 0; round <= MOST_ROUNDS; round++) {
      for (int missing = round < MOST_ROUNDS ? wanted - cases.size() : 0; missing > 0; missing--) {
        source.get().ifPresent(cases::add);
      }
      if (!cases.isEmpty()) {
        String input = text(cases);
        AnswerKey key = answer(input, AnswerKey.Rules.of(limits));
        if (key.firstFault().isEmpty()) {
          return Optional.of(key.toTest(cases, input)).filter(this::isValid);
        }
        cases =
            IntStream.range(0, cases.size())
                .filter(i -> !key.isBad(i))
                .mapToObj(cases::get)
                .collect(Collectors.toCollection(ArrayList::new));
      }
    }
    return Optional.empty();
  }

  /** The test of somebody's input. Throws {@link UsageException} at a case that has no answer. */
  public TestInput ofFile(Source file) {
    try (InputStream in = file.open()) {
      String input = new String(new TextInput(in).readAllBytes(), UTF_8);
      AnswerKey key = answer(input, AnswerKey.Rules.NONE);
      Optional<Validate.Fault> fault = key.firstFault();
      if (fault.isPresent()) {
        throw new UsageException(
            file.name() + ":" + fault.get().line() + ": " + fault.get().reason());
      }
      return key.toTest(writer == null ? List.of() : key.casesRead(), input);
    } catch (IOException failure) {
      throw new FileFailure("read", file.name(), failure);
    }
  }

  /** The distances from the start of a case, if it has a start and a board that can be searched. */
  Optional<DistanceMap> distances(CaseWriter.Case one) {
    try {
      return firstResult(text(List.of(one)))
          .map(result -> result.router().distances(result.from()));
    } catch (Refusal tooLarge) {
      return Optional.empty();
    }
  }

  /**
   * The pair of a case's board that is the farthest apart, as far as searches of so many squares
   * can tell.
   */
  Optional<Diameter> farPair(CaseWriter.Case one, long squares) {
    try {
      return firstResult(text(List.of(one))).map(result -> result.router().farPair(squares));
    } catch (Refusal tooLarge) {
      return Optional.empty();
    }
  }

  /**
   * A query with a right path, for a diagram: the blamed one, or else that of a test with one case.
   */
  public Optional<Result> toDraw(TestInput test, Verdict.@Nullable Blamed blamed) {
    Optional<MutableResult> result =
        blamed != null && blamed.query() instanceof MutableResult known
            ? Optional.of(known)
            : test.count() == 1 ? firstResult(test.input()) : Optional.empty();
    result.ifPresent(query -> answerer().addIfPossible(query, Detail.PATH, Answerer.LONG_PATH));
    return result.map(query -> query);
  }

  /** The first query of a case, answered; empty if it is rejected. */
  Optional<Result> answer(CaseWriter.Case one) {
    return firstResult(text(List.of(one))).map(result -> result);
  }

  private Optional<MutableResult> firstResult(String input) {
    QueryBatch batch = new QueryBatch();
    try (OpenInput reading = open(input)) {
      reading.fill(batch, 1);
    }
    MutableResult result = new MutableResult();
    if (batch.size() > 0) {
      batch.answer(0, answerer(), result);
    }
    return result.status() == Result.Status.REJECTED ? Optional.empty() : Optional.of(result);
  }

  private boolean isValid(TestInput test) {
    Optional<Validate.Fault> fault =
        InputValidator.exactOf(format)
            .flatMap(
                exact ->
                    new InputValidator(format, writer(), routers, budget)
                        .firstFault(test.input().getBytes(UTF_8)));
    fault.ifPresent(found -> lastObjection = found.reason());
    return fault.isEmpty();
  }

  private String text(List<CaseWriter.Case> cases) {
    TextBuffer text = new TextBuffer();
    writer().write(cases, text);
    return text.toString();
  }

  private OpenInput open(String input) {
    return new OpenInput(new Solve.Input(Source.of("the input", input.getBytes(UTF_8)), format));
  }

  private Answerer answerer() {
    return new Answerer(routers, Details.NONE);
  }

  private AnswerKey answer(String input, AnswerKey.Rules rules) {
    AnswerKey key =
        new AnswerKey(
            rules,
            rules.keepsPromises() ? new Promises(writer()) : Promises.none(),
            layout,
            details,
            answerer());
    new Pipeline<>(new OrderedResults(open(input), routers, Details.NONE, key), 1, budget).run();
    key.firstFault().ifPresent(fault -> lastObjection = fault.reason());
    return key;
  }
}
