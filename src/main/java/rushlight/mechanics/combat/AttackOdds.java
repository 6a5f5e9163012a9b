package rushlight.mechanics.combat;

import java.util.List;
import java.util.Optional;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Step;
import rushlight.engine.api.WhatIf;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.creature.Vitals;
import rushlight.text.Message;

/** The chance that one creature's attack hurts its target, and that it takes them out of action. */
public record AttackOdds(double hurts, double drops) {
  /** The form with these odds, for a seat that may read the numbers of one of the enemies. */
  static Form on(Form form, Creature who, Viewer by) {
    boolean knows = by.referee() || Ranks.enemiesOf(who).stream().anyMatch(by::reads);
    return knows ? form.odds((whatIf, inputs) -> words(whatIf, who, by, inputs)) : form;
  }

  /** The attack is declared and rolled by the game's own parts, with no ally joining in. */
  static AttackOdds of(WhatIf whatIf, Creature who, Inputs inputs) {
    Creature target = inputs.thing(Attack.TARGET, Creature.KIND, whatIf.scene());
    WhatIf struck =
        whatIf.after(
            step -> {
              step.scene().all(Attack.KIND).forEach(step::remove);
              target.in(step.scene()).held(Prompt.KIND).forEach(step::remove);
              Attacks.declare(step, who.in(step.scene()), inputs);
            });
    // Attacks that are rolled separately are simulated separately, which keeps the outcome tree
    // small.
    int atOnce = who.ask(new Strikes.Together()) ? Integer.MAX_VALUE : 1;
    while (struck.chance(step -> !Strikes.on(target.in(step.scene())).toList().isEmpty()) > 0) {
      struck =
          struck
              .after(step -> strike(step, target.in(step.scene()), atOnce))
              .settling(
                  scene ->
                      owed(target.in(scene))
                          .filter(it -> it.get(Prompt.OWED) == Prompt.Owed.CHOICE));
    }
    return new AttackOdds(
        struck.chance(step -> isHurt(target, target.in(step.scene()))),
        struck
            .settling(scene -> owed(target.in(scene)))
            .chance(step -> !target.in(step.scene()).canAct()));
  }

  private static Message words(WhatIf whatIf, Creature who, Viewer by, Inputs inputs) {
    return who.scene()
        .find(Creature.KIND, inputs.get(Attack.TARGET))
        .filter(target -> by.reads(target) && target.canAct() && who.canAct())
        .map(target -> of(whatIf, who, inputs).against(target))
        .orElse(Message.NONE);
  }

  private Message against(Creature target) {
    return Message.of(
        "{} to hurt {}, {} to drop", LogText.percent(hurts), target, LogText.percent(drops));
  }

  private static void strike(Step step, Creature target, int atOnce) {
    List<Attack> attacks = Strikes.on(target).limit(atOnce).toList();
    if (!target.canAct()) {
      attacks.forEach(step::remove);
    } else if (!attacks.isEmpty()) {
      Strikes.resolve(step, target, attacks);
    }
  }

  /**
   * Damage to a creature at 0 HP changes no HP, so it is detected by the save that it calls for.
   */
  private static boolean isHurt(Creature before, Creature after) {
    return after.get(Vitals.HP) < before.get(Vitals.HP) || after.owes() || !after.canAct();
  }

  private static Optional<Prompt> owed(Creature target) {
    return target.held(Prompt.KIND).stream()
        .filter(it -> it.holdsUp() && target.canAct())
        .findFirst();
  }
}
