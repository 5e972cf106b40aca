package chesspath.adapters.cli.command;

import chesspath.application.usecase.Verdict;
import chesspath.domain.Messages;
import java.io.ByteArrayOutputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A verdict as testlib writes it under {@code -appes}. */
final class TestlibXml {
  private static final String ENCODING = "windows-1251";

  private TestlibXml() {}

  static byte[] of(Verdict verdict) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, ENCODING);
      xml.writeStartDocument(ENCODING, "1.0");
      xml.writeStartElement("result");
      xml.writeAttribute(
          "outcome",
          switch (verdict.kind()) {
            case ACCEPTED -> "accepted";
            case WRONG_ANSWER -> "wrong-answer";
            case WRONG_FORMAT -> "presentation-error";
            case FAILED -> "fail";
          });
      xml.writeCharacters(Messages.printable(verdict.message()));
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return bytes.toByteArray();
  }
}
