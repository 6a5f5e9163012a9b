package rushlight.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rushlight.dice.BadNotation;
import rushlight.rules.Doubt;
import rushlight.rules.Moment;
import rushlight.rules.Refusal;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.State;
import rushlight.rules.Viewer;

/** Plays single entries of the log again, each on a state that it is given. */
final class EntryReplayer {
  private final Rules rules;
  private final Viewer asker;
  private final boolean keepsTurns;

  /** The number of the last entry that is played on each thing, such as the answer to a prompt. */
  private final Map<String, Long> lastPlayedOn = new HashMap<>();

  /** If the entry no longer applies, it comes back dropped, and {@code refusal} may say why. */
  record Outcome(Entry entry, List<Sequel.Given> sequels, String refusal) {}

  EntryReplayer(Rules rules, List<Entry> entries, Viewer asker, boolean keepsTurns) {
    this.rules = rules;
    this.asker = asker;
    this.keepsTurns = keepsTurns;
    entries.stream()
        .filter(entry -> entry.standing() != Entry.Standing.DROPPED)
        .forEach(entry -> lastPlayedOn.put(entry.order().command().subject(), entry.number()));
  }

  /** How it would come out, with placeholders for any new dice. */
  Outcome trial(State state, Entry entry, Optional<Moment> turn) {
    return play(state, entry, turn, PlaceholderChance.cup(entry.faces()));
  }

  /** {@code turn} is where it has to leave the turn, if it moves the turn and that is to stay. */
  Outcome play(State state, Entry entry, Optional<Moment> turn, Cup cup) {
    Game game = new Game(rules, state, Log.EMPTY);
    // A secret change to a number then counts as a difference, so that no outcome betrays it.
    boolean secretEdit = entry.order().command().isEdit() && !entry.isSeenBy(asker);
    Order order = secretEdit ? entry.order().relayed() : entry.order();
    Draft step = Draft.replaying(game, order, cup, entry, turn);
    try {
      if (!keepsTurns) {
        Offers.checkTurnCame(game.scene(), order);
      }
      step.perform(Offers.readmit(game.scene(), order));
      List<Sequel.Given> sequels = finishInPlace(step, entry);
      Entry played = step.revise(entry);
      return played.isBlank() ? dropped(entry, "") : new Outcome(played, sequels, "");
    } catch (Refusal | Doubt | BadNotation refused) {
      return dropped(entry, String.valueOf(refused.getMessage()));
    }
  }

  /** An undone entry, with the effect of whatever its move leaves in its place. */
  Entry withdrawn(State state, Entry entry) {
    Game game = new Game(rules, state, Log.EMPTY);
    Draft step = new Draft(game, entry.order(), PlaceholderChance.cup(List.of()));
    Offers.withdraw(step, entry.order().command());
    return entry.withEffect(step.writes.effect());
  }

  /**
   * No entry can be put into the middle of the log. So a save that rolls itself and is owed for the
   * first time becomes part of this entry, as does a move that put itself off until then.
   *
   * @return the sequels that can wait until the replay is over
   */
  private List<Sequel.Given> finishInPlace(Draft step, Entry entry) {
    boolean putOff = step.isBlank();
    List<Sequel.Given> later = new ArrayList<>();
    for (int i = 0; i < step.sequels().size(); i++) {
      Sequel.checkRest(i);
      Sequel sequel = step.sequels().get(i);
      if (sequel instanceof Sequel.Settling it
          && isUnanswered(step.scene(), it.promptId(), entry)) {
        step.play(sequel.in(step.scene()));
      } else if (sequel instanceof Sequel.Given given) {
        if (putOff && given.command().move().equals(entry.order().command().move())) {
          step.play(given.command());
        } else {
          later.add(given);
        }
      }
    }
    return later;
  }

  private boolean isUnanswered(Scene scene, String promptId, Entry after) {
    return lastPlayedOn.getOrDefault(promptId, 0L) <= after.number()
        && scene.find(promptId).isPresent();
  }

  private static Outcome dropped(Entry entry, String refusal) {
    return new Outcome(entry.now(Entry.Standing.DROPPED), List.of(), refusal);
  }
}
