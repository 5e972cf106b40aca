package chesspath.adapters.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/** A parser, with the text that it reads. Strings must be taken through {@link #text}. */
record Tokens(JsonParser parser, PastedText source) {
  static Tokens of(InputStream in) throws IOException {
    PastedText source = new PastedText(in);
    return new Tokens(Jackson.FACTORY.createParser(source), source);
  }

  JsonToken current() {
    return parser.currentToken();
  }

  /** The next token inside a record, where the input cannot end. */
  JsonToken next() throws IOException {
    return parser.nextToken();
  }

  String text() throws IOException {
    return source.text(parser);
  }

  /** Reads the value at hand to its end, and returns it as JSON; or null if that is too long. */
  @Nullable String asJson(int mostCharacters) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator copy = Jackson.FACTORY.createGenerator(text)) {
      int depth = 0;
      do {
        depth += current().isStructStart() ? 1 : current().isStructEnd() ? -1 : 0;
        if (text.getBuffer().length() > mostCharacters) {
          continue;
        }
        if (current() == JsonToken.VALUE_STRING) {
          copy.writeString(text());
        } else if (current().isNumeric()) {
          copy.writeNumber(text());
        } else {
          copy.copyCurrentEvent(parser);
        }
      } while (depth > 0 && parser.nextToken() != null);
    }
    return text.getBuffer().length() > mostCharacters ? null : text.toString();
  }
}
