package chesspath.application.service;

import chesspath.application.port.BadInput;
import chesspath.application.port.FileFailure;
import chesspath.application.port.Layout;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import chesspath.domain.Messages;
import chesspath.domain.SquareList;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** One output under judgement, case after case. After its first fault it is read no further. */
final class Submission {
  private final Words words;
  private final Layout layout;
  private final Problem problem;
  private final String name;
  private final Strictness strictness;
  private final @Nullable SpacingJudge spacing;
  private long cases;
  private @Nullable Verdict fault;

  private interface Reading {
    void run() throws IOException;
  }

  Submission(
      String name, InputStream output, Layout layout, Problem problem, Strictness strictness) {
    this.name = name;
    words = new Words(output);
    this.layout = layout;
    this.problem = problem;
    this.strictness = strictness;
    spacing = strictness.spacing() == Strictness.Spacing.ANY ? null : new SpacingJudge(words);
    if (spacing != null) {
      words.listen(spacing::onWord);
    }
  }

  boolean isEmpty() {
    boolean[] empty = {false};
    read(() -> empty[0] = words.peek() == null);
    return empty[0];
  }

  void judge(Outcome truth) {
    boolean paths = problem.paths() || layout.needsPath();
    read(
        () -> {
          if (spacing != null) {
            TextBuffer right = new TextBuffer();
            truth.path = paths ? truth.course().path(truth.start, truth.target) : SquareList.EMPTY;
            layout.encode(truth, right);
            truth.path = SquareList.EMPTY;
            spacing.expect(right.toString());
          }
          new CaseReferee(truth, ++cases, paths, problem.counts(), strictness).judge(layout, words);
          checkSpacing();
        });
  }

  private void checkSpacing() {
    String wrongSpace = spacing == null ? null : spacing.firstFault();
    if (wrongSpace != null) {
      throw new Fault(Verdict.Kind.WRONG_FORMAT, wrongSpace);
    }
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
          if (spacing != null) {
            spacing.onEnd();
          }
          checkSpacing();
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
