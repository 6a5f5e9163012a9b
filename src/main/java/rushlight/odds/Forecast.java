package rushlight.odds;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.engine.api.Refusal;
import rushlight.engine.state.Entity;
import rushlight.forecast.Matchup;
import rushlight.forecast.Setting;
import rushlight.forecast.Snapshot;
import rushlight.forecast.Tally;
import rushlight.text.Message;

/**
 * Fights one encounter under each setting in turn, for a fixed time. Any thread may read its
 * progress.
 */
final class Forecast implements Runnable {
  static final Duration TIME = Duration.ofSeconds(3);

  /** By then the margin is within one point. */
  private static final int ENOUGH_FIGHTS = 10_000;

  private static final long NANOS_BETWEEN_YIELDS = 500_000;
  private static final Logger LOG = LoggerFactory.getLogger(Forecast.class);

  final String encounter;
  final List<Setting> settings;
  final Snapshot snapshot;
  private final ForecastThrottle throttle;
  private volatile Progress progress;
  private volatile boolean abandoned;
  private List<Matchup> matchups;
  private long began;
  private long yielded;

  /** How far it has got, with a tally for each setting, and why it stopped short, if it did. */
  record Progress(List<Tally> tallies, int percent, Message problem) {
    boolean isDone() {
      return percent == 100;
    }
  }

  private static final class TimeUp extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  Forecast(
      Entity encounter, List<Setting> settings, List<Matchup> matchups, ForecastThrottle throttle) {
    this.throttle = throttle;
    this.encounter = encounter.id();
    this.snapshot = Snapshot.of(encounter);
    this.settings = settings;
    this.matchups = matchups;
    this.progress = new Progress(Collections.nCopies(settings.size(), Tally.NONE), 0, Message.NONE);
  }

  Progress progress() {
    return progress;
  }

  void abandon() {
    abandoned = true;
  }

  @Override
  public void run() {
    began = System.nanoTime();
    Message problem = Message.NONE;
    try {
      for (int fights = 0; fights < ENOUGH_FIGHTS; fights++) {
        fightEach(100 * fights / ENOUGH_FIGHTS);
      }
    } catch (TimeUp up) {
      problem =
          progress.tallies.get(0).fights() > 0
              ? Message.NONE
              : Message.of("No fight was over in the time allowed. Try again, or with fewer foes.");
    } catch (Refusal refusal) {
      problem =
          Message.of("The forecast stopped, because a rule refused to go on. {}", refusal.why());
    } catch (RuntimeException fault) {
      LOG.error("A forecast failed", fault);
      problem = Message.of("The forecast went wrong. The server's log has the details.");
    }
    // The results are kept for a while, but need not keep the game with them.
    matchups = List.of();
    progress = new Progress(progress.tallies, 100, problem);
  }

  private void fightEach(int percentOfFights) {
    List<Tally> tallies =
        IntStream.range(0, matchups.size())
            .mapToObj(
                i -> progress.tallies.get(i).plus(matchups.get(i).fight(this::yieldToCommands)))
            .toList();
    long percentOfTime = 100 * (System.nanoTime() - began) / TIME.toNanos();
    progress =
        new Progress(
            tallies, (int) Math.min(99, Math.max(percentOfFights, percentOfTime)), Message.NONE);
    yieldToCommands();
  }

  private void yieldToCommands() {
    long now = System.nanoTime();
    if (abandoned || now - began > TIME.toNanos()) {
      throw new TimeUp();
    }
    if (now - yielded > NANOS_BETWEEN_YIELDS) {
      throttle.yieldToCommands();
      yielded = System.nanoTime();
    }
  }
}
