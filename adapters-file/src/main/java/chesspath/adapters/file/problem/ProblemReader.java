package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.problem.template.Cursor;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.BadInput;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.application.port.Words;
import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Iterator;

/** Reads the header of an input, and then case after case. */
final class ProblemReader implements QueryReader {
  private final Input input;
  private final Cursor text;
  private final Reading header;
  private final CaseQueries queries;
  private final boolean needsLastCase;
  private boolean hasHeader;
  private long cases;
  private Iterator<Query> pending = Collections.emptyIterator();

  ProblemReader(ProblemFile problem, InputStream in, boolean exact) {
    input = problem.input();
    text = new Cursor(new Words(in), exact ? Cursor.Spacing.EXACT : Cursor.Spacing.ANY);
    header = new Reading(problem, text, exact, CaseValues.ofHeader());
    queries = new CaseQueries(problem);
    // Only another separator than a line end needs to know the last case, and finding it may mean
    // waiting.
    needsLastCase = !problem.between().cases().toString().equals("\n");
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    try {
      if (!hasHeader) {
        hasHeader = true;
        header.read(input.header());
      }
      if (!pending.hasNext()) {
        if (isAtEnd()) {
          finish();
          return false;
        }
        Reading one = header.into(header.values().newCase(text.nextLine()));
        one.read(input.body());
        cases++;
        pending = queries.of(one, cases, needsLastCase && isAtEnd()).iterator();
      }
      sink.add(pending.next());
      return true;
    } catch (Cursor.Mismatch bad) {
      String found =
          bad.found == null
              ? "the input ends"
              : "found "
                  + (bad.found.isBlank()
                      ? Messages.whiteSpace(bad.found)
                      : Messages.quote(bad.found));
      throw new BadInput(bad.line, "expected " + bad.expected + ", but " + found);
    }
  }

  @Override
  public boolean ready() {
    return pending.hasNext() || text.ready();
  }

  private boolean isAtEnd() throws IOException {
    Long announced = header.values().findNumber("cases");
    if (announced != null && announced < 0) {
      throw new BadInput(text.line(), "{cases} is " + announced + "; expected a count");
    }
    if (announced != null || input.until() == null) {
      return cases == requireNonNullElse(announced, 1L);
    }
    return text.peek() == null
        || (input.endText().isPresent() && text.isAtLine(Blanks.words(input.endText().get())));
  }

  /**
   * What follows the text that ends an input is no part of it, but what follows a count is a fault.
   */
  private void finish() throws IOException {
    boolean hasEndText = input.endText().isPresent();
    if (hasEndText && text.peek() == null) {
      throw new BadInput(
          text.line(),
          "the input ends without "
              + Messages.quote(input.endText().get())
              + ", so it may have been cut short");
    }
    if (header.exact() && hasEndText) {
      text.expect(Template.literal(input.until() + "\n"));
    }
    if (header.exact() || !hasEndText) {
      text.finish("the end after " + Messages.count(cases, "case"));
    }
    header.limited("cases", cases);
  }
}
