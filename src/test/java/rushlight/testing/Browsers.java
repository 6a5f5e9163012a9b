package rushlight.testing;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;

/** The browsers of one test, closed together. */
public final class Browsers implements AutoCloseable {
  private final List<Browser> open = new ArrayList<>();

  public Browser open(String name, Device device) {
    var browser = new Browser(name, device);
    open.add(browser);
    return browser;
  }

  /** Runs a task, and adds up what it cost everyone whose browser was open before it. */
  public Effort effortOf(Runnable task) {
    return Effort.of(List.copyOf(open), task);
  }

  @Override
  public void close() {
    Assertions.assertAll(open.stream().map(browser -> browser::close));
  }
}
