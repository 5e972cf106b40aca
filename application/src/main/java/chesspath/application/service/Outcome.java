package chesspath.application.service;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.Origin;
import chesspath.application.port.Result;
import chesspath.domain.Packed;
import chesspath.domain.Square;
import chesspath.domain.SquareList;
import chesspath.domain.route.Course;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result that a worker fills in again for each record. */
final class Outcome implements Result {
  long index;
  long line;
  @Nullable String id;
  List<Origin.Extra> extra = List.of();
  @Nullable String file;
  Status status = Status.REJECTED;
  String error = "";
  @Nullable Course course;
  long start;
  long target;
  long moves;
  SquareList path = SquareList.EMPTY;
  @Nullable BigInteger pathCount;
  List<String> omitted = List.of();

  void reject(String reason) {
    status = Status.REJECTED;
    error = reason;
  }

  @Override
  public long index() {
    return index;
  }

  @Override
  public long line() {
    return line;
  }

  @Override
  public @Nullable String id() {
    return id;
  }

  @Override
  public @Nullable String file() {
    return file;
  }

  @Override
  public Status status() {
    return status;
  }

  @Override
  public String error() {
    return error;
  }

  @Override
  public Course course() {
    return requireNonNull(course, "a rejected record has no course");
  }

  @Override
  public Square from() {
    return Packed.unpack(start);
  }

  @Override
  public Square to() {
    return Packed.unpack(target);
  }

  @Override
  public long moves() {
    return moves;
  }

  @Override
  public SquareList path() {
    return path;
  }

  @Override
  public @Nullable BigInteger pathCount() {
    return pathCount;
  }

  @Override
  public List<String> omitted() {
    return omitted;
  }

  @Override
  public List<Origin.Extra> extra() {
    return extra;
  }
}
