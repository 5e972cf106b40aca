package chesspath.adapters.file.text;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.Layout;
import chesspath.application.port.QueryReader;
import chesspath.domain.Piece;
import java.io.InputStream;

/** Codeforces 3A, the shortest path of the king. */
public final class Cf3aFormat extends TextFormat {
  @Override
  public String name() {
    return "cf3a";
  }

  @Override
  public String description() {
    return "Codeforces 3A: a king's square, then its target, answered move by move";
  }

  @Override
  public QueryReader open(InputStream in) {
    return new OneQueryReader(in);
  }

  @Override
  public Piece defaultPiece() {
    return Piece.KING;
  }

  @Override
  public Layout layout() {
    return new Cf3aLayout();
  }

  @Override
  public CaseLimits limits() {
    return CaseLimits.ONE_QUERY;
  }
}
