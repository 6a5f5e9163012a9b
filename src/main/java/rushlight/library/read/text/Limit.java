package rushlight.library.read.text;

import java.util.Locale;
import rushlight.engine.api.Refusal;
import rushlight.text.Message;

/** How much a paste may hold. */
public enum Limit {
  SIZE(500_000, "A paste", "characters"),
  BYTES(2_000_000, "A file", "bytes"),
  LINES(20_000, "A paste", "lines"),
  LINE(10_000, "A line", "characters"),
  COLUMNS(100, "A row", "columns"),
  ROWS(2_000, "A table", "rows"),
  DEPTH(50, "JSON", "levels of nesting");

  private final int most;
  private final String whole;
  private final String parts;

  Limit(int most, String whole, String parts) {
    this.most = most;
    this.whole = whole;
    this.parts = parts;
  }

  public int most() {
    return most;
  }

  public void check(long amount) {
    if (amount > most) {
      throw refusal();
    }
  }

  public Refusal refusal() {
    return new Refusal(
        Message.todo(String.format(Locale.UK, "%s can have %,d %s at most.", whole, most, parts)));
  }
}
