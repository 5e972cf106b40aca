package chesspath.adapters.file.picture;

import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.Source;
import chesspath.application.port.TextBuffer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Records as exercises to print and to play. */
public final class WorksheetReport implements ReportFormat.Exercises, ReportFormat.Questions {
  private final @Nullable String title;

  /** Null for the usual one, which is not read before it is needed. */
  private final @Nullable Wording words;

  public WorksheetReport() {
    this(null, null);
  }

  private WorksheetReport(@Nullable String title, @Nullable Wording words) {
    this.title = title;
    this.words = words;
  }

  @Override
  public Source wording() {
    return Wording.BUILT_IN;
  }

  @Override
  public Exercises worded(@Nullable String heading, @Nullable Source wording) {
    return new WorksheetReport(heading, wording == null ? null : Wording.usual().with(wording));
  }

  @Override
  public String name() {
    return "worksheet";
  }

  @Override
  public String description() {
    return "exercises to play or to print, six to a page, and then their key";
  }

  @Override
  public String extension() {
    return "html";
  }

  @Override
  public Report open() {
    return sheet();
  }

  private Worksheet sheet() {
    return new Worksheet(title, words == null ? Wording.usual() : words);
  }

  @Override
  public void writeQuestion(Result route, TextBuffer out) throws IOException {
    sheet().writeQuestion(route, out);
  }

  @Override
  public boolean keepsColumns() {
    return false;
  }

  @Override
  public boolean takesRejections() {
    return false;
  }
}
