package rushlight.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;

/**
 * Looks at a database from between the writes of some long work, where another table's would go.
 */
public final class Watch {
  private Watch() {}

  /** What each look saw, until the work was done. */
  public static <T> List<T> during(Database database, Supplier<?> work, Function<Handle, T> look) {
    var done = HeldWriter.inBackground(work);
    List<T> seen = new ArrayList<>();
    while (!done.isDone()) {
      seen.add(database.write(look));
    }
    done.join();
    return seen;
  }

  public static Function<Handle, Integer> rows(String table) {
    return handle -> handle.select("select count(*) from " + table).mapTo(int.class).one();
  }
}
