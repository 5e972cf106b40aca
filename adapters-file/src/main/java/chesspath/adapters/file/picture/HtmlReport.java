package chesspath.adapters.file.picture;

import chesspath.application.port.Feedback;
import chesspath.application.port.Mark;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import java.io.IOException;
import java.util.List;

/** A page for a batch. */
public final class HtmlReport
    implements ReportFormat.Batches,
        ReportFormat.Questions,
        ReportFormat.Marks,
        ReportFormat.Feedbacks {
  @Override
  public String name() {
    return "html";
  }

  @Override
  public String description() {
    return "one page with a summary, a histogram and route diagrams";
  }

  @Override
  public Report open() {
    return new Page();
  }

  @Override
  public void write(List<Mark> marks, TextBuffer out) throws IOException {
    Page.writeMarks(marks, out);
  }

  @Override
  public void writeQuestion(Result route, TextBuffer out) throws IOException {
    new WorksheetReport().writeQuestion(route, out);
  }

  @Override
  public boolean keepsColumns() {
    return false;
  }

  @Override
  public void write(Feedback feedback, TextBuffer out) throws IOException {
    new FeedbackPage(out).write(feedback);
  }
}
