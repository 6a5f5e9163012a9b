package rushlight.game;

import java.util.List;
import java.util.Optional;
import rushlight.dice.BadNotation;
import rushlight.dice.TooManyWays;
import rushlight.rules.Form;
import rushlight.rules.Lists;
import rushlight.rules.Option;
import rushlight.rules.Part;
import rushlight.rules.Refusal;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.State;
import rushlight.rules.Viewer;

/** A game as it stands. Immutable: playing a command gives another. */
public record Game(Rules rules, State state, Log log) {
  public Game {
    rules = rules.in(state);
  }

  /** A game's parts, with the engine's own. */
  public static Rules rulesOf(List<Part> parts) {
    return Rules.of(Lists.plus(parts, new RealDice()));
  }

  public Scene scene() {
    return new Scene(rules, () -> state);
  }

  /**
   * The game after a command, and after all that it sets off.
   *
   * @param key made at the click, and kept on the entries so that a retry can be recognised
   * @throws Refusal if it cannot be done
   * @throws Doubt if its sender must first answer a question
   */
  public Game play(Viewer by, Command command, String key, Chance chance) {
    Play play = new Play(this, key, chance);
    try {
      play.submit(by, command);
    } catch (BadNotation bad) {
      throw new Refusal(bad.why());
    }
    return play.game();
  }

  /** The odds of a command that this seat could send now, in words, or nothing. */
  public String odds(Viewer by, Command sent) {
    try {
      Command command = Offers.admit(scene(), by, sent);
      return Offers.matching(scene(), by, command)
          .flatMap(Form::odds)
          .map(odds -> odds.apply(Branches.from(scene(), by), command.inputs()))
          .orElse("");
    } catch (Refusal notOnOffer) {
      return "";
    } catch (TooManyWays tooMany) {
      return TooManyWays.WHY;
    }
  }

  public Game seating(List<Option> players) {
    return new Game(rules, state.seating(players), log);
  }

  public Game with(Log other) {
    return new Game(rules, state, other);
  }

  /** The id of the entry that a command would change, now or once its dice are typed in. */
  public Optional<String> entryChangedBy(Command command) {
    Command meant =
        RealDice.waitingIn(scene(), command.subject()).map(Order::command).orElse(command);
    return Optional.of(meant).filter(Command::changesThePast).map(Command::subject);
  }

  /** With the state as it was just before an entry. */
  Game before(Entry entry) {
    State rewound = state;
    List<Entry> since = log.from(entry);
    for (int i = since.size() - 1; i >= 0; i--) {
      rewound = since.get(i).isApplied() ? since.get(i).effect().reverse(rewound) : rewound;
    }
    return new Game(rules, rewound, log);
  }

  /** An entry that a seat names. One that it cannot see is, to it, not there. */
  Entry entry(Order order) {
    return log.find(order.command().subject())
        .filter(entry -> entry.isSeenBy(order.by()))
        .orElseThrow(() -> new Refusal("That is too far back in the log to change."));
  }
}
