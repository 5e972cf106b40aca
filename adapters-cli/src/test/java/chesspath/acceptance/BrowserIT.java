package chesspath.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Opens the HTML report in the Chromium that CHESSPATH_BROWSER names. */
@EnabledIfEnvironmentVariable(named = "CHESSPATH_BROWSER", matches = ".+")
class BrowserIT {
  private static final String BROWSE =
      """
    sandbox=; [ "$(id -u)" = 0 ] && sandbox=--no-sandbox
    browse() {
      "$CHESSPATH_BROWSER" --headless $sandbox --disable-gpu --disable-quic --no-first-run \\
        --disable-background-networking --disable-component-update --disable-sync \\
        --user-data-dir=profile --window-size=1000,1200 "$1" "file://$PWD/page.html" 2>/dev/null
    }
    """;
  private static final String HOSTILE = "</td><script>document.title='run'</script><img src=x>";

  @Test
  void thePageShowsDiagramsAndKeepsTextAsText(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("<b>.csv"),
        "id,from,to\n"
            + HOSTILE
            + ",a1,h8\n"
            + HOSTILE
            + ",<i>,a1\n"
            + ",a1,b2\n".repeat(1_000_000));
    Run run =
        Installation.shell(
            folder,
            BROWSE
                + "chesspath solve . -o page.html; browse --screenshot=page.png >/dev/null; browse --dump-dom");
    Document page = Jsoup.parse(run.out());
    assertThat(page.title()).isEqualTo("chesspath report");
    assertThat(page.select("script, img, b, i")).isEmpty();
    assertThat(page.select("#summary dd").eachText())
        .containsExactly("1,000,002", "1,000,001", "0", "1");
    assertThat(page.select("#rejected td").eachText())
        .contains("./<b>.csv:3", HOSTILE)
        .anyMatch(reason -> reason.startsWith("'<i>'"));
    assertThat(page.select("#results svg")).hasSize(199);
    BufferedImage shot = ImageIO.read(folder.resolve("page.png").toFile());
    int[] pixels = shot.getRGB(0, 0, shot.getWidth(), shot.getHeight(), null, 0, shot.getWidth());
    // The colours of the histogram's bars and of the diagrams' dark squares.
    for (int colour : List.of(0xFF0B5CAD, 0xFFCBA57D)) {
      assertThat(Arrays.stream(pixels).filter(pixel -> pixel == colour).count())
          .isGreaterThan(5000);
    }
  }

  @Test
  void aWorksheetPrintsSixToAPage(@TempDir Path folder) throws Exception {
    Installation.shell(
        folder,
        BROWSE
            + "chesspath puzzles --kind give-check --piece bishop --count 13 -o page.html; browse --print-to-pdf=sheet.pdf");
    String pdf = Files.readString(folder.resolve("sheet.pdf"), ISO_8859_1);
    assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results()).hasSize(6);
  }

  @Test
  void aWorksheetIsPlayedByClicksAndKeys(@TempDir Path folder) throws Exception {
    String pupil =
        """
      const said = [];
      const one = document.querySelector("[data-exercise]");
      for (const step of ["f7", "a1", "g6", ".undo", ".hint", "g6", "h4"]) {
        one.querySelector(step.startsWith(".") ? step : `[data-square=${step}]`).click();
        said.push(one.querySelector(".status").textContent);
      }
      one.querySelector("[data-square=g8]").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      document.activeElement.click();
      said.push(getComputedStyle(document.querySelector(".key")).display);
      document.title = said.join("|");
      """;
    String hash =
        Base64.getEncoder()
            .encodeToString(MessageDigest.getInstance("SHA-256").digest(pupil.getBytes(UTF_8)));
    String sheet =
        Run.line("", "route h8 f8 --board 7N/8/8/3q4/8/8/8/8 --safe --report worksheet").out();
    Files.writeString(
        folder.resolve("page.html"),
        sheet
            .replace("script-src ", "script-src 'sha256-" + hash + "' ")
            .replace("</body>", "<script>" + pupil + "</script></body>"));
    Document page = Jsoup.parse(Installation.shell(folder, BROWSE + "browse --dump-dom").out());
    assertThat(page.title())
        .isEqualTo(
            "f7 is attacked by the queen on d5.|The piece does not move that way.|||Try g6.||There is a shorter way.|none");
    assertThat(page.select("[data-solved]")).hasSize(1);
    assertThat(page.select(".progress").text()).isEqualTo("Solved: 1 of 1");
  }
}
