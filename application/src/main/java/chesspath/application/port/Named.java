package chesspath.application.port;

/** Something that users choose by name, and that {@code formats} lists. */
public interface Named {
  /** The value for {@code --format} or {@code --report}, in lower case. */
  String name();

  /** One line for people. */
  String description();
}
