package chesspath.adapters.json;

import chesspath.application.port.Lines;
import chesspath.domain.Messages;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;

/** The one factory. It is a class of its own so that a job without JSON never loads Jackson. */
final class Jackson {
  static final int MAX_DEPTH = 200;

  static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxStringLength(Lines.MAX_BYTES)
                  .build())
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .rootValueSeparator("")
          .build();

  private Jackson() {}

  /** Jackson's message, less the advice that is meant for programmers. */
  static String explain(JsonProcessingException failure) {
    String message = failure.getOriginalMessage();
    if (failure instanceof StreamConstraintsException) {
      return message.contains("nesting depth")
          ? "the JSON is past the limit of " + MAX_DEPTH + " levels of nesting"
          : "a JSON value is past the limit on its length: 1 MiB for a string, 1,000 digits for a number";
    }
    String cause = message.split("\n| \\(start marker| \\(for \\w+ starting|: enable `", 2)[0];
    JsonLocation place = failure.getLocation();
    return "bad JSON"
        + (place == null ? "" : " near column " + place.getColumnNr())
        + ": "
        + Messages.printable(cause);
  }
}
