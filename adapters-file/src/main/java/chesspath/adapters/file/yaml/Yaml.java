package chesspath.adapters.file.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.BadInput;
import chesspath.application.port.FileFailure;
import chesspath.application.port.Source;
import chesspath.application.port.TextInput;
import chesspath.application.port.UsageException;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/**
 * A value of a YAML file, which knows its line. It stays a node: nothing is constructed from tags.
 */
public record Yaml(String file, String source, String key, Node node) {
  private static final int MAX_BYTES = 1 << 20;

  /** What a parser of a value's text may throw, so many lines into it. */
  public static final class Mistake extends RuntimeException {
    private final int line;

    public Mistake(String reason, int line) {
      super(reason);
      this.line = line;
    }
  }

  /** Throws {@link UsageException} if the text is not one YAML document. */
  public static Yaml read(Source source) {
    String text;
    try (InputStream in = source.open()) {
      byte[] bytes = new TextInput(in).readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInput(1, "the file is past the limit of 1 MiB");
      }
      // Web pages indent with no-break spaces, and chat windows add fences. YAML knows neither.
      text = new String(bytes, UTF_8).replace('\u00A0', ' ').replaceAll("(?m)^```\\w*$", "");
    } catch (BadInput notText) {
      throw mistake(source.name(), notText.line(), notText.reason());
    } catch (IOException failure) {
      throw new FileFailure("read", source.name(), failure);
    }
    try {
      LoadSettings settings = LoadSettings.builder().setSchema(new FailsafeSchema()).build();
      Composer composer =
          new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text)));
      return new Yaml(
          source.name(),
          text,
          "the file",
          composer
              .getSingleNode()
              .orElseThrow(() -> mistake(source.name(), 1, "the file is empty")));
    } catch (MarkedYamlEngineException bad) {
      throw mistake(
          source.name(),
          bad.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1),
          "bad YAML: " + bad.getProblem() + "; text that has one of { } # : * @ needs quotes");
    } catch (YamlEngineException | StackOverflowError bad) {
      throw mistake(
          source.name(),
          1,
          "bad YAML: " + requireNonNullElse(bad.getMessage(), "it is nested too deeply"));
    }
  }

  private static UsageException mistake(String file, long line, String reason) {
    return new UsageException(file + ":" + line + ": " + reason);
  }

  public UsageException mistake(String reason) {
    return mistake(reason, 0);
  }

  /** A mistake so many lines into this value's text. */
  private UsageException mistake(String reason, int lines) {
    int first = node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
    return mistake(file, isBlock() ? first + 1L + lines : first, reason);
  }

  private boolean isBlock() {
    return node instanceof ScalarNode scalar
        && (scalar.getScalarStyle() == ScalarStyle.LITERAL
            || scalar.getScalarStyle() == ScalarStyle.FOLDED);
  }

  /** The text, without the line end that closes a block. */
  public String text() {
    if (!(node instanceof ScalarNode scalar)) {

      boolean mayBeText =
          node instanceof MappingNode mapping && mapping.getFlowStyle() == FlowStyle.FLOW;
      throw mistake(
          "expected text for "
              + key
              + ", but found "
              + (node instanceof SequenceNode ? "a list" : "keys with values")
              + (mayBeText ? "; put quotes around text that starts with {" : ""));
    }
    if (!scalar.getTag().equals(Tag.STR) && !scalar.getValue().isEmpty()) {
      throw mistake("expected plain text for " + key + ", with no tag");
    }
    String text = scalar.getValue();
    if (text.indexOf('\uFFFD') >= 0) {
      throw mistake(key + " is not UTF-8 text, and would lose letters; save the file as UTF-8");
    }
    if (scalar.isPlain() && !key.equals("'title'") && isCutAtHash(text)) {
      throw mistake("YAML takes all from # on for a comment; put quotes around the text of " + key);
    }
    return isBlock() && text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
  }

  /** Whether what YAML drops as a comment looks like more text, as in {@code Case #{case}}. */
  private boolean isCutAtHash(String text) {
    int end = source.offsetByCodePoints(0, node.getEndMark().orElseThrow().getIndex());
    String rest = source.substring(end).lines().findFirst().orElse("");
    return rest.matches("\\s+#(\\d|\\s?\\S*\\{\\w).*")
        || (text.isEmpty() && rest.matches("\\s+#\\S*\\s*"));
  }

  /** The text as a parser reads it, with its complaints as mistakes in this value. */
  public <T> T as(Function<String, T> parser) {
    try {
      return parser.apply(text());
    } catch (NotationException bad) {
      throw mistake(withKey(bad.reason()));
    } catch (Mistake bad) {
      throw mistake(withKey(String.valueOf(bad.getMessage())), bad.line);
    }
  }

  private String withKey(String reason) {
    return reason.contains(key) ? reason : reason + " (in " + key + ")";
  }

  /** The items of a list, or the words of a text. */
  public List<String> words() {
    return node instanceof SequenceNode
        ? items().stream().map(Yaml::text).toList()
        : Blanks.words(text());
  }

  /** The items of a list, or else this value alone. */
  public List<Yaml> items() {
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(item -> new Yaml(file, source, key, item)).toList()
        : List.of(this);
  }

  /** The entries of a mapping, in order. Any key is allowed if none are given. */
  public Map<String, Yaml> entries(List<String> allowed) {
    if (!(node instanceof MappingNode mapping)) {
      throw mistake(
          "expected keys with values in "
              + key
              + ", as in "
              + (allowed.isEmpty() ? "a" : allowed.get(0))
              + ": ...");
    }
    Map<String, Yaml> entries = new LinkedHashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      Yaml name = new Yaml(file, source, "a key of " + key, entry.getKeyNode());
      String quoted = Messages.quote(name.text());
      if (!allowed.isEmpty() && !allowed.contains(name.text())) {
        throw name.mistake(
            "unknown key "
                + quoted
                + " in "
                + key
                + "; expected one of "
                + String.join(", ", allowed));
      }
      if (entries.put(name.text(), new Yaml(file, source, quoted, entry.getValueNode())) != null) {
        throw name.mistake("the key " + quoted + " is there twice");
      }
    }
    return entries;
  }
}
