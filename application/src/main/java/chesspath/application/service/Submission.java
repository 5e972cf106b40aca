package chesspath.application.service;

import chesspath.application.port.BadInput;
import chesspath.application.port.FileFailure;
import chesspath.application.port.Layout;
import chesspath.application.port.Words;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Verdict;
import chesspath.domain.Messages;
import chesspath.domain.SquareScanner;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** One output under judgement, case after case. After its first fault it is read no further. */
final class Submission {
  private final Words words;
  private final Layout layout;
  private final Problem problem;
  private final String name;
  private final SquareScanner scanner = new SquareScanner();
  private long cases;
  private @Nullable Verdict fault;

  private interface Reading {
    void run() throws IOException;
  }

  Submission(String name, InputStream output, Layout layout, Problem problem) {
    this.name = name;
    words = new Words(output);
    this.layout = layout;
    this.problem = problem;
  }

  boolean isEmpty() {
    boolean[] empty = {false};
    read(() -> empty[0] = words.peek() == null);
    return empty[0];
  }

  void judge(Outcome truth) {
    boolean paths = problem.paths() || layout.needsPath();
    read(
        () ->
            new CaseReferee(truth, ++cases, paths, problem.counts(), scanner).judge(layout, words));
  }

  /** The verdict, once every case has been judged. */
  Verdict finish() {
    read(
        () -> {
          String extra = words.next();
          if (extra != null) {
            throw new Fault(
                Verdict.Kind.WRONG_FORMAT,
                "expected the end after "
                    + Messages.count(cases, "case")
                    + ", but found "
                    + Messages.quote(extra));
          }
        });
    return fault != null
        ? fault
        : new Verdict(Verdict.Kind.ACCEPTED, Messages.count(cases, "case"));
  }

  private void read(Reading reading) {
    try {
      if (fault == null) {
        reading.run();
      }
    } catch (Fault found) {
      fault = found.verdict;
    } catch (BadInput notText) {
      fault = new Verdict(Verdict.Kind.WRONG_FORMAT, notText.reason());
    } catch (IOException failure) {
      throw new FileFailure("read", name, failure);
    }
  }
}
