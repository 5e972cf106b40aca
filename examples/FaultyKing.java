import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/**
 * A solution to Codeforces 3A that passes the sample, a8 to h1, and has a slip for stress to find.
 */
public class FaultyKing {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    String from = in.next();
    String to = in.next();
    int dx = to.charAt(0) - from.charAt(0);
    int dy = to.charAt(1) - from.charAt(1);
    System.out.println(Math.max(Math.abs(dx), Math.abs(dy)));
    for (; dx != 0 || dy != 0; dx -= Integer.signum(dx), dy -= Integer.signum(dy)) {
      String across = dx > 0 ? "R" : dx < 0 ? "L" : "";
      String along = dy > 0 && dx >= 0 ? "U" : dy != 0 ? "D" : "";
      System.out.println(across + along);
    }
  }
}
