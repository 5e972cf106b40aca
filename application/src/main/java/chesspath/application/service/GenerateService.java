package chesspath.application.service;

import chesspath.application.port.InputFormat;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Problem;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes edge cases and random ones, with their answers. */
public final class GenerateService implements Generate {
  @Override
  public Iterator<Test> generate(Problem problem, InputFormat format, Plan plan) {
    TestSet set = new TestSet(problem, format, plan.seed());
    if (plan.queriesPerFile() > 1 && !set.writer.holdsMany()) {
      throw new UsageException("a " + format.name() + " file holds one query");
    }
    List<Outcome> edges = set.cases.edges();
    int tests = edges.size() + plan.randomFiles();
    String pattern = "%0" + Math.max(3, String.valueOf(tests).length()) + "d";
    return IntStream.range(0, tests)
        .mapToObj(
            test -> {
              List<Outcome> queries =
                  test < edges.size()
                      ? List.of(edges.get(test))
                      : set.cases.random(plan.queriesPerFile());
              set.checkDescribes(queries);
              return new Test(
                  String.format(Locale.ROOT, pattern, test + 1),
                  set.input(queries),
                  set.rightOutput(queries));
            })
        .iterator();
  }
}
