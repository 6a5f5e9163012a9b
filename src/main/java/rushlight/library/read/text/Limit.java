package rushlight.library.read.text;

import com.google.errorprone.annotations.CompileTimeConstant;
import rushlight.engine.api.Refusal;

/** How much a paste may hold. */
public enum Limit {
  SIZE(500_000, "A paste can have {, number} characters at most."),
  BYTES(2_000_000, "A file can have {, number} bytes at most."),
  LINES(20_000, "A paste can have {, number} lines at most."),
  LINE(10_000, "A line can have {, number} characters at most."),
  COLUMNS(100, "A row can have {, number} columns at most."),
  ROWS(2_000, "A table can have {, number} rows at most."),
  DEPTH(50, "JSON can have {, number} levels of nesting at most.");

  private final int most;
  @CompileTimeConstant private final String pattern;

  Limit(int most, @CompileTimeConstant String pattern) {
    this.most = most;
    this.pattern = pattern;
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
    return new Refusal(pattern, most);
  }
}
