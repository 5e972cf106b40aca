package chesspath.adapters.cli.command;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.port.WrittenGoal;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.Piece;
import chesspath.domain.notation.BoardNotation;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the options that say who moves, on what board and to what end. */
record SettingReader(CommandLine line, Storage storage) {
  Setting read() {
    Piece piece = line.value(Option.PIECE).map(Piece::parse).orElse(null);
    List<WrittenSquare> walls = requireNonNullElse(squares(Option.BLOCKED), List.of());
    Optional<Storage.BoardInFile> file = boardFile();
    if (file.isEmpty() && line.has(Option.WALL_SIGNS)) {
      throw new UsageException("--wall-signs needs a board file");
    }
    Board board =
        file.isPresent()
            ? file.get().board()
            : line.value(Option.BOARD).map(SettingReader::board).orElse(null);
    Coordinates unchosen =
        file.isPresent() && file.get().countsFromTheTop()
            ? Coordinates.UNSTATED
            : Coordinates.USUAL;
    Coordinates coordinates =
        line.value(Option.COORDINATES).map(Coordinates::parse).orElse(unchosen);
    return new Setting(piece, board, walls, line.has(Option.SAFE), coordinates, goal());
  }

  private WrittenGoal goal() {
    return new WrittenGoal(
        squares(Option.VIA),
        squares(Option.COLLECT),
        flag(Option.CAPTURES),
        flag(Option.CAPTURE_ALL),
        flag(Option.GIVE_CHECK));
  }

  private @Nullable List<WrittenSquare> squares(Option option) {
    return line.has(option) ? WrittenSquare.parseAll(String.join(" ", line.all(option))) : null;
  }

  private @Nullable Boolean flag(Option option) {
    return line.has(option) ? true : null;
  }

  /** A size is a size, even where a file has that name. */
  private Optional<Storage.BoardInFile> boardFile() {
    String name = line.value(Option.BOARD).orElse(null);
    return name == null || BoardNotation.size(name).isPresent()
        ? Optional.empty()
        : storage.board(name, line.value(Option.WALL_SIGNS).orElse(null));
  }

  private static Board board(String text) {
    if (text.contains(".")
        && !text.contains(" ")
        && Character.isLetter(text.charAt(text.length() - 1))) {
      throw new UsageException(
          "bad board "
              + Messages.quote(text)
              + ": there is no such file, and it is not a size or a FEN");
    }
    return Board.parse(text);
  }
}
