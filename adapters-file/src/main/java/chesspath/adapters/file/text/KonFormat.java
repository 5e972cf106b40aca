package chesspath.adapters.file.text;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.Layout;
import chesspath.application.port.QueryReader;
import java.io.InputStream;
import java.util.Optional;

/** The knight that takes a pawn, from Kon.in to Kon.out. */
public final class KonFormat extends TextFormat {
  @Override
  public String name() {
    return "kon";
  }

  @Override
  public String description() {
    return "a knight's square, then a pawn's (Kon.in)";
  }

  @Override
  public boolean claims(String fileName) {
    return fileName.equals("kon.in");
  }

  @Override
  public QueryReader open(InputStream in) {
    return new OneQueryReader(in);
  }

  @Override
  public Layout layout() {
    return PlainLayout.JUDGE;
  }

  @Override
  public CaseLimits limits() {
    return CaseLimits.ONE_QUERY;
  }

  @Override
  public Optional<FileNames> fileNames() {
    return Optional.of(new FileNames("Kon.in", "Kon.out"));
  }
}
