package rushlight.forecast;

import java.util.List;
import java.util.Optional;
import rushlight.game.Chance;
import rushlight.game.Command;
import rushlight.game.Game;
import rushlight.game.Log;
import rushlight.game.Rehearsal;
import rushlight.rules.Creature;
import rushlight.rules.Entity;
import rushlight.rules.Fight;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Party;
import rushlight.rules.Prompt;
import rushlight.rules.Refusal;
import rushlight.rules.Step;
import rushlight.rules.fight.Aim;
import rushlight.rules.fight.Initiative;
import rushlight.rules.prep.Encounter;
import rushlight.rules.prep.Staging;
import rushlight.rules.table.Characters;
import rushlight.rules.table.Vitals;

/** The party and its foes, ready to fight again and again. Not safe for more than one thread. */
public final class Matchup {
  /** A fight that lasts longer is left undecided. */
  public static final int MOST_ROUNDS = 50;

  private final Setting setting;
  private final Optional<Command> opening;
  private final Rehearsal ready;
  private final List<Creature> characters;

  /**
   * Sets the stage on a copy of the game.
   *
   * @param foes a prepared encounter, or the fight for those who are on the table
   * @throws Refusal if the setting makes no sense, or there is nobody to fight
   */
  public Matchup(Game game, Entity foes, Setting setting, Chance chance) {
    this.setting = setting;
    this.opening = opening(foes);
    Game changed = game.with(Log.EMPTY);
    for (Knob knob : Knob.all(foes)) {
      changed = knob.turn(changed, setting.valueOf(knob), chance);
    }
    ready = new Rehearsal(changed, chance);
    if (foes instanceof Encounter encounter) {
      Refusal.unless(!encounter.bands().isEmpty(), "This encounter has no foes in it yet.");
      clearTheTable();
    }
    List<Creature> members = ready.scene().party().members();
    characters = members.stream().filter(Creature::isCharacter).toList();
    Refusal.unless(
        members.stream().anyMatch(who -> who.canAct() && !who.is(Creature.HANGS_BACK)),
        "Nobody in the party can fight.");
    ready.arrange(this::muster);
  }

  /** Plays one fight. {@code pause} is run between actions, and may throw to give it up. */
  public Outcome fight(Runnable pause) {
    Rehearsal table = ready.fork();
    if (setting.party() == Readiness.NEWLY_ROLLED) {
      Command roll =
          new Command(Characters.CREATE, Party.KIND.name(), Inputs.of(Characters.AT_RANDOM, true));
      characters.forEach(each -> table.play(roll));
    }
    opening.ifPresent(table::play);
    return new Skirmish(table, setting.morale()).play(pause);
  }

  /** A fight that is on goes on from where it stands. */
  private static Optional<Command> opening(Entity foes) {
    Move<?> move = foes instanceof Encounter ? Staging.FIGHT : Initiative.START;
    return foes instanceof Fight fight && fight.isOn()
        ? Optional.empty()
        : Optional.of(new Command(move.id(), foes.id(), Inputs.NONE));
  }

  private void clearTheTable() {
    Fight fight = ready.scene().fight();
    if (fight.isOn()) {
      ready.play(Initiative.END, fight, Inputs.NONE);
    }
    ready.arrange(step -> fight.foes().forEach(step::remove));
  }

  private void muster(Step step) {
    step.set(step.scene().fight(), Aim.AMBUSH_ROUNDS, MOST_ROUNDS);
    if (setting.party() == Readiness.AT_FULL_HP) {
      step.scene().party().members().forEach(who -> Vitals.restore(step, who));
    } else if (setting.party() == Readiness.NEWLY_ROLLED) {
      characters.forEach(who -> step.set(who, Creature.STANDING, Creature.Standing.RETIRED));
      characters.stream()
          .flatMap(who -> who.in(step.scene()).held(Prompt.KIND).stream())
          .forEach(step::remove);
    }
  }
}
