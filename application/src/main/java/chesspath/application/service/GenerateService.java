package chesspath.application.service;

import chesspath.application.port.Destination;
import chesspath.application.port.InputFormat;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Problem;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Writes edge cases and random ones, with their answers. */
public final class GenerateService implements Generate {
  @Override
  public int generate(
      Problem problem,
      InputFormat format,
      Plan plan,
      Function<List<String>, List<Destination>> folder) {
    TestSet set = new TestSet(problem, format, plan.seed());
    if (plan.queriesPerFile() > 1 && !set.writer.holdsMany()) {
      throw new UsageException("a " + format.name() + " file holds one query");
    }
    List<Outcome> edges = set.cases.edges();
    set.checkDescribes(edges);
    int tests = edges.size() + plan.randomFiles();
    String pattern = "%0" + Math.max(3, String.valueOf(tests).length()) + "d";
    List<String> names = new ArrayList<>();
    for (int test = 1; test <= tests; test++) {
      String number = String.format(Locale.ROOT, pattern, test);
      names.addAll(List.of(number + ".in", number + ".ans"));
    }
    Iterator<Destination> files = folder.apply(names).iterator();
    for (int test = 0; test < tests; test++) {
      List<Outcome> queries =
          test < edges.size() ? List.of(edges.get(test)) : set.cases.random(plan.queriesPerFile());
      set.checkDescribes(queries);
      String answer = set.rightOutput(queries);
      Output.whole(files.next(), out -> out.add(set.input(queries)));
      Output.whole(files.next(), out -> out.add(answer));
    }
    return tests;
  }
}
