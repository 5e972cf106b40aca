package chesspath.application.port;

import java.io.IOException;

/** One line a query: the moves or -1, then the count and the path if they were asked for. */
public final class PlainLayout implements Layout {
  /** Writes {@code error} for a rejected record. */
  public static final PlainLayout PAIRS = new PlainLayout("error\n");

  /** Writes nothing for a rejected record, as a judge's layout has no word for it. */
  public static final PlainLayout JUDGE = new PlainLayout("");

  private final String rejected;

  private PlainLayout(String rejected) {
    this.rejected = rejected;
  }

  @Override
  public boolean hasOrigin() {
    return false;
  }

  @Override
  public void encodeAnswer(Result result, TextBuffer out) {
    if (result.status() == Result.Status.REJECTED) {
      out.add(rejected);
    } else {
      endLine(result, out.add(result.moves()));
    }
  }

  /** Writes the count and the path, where there are any, and the line end. */
  public static void endLine(Result result, TextBuffer out) {
    if (result.pathCount() != null) {
      out.add(' ').add(result.pathCount().toString());
    }
    if (!result.path().isEmpty()) {
      out.add(' ').add(result.path(), " ", result.names());
    }
    out.add('\n');
  }

  @Override
  public void read(Words output, Referee referee) throws IOException {
    referee.moves(output);
    readDetails(output, referee);
  }

  /** Reads what {@link #endLine} writes. */
  public static void readDetails(Words output, Referee referee) throws IOException {
    if (referee.expectsCount()) {
      referee.count(output);
    }
    // Line ends do not count, so the path goes on until a word that cannot be meant as a square.
    for (String word;
        referee.expectsPath() && (word = output.peek()) != null && referee.mayBeSquare(word); ) {
      referee.square(word);
      output.next();
    }
  }
}
