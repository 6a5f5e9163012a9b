package rushlight.hosting;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Jobs that run soon after the start and then hourly. Each knows whether it is due. */
public final class ScheduledJobs implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ScheduledJobs.class);

  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "scheduled-jobs"));
  private final List<Runnable> jobs;

  @SuppressWarnings("FutureReturnValueIgnored") // Each job's failure is logged.
  public ScheduledJobs(Runnable... jobs) {
    this.jobs = List.of(jobs);
    thread.scheduleWithFixedDelay(this::run, 5, 60, TimeUnit.MINUTES);
  }

  public void run() {
    jobs.forEach(ScheduledJobs::attempt);
  }

  /** Runs a job in the background, ahead of its hour. */
  public void runSoon(Runnable job) {
    thread.execute(() -> attempt(job));
  }

  private static void attempt(Runnable job) {
    try {
      job.run();
    } catch (RuntimeException e) {
      LOG.error("A scheduled job failed, and will be tried again in an hour: {}", e.getMessage());
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
