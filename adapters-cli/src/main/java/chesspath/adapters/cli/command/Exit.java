package chesspath.adapters.cli.command;

/** The exit codes of every command but {@code check}, and those of Kattis's validators. */
final class Exit {
  static final int OK = 0;
  static final int REJECTED = 1;
  static final int USAGE = 2;
  static final int FAILED = 3;
  static final int KATTIS_ACCEPTED = 42;
  static final int KATTIS_REJECTED = 43;

  private Exit() {}
}
