package rushlight.testing;

import java.util.List;

/** What a task has cost the people who did it. */
public record Effort(int clicks, int fields, int pageLoads) {
  public static final Effort NONE = new Effort(0, 0, 0);
  static final Effort CLICK = new Effort(1, 0, 0);
  static final Effort FIELD = new Effort(0, 1, 0);
  static final Effort PAGE_LOAD = new Effort(0, 0, 1);

  /** Runs a task, and adds up what it cost in these browsers. */
  public static Effort of(List<Browser> browsers, Runnable task) {
    Effort before = soFar(browsers);
    task.run();
    Effort after = soFar(browsers);
    return new Effort(
        after.clicks - before.clicks,
        after.fields - before.fields,
        after.pageLoads - before.pageLoads);
  }

  private static Effort soFar(List<Browser> browsers) {
    return browsers.stream().map(Browser::effort).reduce(NONE, Effort::plus);
  }

  public Effort plus(Effort more) {
    return new Effort(clicks + more.clicks, fields + more.fields, pageLoads + more.pageLoads);
  }
}
