package chesspath.domain.internal.tiles;

import chesspath.domain.Move;
import chesspath.domain.Piece;
import java.util.ArrayList;
import java.util.List;

/** Makes some of a piece's moves from every square of a search's frontier. */
interface Kernel {
  /** Hands the squares reached to {@link TileBfs#reach}. */
  void spread(TileBfs bfs);

  /** Kernels that together make all the given moves. */
  static Kernel[] of(List<Move> moves, TileGrid grid) {
    List<Kernel> kernels = new ArrayList<>();
    List<Move> left = new ArrayList<>(moves);
    if (take(Piece.KING, left)) {
      kernels.add(new KingKernel());
    }
    if (take(Piece.KNIGHT, left)) {
      kernels.add(new KnightKernel());
    }
    List<Move> shortLeaps = new ArrayList<>();
    for (Move move : left) {
      if (LeapKernel.suits(move, grid)) {
        shortLeaps.add(move);
      } else {
        kernels.add(new RayKernel(move, grid));
      }
    }
    if (!shortLeaps.isEmpty()) {
      kernels.add(new LeapKernel(shortLeaps));
    }
    return kernels.toArray(new Kernel[0]);
  }

  /** Takes a piece's moves out of a list, if it has them all. */
  private static boolean take(Piece piece, List<Move> moves) {
    return moves.containsAll(piece.moves()) && moves.removeAll(piece.moves());
  }
}
