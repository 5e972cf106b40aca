package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.BadInput;
import chesspath.application.port.Range;
import chesspath.domain.Messages;
import chesspath.domain.Square;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Some parts of an input that come several times. A list of squares is one, too.
 *
 * @param lead the white space before the first round, which is left out if there are none
 * @param splits one for each role that it reads
 * @param isGroup whether it reads starts or targets, so that each round has queries of its own
 * @param label the placeholder
 */
record RepeatPart(
    Count count,
    Template lead,
    List<InputPart> body,
    Template separator,
    List<Split> splits,
    boolean isGroup,
    String label)
    implements InputPart {
  private static final int MOST_ROUNDS = 1 << 21;

  /** Memory follows what is there, and never the count. */
  @Override
  public void read(Reading in) throws IOException {
    long rounds = count.value(in.values()::number);
    if (rounds < 0 || rounds > MOST_ROUNDS) {
      throw new BadInput(
          in.text().line(),
          count
              + " is "
              + rounds
              + "; expected from 0 to the limit of "
              + Messages.number(MOST_ROUNDS)
              + " for "
              + label);
    }
    in.values().count((double) rounds, in.text().line());
    if (isGroup) {
      in.values().startGroup();
    }
    for (int round = 0; round < rounds; round++) {
      in.text().expect(round == 0 ? lead : separator);
      (isGroup ? in.into(in.values().newMember(in.text().nextLine())) : in).read(body);
    }
  }

  /**
   * Whether a case's board tells how many rounds it takes. If not, the count is a number of the
   * case.
   */
  boolean listsTheBoard() {
    return !isGroup && splits.stream().anyMatch(split -> split.role().isOfBoard());
  }

  /** The value that it would like the number of its count to have. */
  long wishedCount(Writing out) {
    return listsTheBoard()
        ? splits.stream().mapToLong(split -> split.shares(out).size()).max().orElse(0)
            - count.offset()
        : Math.min(out.freeNumber(count.name()), out.room() - count.offset());
  }

  @Override
  public void write(Writing out) {
    long rounds = count.value(out::number);
    Map<Role, List<List<Square>>> shares = new HashMap<>();
    splits.forEach(split -> shares.put(split.role(), split.shares(out)));
    for (int round = 0; round < rounds; round++) {
      Writing inner = out.round(round, rounds);
      for (Map.Entry<Role, List<List<Square>>> role : shares.entrySet()) {
        inner.give(
            role.getKey(), round < role.getValue().size() ? role.getValue().get(round) : List.of());
      }
      out.text.add((round == 0 ? lead : separator).toString());
      inner.write(body);
    }
  }

  @Override
  public void describe(Variety variety) {
    Range number =
        count.name().isEmpty()
            ? Range.ZERO
            : variety.limit(count.name(), new Range(0, InputLimits.SOME.most()));
    variety.repeat(
        new Range(
            Math.max(0, number.least() + count.offset()),
            Math.min(MOST_ROUNDS, number.most()) + count.offset()),
        body);
  }
}
