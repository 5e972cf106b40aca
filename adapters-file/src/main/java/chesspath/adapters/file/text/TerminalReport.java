package chesspath.adapters.file.text;

import chesspath.adapters.file.picture.Captions;
import chesspath.adapters.file.picture.Picture;
import chesspath.adapters.file.picture.Shades;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.Messages;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.route.DistanceMap;
import java.util.Iterator;
import java.util.List;

/** The text report of {@code route} and {@code distances}, as a person wants to read it. */
record TerminalReport(boolean colour)
    implements ReportFormat.RouteLists,
        ReportFormat.Questions,
        ReportFormat.Sketches,
        ReportFormat.Distances,
        ReportFormat.Diameters {
  /** The most files and ranks that are drawn. */
  private static final int MAX_SIDE = 32;

  private static final int STEP = 0x005FAF;

  @Override
  public String name() {
    return "text";
  }

  @Override
  public String description() {
    return "a diagram in characters";
  }

  @Override
  public void write(Result route, TextBuffer out) {
    out.add(Captions.headline(route)).add('\n');
    if (!route.path().isEmpty()) {
      out.add("route: ").add(route.path(), " ", route.names()).add('\n');
    }
    if (route.pathCount() != null) {
      out.add("shortest routes: ").add(route.pathCount().toString()).add('\n');
    }
    route.omitted().forEach(reason -> out.add(reason).add('\n'));
    draw(route, route.path(), out.add('\n'));
  }

  @Override
  public void writeQuestion(Result route, TextBuffer out) {
    draw(
        route,
        Picture.ofQuestion(route, Board.LETTERED_FILES),
        List.of(),
        out.add(Captions.task(route)).add("\n\n"));
  }

  @Override
  public boolean explainsOmissions() {
    return true;
  }

  @Override
  public void writeAll(Iterator<Result> routes, TextBuffer out) {
    routes.forEachRemaining(
        route -> out.add(route.path(), " ", route.names()).add(route.path().isEmpty() ? "" : "\n"));
  }

  /** Draws the board with the steps numbered. */
  @Override
  public void draw(Result route, List<Square> path, TextBuffer out) {
    draw(route, Picture.ofRoute(route, path, Board.LETTERED_FILES), path, out);
  }

  private void draw(Result route, Picture whole, List<Square> path, TextBuffer out) {
    Picture picture = whole.of(around(route.from(), whole.region()));
    RouteMarks marks = new RouteMarks(route, picture, path);
    CharacterGrid.draw(
        picture,
        marks.longest(),
        colour,
        y ->
            x -> {
              String mark = marks.on(new Square(x, y));
              return mark == null
                  ? CharacterGrid.background(picture, x, y)
                  : new CharacterGrid.Cell(mark, STEP, true);
            },
        out);
    explain(picture, marks.legend(), out);
    if (!picture.region().equals(whole.region())) {
      out.add("The route goes on beyond this part; --report svg shows all of it.\n");
    }
  }

  @Override
  public void write(DistanceMap map, TextBuffer out) {

    Picture picture = new Picture(map.mover(), around(map.origin(), Box.of(map.board())));
    Shades shades = new Shades(map, MAX_SIDE);
    out.add(map.mover().piece().name()).add(": moves from ").add(map.origin(), map.mover().names());
    out.add(", at most ").add(map.farthest()).add('\n').add(Captions.summary(map)).add("\n\n");
    CharacterGrid.draw(
        picture,
        String.valueOf(map.farthest()).length(),
        colour,
        y ->
            x -> {
              int moves = (int) map.movesTo(new Square(x, y)).orElse(-1);
              return moves < 0
                  ? CharacterGrid.background(picture, x, y)
                  : new CharacterGrid.Cell("" + moves, shades.colour(moves), shades.isDark(moves));
            },
        out);
    explain(picture, ". unreachable", out);
    if (!picture.isWholeBoard() && map.hasRanks()) {
      out.add("A file, a pipe or --report svg gets the whole map.\n");
    }
  }

  @Override
  public void writeDiameter(Result route, TextBuffer out) {
    diameterLine(route, out);
    draw(route, route.path(), out.add('\n'));
  }

  static void diameterLine(Result route, TextBuffer out) {
    out.add(route.piece().name())
        .add(": the diameter is ")
        .add(Messages.count(route.moves(), "move"));
    out.add(", from ")
        .add(route.from(), route.names())
        .add(" to ")
        .add(route.to(), route.names())
        .add('\n');
  }

  /** As much of a region as fits, near a square. */
  private static Box around(Square square, Box region) {
    int minX =
        Math.max(region.minX(), Math.min(square.x() - MAX_SIDE / 2, region.maxX() - MAX_SIDE + 1));
    int minY =
        Math.max(region.minY(), Math.min(square.y() - MAX_SIDE / 2, region.maxY() - MAX_SIDE + 1));
    return new Box(
        minX,
        minY,
        Math.min(region.maxX(), minX + MAX_SIDE - 1),
        Math.min(region.maxY(), minY + MAX_SIDE - 1));
  }

  private static void explain(Picture picture, String marks, TextBuffer out) {
    out.add('\n').add(marks).add(picture.board().hasWalls() ? ", # wall" : "");
    out.add(picture.men().isEmpty() ? "" : ", KQRBNP white, kqrbnp black");
    for (Chessman kind : picture.board().position().map(Position::kinds).orElse(List.of())) {
      out.add(
          Chessman.LETTERS.indexOf(kind.letter()) < 0
              ? ", " + kind.letter() + " " + kind.piece().name()
              : "");
    }
    out.add(picture.hasAttackedSquares() ? ", x attacked\n" : "\n");
    if (!picture.isWholeBoard()) {
      out.add("Shown: " + picture.corners() + " of the " + picture.board() + " board.\n");
    }
  }
}
