package chesspath.domain.notation;

/** Recognises typing slips. */
public final class Spelling {
  private Spelling() {}

  /**
   * Whether one letter added, dropped or changed, or two swapped, turns one word into the other.
   */
  public static boolean oneSlipApart(String typed, String meant) {
    int shorter = Math.min(typed.length(), meant.length());
    int head = 0;
    while (head < shorter && typed.charAt(head) == meant.charAt(head)) {
      head++;
    }
    int typedEnd = typed.length();
    int meantEnd = meant.length();
    while (Math.min(typedEnd, meantEnd) > head
        && typed.charAt(typedEnd - 1) == meant.charAt(meantEnd - 1)) {
      typedEnd--;
      meantEnd--;
    }
    return Math.max(typedEnd, meantEnd) == head + 1
        || (typedEnd == head + 2
            && meantEnd == head + 2
            && typed.charAt(head) == meant.charAt(head + 1)
            && typed.charAt(head + 1) == meant.charAt(head));
  }
}
