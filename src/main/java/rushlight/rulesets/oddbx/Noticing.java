package rushlight.rulesets.oddbx;

import java.util.List;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;

/** The referee's secret roll for what dwarves and elves notice without looking. */
final class Noticing implements Part {
  private static final int NOTICES_UP_TO = 2;

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.CHARACTERS,
        "Keen senses",
        Rule.author(
            "A dwarf or an elf has a 1 in 3 chance to notice a secret door, a trap or a slanted floor in passing."),
        Rule.ruling("The referee rolls a d6 for each in secret, and 1 or 2 notices."));
    rules.moves(
        Move.of(
                "oddbx.notice",
                Party.KIND,
                (party, by) ->
                    Form.of("Keen senses")
                        .when(!party.scene().fight().isOn() && !watchful(party).isEmpty()),
                Noticing::roll)
            .at(Move.Place.PARTY));
  }

  private static List<Creature> watchful(Party party) {
    return party.members().stream()
        .filter(who -> who.canAct() && Gift.NOTICING.isHeldBy(who))
        .toList();
  }

  private static void roll(Step step, Party party, Inputs inputs) {
    for (Creature who : watchful(party)) {
      // Rolled as the party, so that a player who uses real dice is not asked for the secret roll.
      Roll roll = step.roll(party, "noticing", Dice.d(6));
      step.tell(
          LogText.of(
                  roll.total() <= NOTICES_UP_TO ? "{} {} notices it" : "{} {} notices nothing",
                  who,
                  roll)
              .secretIf(true));
    }
  }
}
