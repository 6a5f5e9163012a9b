package rushlight.engine.run;

import java.util.List;
import java.util.Optional;
import rushlight.dice.BadNotation;
import rushlight.dice.TooManyWays;
import rushlight.engine.api.Form;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.engine.state.State;
import rushlight.engine.state.Viewer;
import rushlight.text.Message;

/** A game's rules, state and recent log. Immutable: playing a command returns a new one. */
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
   * @throws ConfirmationNeeded if its sender must first answer a question
   */
  public Game play(Viewer by, Command command, String key, RandomSource random) {
    CommandRunner runner = new CommandRunner(this, key, random);
    try {
      runner.submit(by, command);
    } catch (BadNotation bad) {
      throw new Refusal(bad.why());
    }
    return runner.game();
  }

  /** The odds of a command that this seat could send now, in words, or nothing. */
  public Message odds(Viewer by, Command sent) {
    try {
      Command command = CommandChecks.admit(scene(), by, sent);
      return CommandChecks.matching(scene(), by, command)
          .flatMap(Form::odds)
          .map(odds -> odds.apply(OutcomeTree.from(scene(), by), command.inputs()))
          .orElse(Message.NONE);
    } catch (Refusal notOnOffer) {
      return Message.NONE;
    } catch (TooManyWays tooMany) {
      return tooMany.why();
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
        RealDice.waitingIn(scene(), command.subject()).map(IssuedCommand::command).orElse(command);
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

  /** The entry that a command names. One that its sender cannot see is refused as if absent. */
  Entry entry(IssuedCommand order) {
    return log.find(order.command().subject())
        .filter(entry -> entry.isSeenBy(order.by()))
        .orElseThrow(() -> new Refusal("That is too far back in the log to change."));
  }
}
