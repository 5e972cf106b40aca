package chesspath.application.port;

import chesspath.domain.Square;
import java.util.List;

/** Draws any squares as a route on a query's board, in characters. */
public interface RouteSketch {
  void draw(Result query, List<Square> route, boolean colour, TextBuffer out);
}
