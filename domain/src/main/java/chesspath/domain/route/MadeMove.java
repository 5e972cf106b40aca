package chesspath.domain.route;

import chesspath.domain.Piece;
import chesspath.domain.Square;
import java.util.List;
import java.util.Optional;

/**
 * One move of a legal route, with all that chess notation tells of it.
 *
 * @param piece as it is before the move
 * @param promotion what a pawn becomes by this move
 * @param rivals the squares of like pieces of its side that could go to the same square
 */
public record MadeMove(
    Piece piece,
    Square from,
    Square to,
    boolean captures,
    boolean givesCheck,
    Optional<Piece> promotion,
    List<Square> rivals) {}
