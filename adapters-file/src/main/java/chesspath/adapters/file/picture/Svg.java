package chesspath.adapters.file.picture;

import chesspath.application.port.TextBuffer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.owasp.encoder.Encode;

/** Writes SVG shapes. It uses no ids or style sheets, so that many drawings can share a page. */
final class Svg {
  private final TextBuffer out;

  Svg(TextBuffer out, double width, double height, String title) {
    this.out = out;
    out.add("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"0 0 ");
    out.add(number(width) + " " + number(height) + "\"");
    attribute("width", width).attribute("height", height);
    out.add(" font-family=\"Helvetica, Arial, sans-serif\"><title>")
        .add(Encode.forXml(title))
        .add("</title>\n");
    rectangle(0, 0, width, height, Palette.PAPER);
  }

  void rectangle(double x, double y, double width, double height, int fill) {
    box(x, y, width, height).colour("fill", fill).end();
  }

  void frame(double x, double y, double width, double height) {
    box(x, y, width, height).colour("stroke", Palette.INK).attribute("fill", "none").end();
  }

  private Svg box(double x, double y, double width, double height) {
    return open("rect").place(x, y, width, height).attribute("shape-rendering", "crispEdges");
  }

  void circle(double x, double y, double radius, int fill, int stroke) {
    open("circle")
        .attribute("cx", x)
        .attribute("cy", y)
        .attribute("r", radius)
        .colour("fill", fill);
    colour("stroke", stroke).attribute("stroke-width", Math.max(1, radius / 7)).end();
  }

  void ring(double x, double y, double radius, int stroke, double width) {
    open("circle")
        .attribute("cx", x)
        .attribute("cy", y)
        .attribute("r", radius)
        .attribute("fill", "none");
    colour("stroke", stroke).attribute("stroke-width", width).end();
  }

  /** Starts a drawing in a box of 100 by 100, which is scaled to a square around a point. */
  void openFigure(double x, double y, double side, int fill, String kind) {
    String scale = String.valueOf(Math.round(10 * side) / 1000.0);
    open("g").attribute("class", kind);
    attribute(
        "transform",
        "translate("
            + number(x - side / 2)
            + " "
            + number(y - side / 2)
            + ") scale("
            + scale
            + ")");
    colour("fill", fill).colour("stroke", Palette.INK).attribute("stroke-width", 3.2);
    attribute("stroke-linejoin", "round").attribute("stroke-linecap", "round");
    out.add('>');
  }

  /** Draws something in a group with an attribute, by which a page's script finds it. */
  void group(String name, String value, Runnable drawing) {
    open("g").attribute(name, value);
    out.add('>');
    drawing.run();
    closeFigure();
  }

  void shape(String outline) {
    open("path").attribute("d", outline).end();
  }

  void strokes(int stroke, String lines) {
    open("path").attribute("d", lines).attribute("fill", "none").colour("stroke", stroke).end();
  }

  void closeFigure() {
    out.add("</g>\n");
  }

  /** A line through x, y, x, y and so on. */
  void line(int stroke, double width, double... points) {
    open("polyline").points(points).attribute("fill", "none").colour("stroke", stroke);
    attribute("stroke-width", width).attribute("stroke-linejoin", "round").end();
  }

  void polygon(int fill, double... points) {
    open("polygon").points(points).colour("fill", fill).end();
  }

  /** Text centred on y, with its start, middle or end at x. */
  void text(double x, double y, double size, String anchor, int fill, String text) {
    open("text").attribute("x", x).attribute("y", y + 0.35 * size).attribute("font-size", size);
    attribute("text-anchor", anchor).colour("fill", fill);
    out.add('>').add(Encode.forXml(text)).add("</text>\n");
  }

  /** Stretches pixels, given row by row from the top, over a rectangle. */
  void pixels(double x, double y, double width, double height, int columns, int[] colours)
      throws IOException {
    BufferedImage image =
        new BufferedImage(columns, colours.length / columns, BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, columns, image.getHeight(), colours);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    // Given a plain stream, ImageIO would go through a temporary file.
    try (ImageOutputStream memory = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", memory);
    }
    open("image").place(x, y, width, height).attribute("preserveAspectRatio", "none");
    attribute("style", columns < width ? "image-rendering:pixelated" : "");
    attribute(
            "href",
            "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray()))
        .end();
  }

  void close() {
    out.add("</svg>\n");
  }

  private Svg open(String element) {
    out.add('<').add(element);
    return this;
  }

  private void end() {
    out.add("/>\n");
  }

  private Svg place(double x, double y, double width, double height) {
    return attribute("x", x)
        .attribute("y", y)
        .attribute("width", width)
        .attribute("height", height);
  }

  private Svg points(double[] points) {
    return attribute(
        "points", Arrays.stream(points).mapToObj(Svg::number).collect(Collectors.joining(" ")));
  }

  private Svg colour(String name, int colour) {
    return attribute(name, Palette.css(colour));
  }

  private Svg attribute(String name, double value) {
    return attribute(name, number(value));
  }

  private Svg attribute(String name, String value) {
    out.add(' ').add(name).add("=\"").add(value).add('"');
    return this;
  }

  private static String number(double value) {
    long tenths = Math.round(10 * value);
    return tenths % 10 == 0 ? String.valueOf(tenths / 10) : String.valueOf(tenths / 10.0);
  }
}
