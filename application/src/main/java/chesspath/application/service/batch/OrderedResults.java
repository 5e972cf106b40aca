package chesspath.application.service.batch;

import chesspath.application.port.FileFailure;
import chesspath.application.service.answer.Answerer;
import chesspath.application.service.answer.Details;
import chesspath.application.service.answer.MutableResult;
import chesspath.application.service.answer.RouterCache;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Answers the records of an input in parallel, and hands on a result of its own for each, in order.
 */
public final class OrderedResults implements Pipeline.Stages<OrderedResults.Batch> {
  /** Some records, and their results since the last delivery. */
  public static final class Batch {
    private final QueryBatch queries = new QueryBatch();
    private final List<MutableResult> results = new ArrayList<>();
    private long firstIndex;
  }

  private final OpenInput input;
  private final RouterCache routers;
  private final Details details;
  private final Consumer<? super MutableResult> consumer;
  private long nextIndex;

  public OrderedResults(
      OpenInput input,
      RouterCache routers,
      Details details,
      Consumer<? super MutableResult> consumer) {
    this.input = input;
    this.routers = routers;
    this.details = details;
    this.consumer = consumer;
  }

  @Override
  public Batch newBatch(Consumer<Batch> deliverEarly) {
    return new Batch();
  }

  @Override
  public boolean fill(Batch batch, int wanted) {
    if (input.hasEnded()) {
      return false;
    }
    FileFailure failure = input.fill(batch.queries, wanted);
    if (failure != null) {
      throw failure;
    }
    routers.expect(input.progress().expectedRecords(), batch.queries.plainShare());
    batch.firstIndex = nextIndex;
    nextIndex += batch.queries.size();
    return true;
  }

  @Override
  public Consumer<Batch> newWorker(Consumer<Batch> deliverEarly) {
    Answerer answerer = new Answerer(routers, details);
    return batch -> {
      answerer.beforeLongPath(() -> deliverEarly.accept(batch));
      long squares = 0;
      for (int at = 0; at < batch.queries.size(); at++) {
        MutableResult result = new MutableResult();
        result.place(batch.firstIndex + at, null);
        batch.queries.answer(at, answerer, result);
        batch.results.add(result);
        squares += result.path().size();
        if (squares > Answerer.LONG_PATH) {
          deliverEarly.accept(batch);
          squares = 0;
        }
      }
    };
  }

  @Override
  public boolean deliver(Batch batch) {
    batch.results.forEach(consumer);
    batch.results.clear();
    return true;
  }
}
