package chesspath.domain.notation;

import chesspath.domain.Messages;
import chesspath.domain.Move;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a name from {@code leaper(a,b)}, {@code rider(a,b)} and Betza notation. */
public final class PieceNotation {
  private static final Map<String, String> NAMES =
      names(
          "king=K queen=Q rook=R bishop=B knight=N wazir=W ferz=F dabbaba=D alfil=A camel=C"
              + " zebra=Z giraffe=leaper(1,4) nightrider=NN archbishop=BN chancellor=RN amazon=QN"
              + " xiangqi-horse=nN shogi-knight=ffN gold=WfF silver=FfW");

  private static final int MAX_LENGTH = 200;

  private static final Map<String, Piece> NAMED = new ConcurrentHashMap<>();

  private PieceNotation() {}

  /** See {@link Piece#names}. */
  public static Map<String, String> names() {
    return NAMES;
  }

  /** See {@link Piece#parse}. */
  public static Piece parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw bad(text, "past the limit of " + MAX_LENGTH + " characters");
    }
    String lower = text.toLowerCase(Locale.ROOT);
    String known = NAMES.get(lower);
    if (known != null) {
      return NAMED.computeIfAbsent(lower, name -> Piece.of(name, parse(known).moves()));
    }
    if (lower.startsWith("leaper") || lower.startsWith("rider")) {
      return parametric(String.join("", Blanks.words(lower)));
    }
    try {
      return Piece.of(text, new Betza(text).moves());
    } catch (NotationException notBetza) {
      throw looksLikeAName(text) ? unknown(text) : bad(text, notBetza.reason());
    }
  }

  private static Piece parametric(String text) {
    Matcher parts = Pattern.compile("(leaper|rider)\\((\\d{1,9}),(\\d{1,9})\\)").matcher(text);
    if (!parts.matches()) {
      throw bad(text, "expected two whole numbers, as in leaper(1,2) or rider(1,2)");
    }
    int range = parts.group(1).equals("rider") ? Move.UNLIMITED : 1;
    try {
      return Piece.of(
          text,
          Move.allWays(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)), range));
    } catch (NotationException pastLimit) {
      throw bad(text, pastLimit.reason());
    }
  }

  private static boolean looksLikeAName(String text) {
    return text.isEmpty() || text.equalsIgnoreCase("pawn") || text.matches(".[a-z -]{3,}");
  }

  private static NotationException unknown(String text) {
    for (String name : NAMES.keySet()) {
      if (Spelling.oneSlipApart(text.toLowerCase(Locale.ROOT), name)) {
        return bad(text, "did you mean " + name + "?");
      }
    }
    return bad(
        text,
        "expected leaper(a,b), rider(a,b), Betza notation such as WfF, or one of "
            + String.join(", ", NAMES.keySet()));
  }

  private static NotationException bad(String text, String reason) {
    return new NotationException("bad piece " + Messages.quote(text) + ": " + reason);
  }

  private static Map<String, String> names(String table) {
    Map<String, String> names = new LinkedHashMap<>();
    for (String entry : table.split(" ", -1)) {
      names.put(entry.substring(0, entry.indexOf('=')), entry.substring(entry.indexOf('=') + 1));
    }
    return Collections.unmodifiableMap(names);
  }
}
