package chesspath.application.service.judge;

import chesspath.application.port.Words;
import chesspath.application.usecase.Verdict;
import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import org.jspecify.annotations.Nullable;

/**
 * Compares the white space of an output with that of a right one. Right outputs differ only in
 * their paths, so all of them have the same number of words and the same space between them.
 */
final class SpacingJudge {
  private final Words output;

  /** The right output of this case, after the white space that ended the one before. */
  private String right = "";

  private int at;
  private @Nullable String firstFault;

  SpacingJudge(Words output) {
    this.output = output;
    output.listen(this::onWord);
  }

  /** Starts the next case. */
  void expect(String rightOutput) {
    right = right.substring(at) + rightOutput;
    at = 0;
  }

  /** Judges the white space before the word that was just read. */
  private void onWord(String word) {
    compare(nextRun(true), Messages.quote(word));
    nextRun(false);
  }

  /** Judges the white space after the last word. */
  void checkEnd() {
    compare(nextRun(true), "the end");
    check();
  }

  /**
   * Throws the first fault so far. Until a case is known to be right, its words may not line up.
   */
  void check() {
    if (firstFault != null) {
      throw new Fault(Verdict.Kind.WRONG_FORMAT, firstFault);
    }
  }

  private void compare(String expected, String next) {
    if (firstFault == null && !expected.equals(output.gap())) {
      firstFault =
          "line "
              + output.line()
              + ": expected "
              + Messages.whiteSpace(expected)
              + " before "
              + next
              + ", but found "
              + Messages.whiteSpace(output.gap());
    }
  }

  private String nextRun(boolean ofSpace) {
    int start = at;
    while (at < right.length() && Blanks.isSpace(right.charAt(at)) == ofSpace) {
      at++;
    }
    return right.substring(start, at);
  }
}
