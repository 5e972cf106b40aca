package chesspath.domain.tiles;

import chesspath.domain.Move;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes one move of any kind: a ride, a lame leap or a long one.
 *
 * <p>A ride stops at a square that an earlier level reached, because that square's own ride goes at
 * least as far and is no later. So each square is passed once, however long the lines are.
 */
final class Ray implements Kernel {
  private final Shift[] hops;
  private final int rounds;

  /** The part of a ride within one tile, for a move that can cross a tile in one go. */
  private final @Nullable Shift glide;

  /** For a lame move, the squares that it can land on, as far as its leg goes. */
  private final long @Nullable [] unblocked;

  Ray(Move move, TileGrid grid) {
    long longestSide = Math.max(grid.box.width(), grid.box.height());
    boolean glides =
        !move.isLame() && move.range() > 1 && (long) move.range() * move.leap() >= longestSide;
    List<Shift> leaving = new ArrayList<>();
    Shift within = null;
    for (Shift part : Shift.of(move.dx(), move.dy(), grid.stride)) {
      if (glides && part.offset() == 0) {
        within = part;
      } else {
        leaving.add(part);
      }
    }
    hops = leaving.toArray(new Shift[0]);
    glide = within;
    rounds = move.range();
    unblocked =
        move.isLame() ? shifted(grid, move.dx() - move.legX(), move.dy() - move.legY()) : null;
  }

  private static long[] shifted(TileGrid grid, int dx, int dy) {
    long[] shifted = new long[grid.size];
    for (Shift part : Shift.of(dx, dy, grid.stride)) {
      for (int tile = 0; tile < grid.size; tile++) {
        if (grid.empty[tile] != 0) {
          shifted[tile + part.offset()] |= part.apply(grid.empty[tile]);
        }
      }
    }
    return shifted;
  }

  @Override
  public void spread(Wave wave) {
    TileList riders = wave.frontier;
    if (glide != null) {
      glide(glide, wave, riders, wave.scratch[1]);
      riders = wave.scratch[1];
    }
    for (int round = 0; round < rounds && riders.size > 0; round++) {
      TileList landed = wave.scratch[round & 1];
      landed.size = 0;
      for (Shift hop : hops) {
        hop(hop, wave, riders, landed);
      }
      if (glide != null) {
        glide(glide, wave, landed, landed);
      } else {
        wave.reachAll(landed);
      }
      riders = landed;
    }
  }

  private void hop(Shift hop, Wave wave, TileList riders, TileList landed) {
    landed.reserve(landed.size + riders.size);
    int size = landed.size;
    for (int i = 0; i < riders.size; i++) {
      int tile = riders.tiles[i] + hop.offset();
      long bits = hop.apply(riders.bits[i]) & wave.unseen(tile);
      if (unblocked != null) {
        bits &= unblocked[tile];
      }
      landed.tiles[size] = tile;
      landed.bits[size] = bits;
      size += TileList.any(bits);
    }
    landed.size = size;
  }

  /** Rides 1, 2 and 4 leaps within each tile, which covers the 7 that can fit. */
  private static void glide(Shift step, Wave wave, TileList riders, TileList ridden) {
    ridden.reserve(riders.size);
    int rotation = step.rotation();
    int count = wave.reachedCount;
    for (int i = 0; i < riders.size; i++) {
      int tile = riders.tiles[i];
      long bits = riders.bits[i];
      long free = wave.unseen(tile) & step.mask();
      bits |= free & Long.rotateLeft(bits, rotation);
      free &= Long.rotateLeft(free, rotation);
      bits |= free & Long.rotateLeft(bits, 2 * rotation);
      free &= Long.rotateLeft(free, 2 * rotation);
      bits |= free & Long.rotateLeft(bits, 4 * rotation);
      count = wave.reach(count, tile, bits);
      ridden.tiles[i] = tile;
      ridden.bits[i] = bits;
    }
    ridden.size = riders.size;
    wave.reachedCount = count;
  }
}
