package chesspath.adapters.file.problem.template;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Words;
import chesspath.domain.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads text as templates describe it: words, parts of words, and the white space between them. */
public final class Cursor {
  /** How the white space of the text must match that of the template. */
  public enum Spacing {
    /** Not at all, as for an input that is to be solved. */
    ANY,
    /** Words must part where the template's do, as in an output. */
    WORDS,
    EXACT
  }

  /** The text does not fit. */
  public static final class Mismatch extends RuntimeException {
    public final long line;
    public final String expected;

    /** Null at the end of the text. */
    public final @Nullable String found;

    public Mismatch(long line, String expected, @Nullable String found) {
      super(null, null, false, false);
      this.line = line;
      this.expected = expected;
      this.found = found;
    }
  }

  private record Word(String text, String gap, long line) {}

  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");

  private final Words words;
  private final Spacing spacing;

  /** Words that were read ahead, to see whether they end the input. */
  private final List<Word> ahead = new ArrayList<>(0);

  private String word = "";
  private int at;
  private long line = 1;
  private String expectedGap;

  /** In an output, what comes before a case has ended in white space. */
  public Cursor(Words words, Spacing spacing) {
    this.words = words;
    this.spacing = spacing;
    expectedGap = spacing == Spacing.WORDS ? " " : "";
  }

  /** The line of what was last read. */
  public long line() {
    return line;
  }

  /** The line of what comes next. */
  public long nextLine() throws IOException {
    return isInWord()
        ? line
        : !ahead.isEmpty() ? ahead.get(0).line : words.peek() == null ? line : words.line();
  }

  /** Whether another word is in sight, so that reading on need not wait. */
  public boolean ready() {
    return isInWord() || !ahead.isEmpty() || words.ready();
  }

  public boolean isInWord() {
    return at < word.length();
  }

  /** The rest of this word, or else the next word; null at the end. */
  public @Nullable String peek() throws IOException {
    return isInWord() ? word.substring(at) : ahead.isEmpty() ? words.peek() : ahead.get(0).text;
  }

  /** Whether the text goes on so, in any letter case. */
  public boolean isAt(String text) throws IOException {
    return isInWord()
        ? word.regionMatches(true, at, text, 0, text.length())
        : requireNonNullElse(peek(), "").regionMatches(true, 0, text, 0, text.length());
  }

  /** Whether these words come next, and then the end of a line. */
  public boolean isAtLine(List<String> wanted) throws IOException {
    for (int i = 0; i < wanted.size(); i++) {
      if (i == ahead.size() && words.peek() != null) {
        ahead.add(new Word(requireNonNull(words.next()), words.gap(), words.line()));
      }
      if (isInWord() || i == ahead.size() || !ahead.get(i).text.equalsIgnoreCase(wanted.get(i))) {
        return false;
      }
    }
    return words.peek() == null || words.line() > ahead.get(wanted.size() - 1).line;
  }

  /** Reads a template's text or white space, and returns the text as it was written. */
  public String expect(Template.Part part) throws IOException {
    if (part.kind() == Template.Kind.SPACE) {
      expectedGap = spacing == Spacing.EXACT ? expectedGap + part.text() : part.text();
      return part.text();
    }
    return expect(part.text());
  }

  public void expect(Template fixedText) throws IOException {
    for (Template.Part part : fixedText.parts()) {
      expect(part);
    }
  }

  public String expect(String text) throws IOException {
    if (!begin() || !word.regionMatches(spacing != Spacing.EXACT, at, text, 0, text.length())) {
      throw mismatch("'" + text + "'");
    }
    at += text.length();
    return word.substring(at - text.length(), at);
  }

  /** Reads a whole number of up to 18 digits. */
  public long number(Object what) throws IOException {
    if (!begin()) {
      throw mismatch("a whole number for " + what);
    }
    int first = word.charAt(at) == '-' ? at + 1 : at;
    int end = endOfDigits(first);
    boolean padded = end > first && word.charAt(first) == '0' && end > at + 1;
    boolean goesOn =
        end + 1 < word.length() && word.charAt(end) == '.' && endOfDigits(end + 1) > end + 1;
    if (end == first
        || end - first > 18
        || (padded && spacing != Spacing.ANY)
        || (goesOn && spacing == Spacing.ANY)) {
      throw mismatch("a whole number for " + what);
    }
    long number = Long.parseLong(word, at, end, 10);
    at = end;
    return number;
  }

  /** Reads the rest of the word, or only a number if other text is to follow it directly. */
  public @Nullable String token(boolean wholeWord) throws IOException {
    if (!begin()) {
      return null;
    }
    int start = at;
    int digits = endOfDigits(word.charAt(at) == '-' ? at + 1 : at);
    at = wholeWord || digits == at ? word.length() : digits;
    return word.substring(start, at);
  }

  /** Reads the letters of a file, and with them any rank that is written directly after them. */
  public String letters(Object what, boolean withRank, boolean capitals) throws IOException {
    boolean begun = begin();
    int end = at;
    while (begun && end < word.length() && isFileLetter(word.charAt(end), capitals)) {
      end++;
    }
    int last = withRank ? endOfDigits(end) : end;
    if (end == at || (withRank && (last == end || word.charAt(end) == '0'))) {
      throw mismatch(
          (withRank ? "a square" : "a file")
              + " such as "
              + (capitals ? "E" : "e")
              + (withRank ? "4" : "")
              + " for "
              + what);
    }
    String letters = word.substring(at, last);
    at = last;
    return letters;
  }

  private boolean isFileLetter(char letter, boolean capitals) {
    boolean isCapital = letter >= 'A' && letter <= 'Z';
    return (isCapital || (letter >= 'a' && letter <= 'z'))
        && (spacing != Spacing.EXACT || isCapital == capitals);
  }

  /** Reads a number that may have a fraction and an exponent. */
  public double decimal(Object what) throws IOException {
    Matcher decimal = begin() ? DECIMAL.matcher(word).region(at, word.length()) : null;
    if (decimal == null || !decimal.lookingAt()) {
      throw mismatch("a number such as 2.5 for " + what);
    }
    at = decimal.end();
    return Double.parseDouble(decimal.group());
  }

  /** The next character without reading it, or -1 at the end. */
  public int peekSign() throws IOException {
    return begin() ? word.codePointAt(at) : -1;
  }

  public void skipSign(int sign) {
    at += Character.charCount(sign);
  }

  /** Checks that the word is used up, or under {@link Spacing#EXACT} that the text is. */
  public void finish(String what) throws IOException {
    if (spacing == Spacing.WORDS ? isInWord() : begin()) {
      throw mismatch(spacing == Spacing.WORDS ? "white space" : what);
    }
    if (spacing == Spacing.EXACT) {
      checkGap(words.gap(), words.line());
    }
  }

  /** Moves on to the next thing to read, and checks the white space before it. False at the end. */
  private boolean begin() throws IOException {
    if (isInWord()) {
      if (!expectedGap.isEmpty() && spacing != Spacing.ANY) {
        throw mismatch(spacing == Spacing.EXACT ? Messages.whiteSpace(expectedGap) : "white space");
      }
      expectedGap = "";
      return true;
    }
    if (ahead.isEmpty() && words.peek() == null) {
      return false;
    }
    Word next =
        ahead.isEmpty()
            ? new Word(
                requireNonNull(words.next()),
                spacing == Spacing.EXACT || (spacing == Spacing.WORDS && expectedGap.isEmpty())
                    ? words.gap()
                    : "",
                words.line())
            : ahead.remove(0);
    word = next.text;
    at = 0;
    line = next.line;
    if (spacing == Spacing.EXACT || (spacing == Spacing.WORDS && expectedGap.isEmpty())) {
      checkGap(next.gap, next.line);
    }
    expectedGap = "";
    return true;
  }

  private void checkGap(String gap, long lineAfter) {
    if (!gap.equals(expectedGap)) {
      long lineBefore = lineAfter - Math.max(0, (gap + ".").lines().count() - 1);
      throw new Mismatch(lineBefore, Messages.whiteSpace(expectedGap), gap.isEmpty() ? "" : gap);
    }
  }

  public Mismatch mismatch(String expected) {
    return new Mismatch(line, expected, isInWord() ? word.substring(at) : null);
  }

  private int endOfDigits(int first) {
    int end = first;
    while (end < word.length() && word.charAt(end) >= '0' && word.charAt(end) <= '9') {
      end++;
    }
    return end;
  }
}
