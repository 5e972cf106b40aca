package chesspath.domain.notation;

import java.util.ArrayList;
import java.util.List;

/** White space in UTF-8 text, with the kinds that web pages and word processors leave behind. */
public final class Blanks {
  private Blanks() {}

  /** How many bytes the blank or line end at this place takes, or 0 if there is none. */
  public static int lengthAt(byte[] text, int at, int end) {
    int first = text[at] & 0xFF;
    if (first < 0x80) {
      return isSpace(first) ? 1 : 0;
    }
    if (first == 0xC2 && at + 1 < end) {
      return text[at + 1] == (byte) 0xA0 ? 2 : 0;
    }
    if (first >> 4 == 0xE && at + 2 < end) {
      return isBlank((first & 15) << 12 | (text[at + 1] & 63) << 6 | (text[at + 2] & 63)) ? 3 : 0;
    }
    return 0;
  }

  /** The first place from {@code at} on that is not a blank, or {@code end}. */
  public static int skip(byte[] text, int at, int end) {
    for (int length; at < end && (length = lengthAt(text, at, end)) > 0; ) {
      at += length;
    }
    return at;
  }

  /** The text without blanks and line ends around it. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** The runs of text between blanks and line ends. */
  public static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || isSpace(text.charAt(at))) {
        if (at > start) {
          words.add(text.substring(start, at));
        }
        start = at + 1;
      }
    }
    return words;
  }

  /** Whether the character is a blank or a line end. */
  public static boolean isSpace(int character) {
    return (character <= ' ' || character >= 0x80)
        && (character == '\n' || character == '\r' || isBlank(character));
  }

  private static boolean isBlank(int character) {
    return switch (character) {
      case ' ', '\t', '\f', 0x0B, 0xA0, 0x202F, 0x205F, 0x3000, 0xFEFF -> true;
      default -> character >= 0x2000 && character <= 0x200B;
    };
  }
}
