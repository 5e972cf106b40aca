package chesspath.domain.internal.tiles;

import chesspath.domain.Move;
import java.util.ArrayList;
import java.util.List;

/** Makes some of a piece's moves from every square of a search's frontier. */
interface Kernel {
  /** Hands the squares reached to {@link TileBfs#reach}. */
  void spread(TileBfs bfs);

  /** Kernels that together make all the given moves. */
  static Kernel[] of(List<Move> moves, TileGrid grid) {
    List<Kernel> kernels = new ArrayList<>();
    List<Move> shortLeaps = new ArrayList<>();
    for (Move move : moves) {
      if (LeapKernel.suits(move, grid)) {
        shortLeaps.add(move);
      } else {
        kernels.add(new RayKernel(move, grid));
      }
    }
    if (!shortLeaps.isEmpty()) {
      kernels.add(new LeapKernel(shortLeaps, grid));
    }
    return kernels.toArray(new Kernel[0]);
  }
}
