package rushlight.mechanics.party;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.Tone;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Ranks;
import rushlight.text.Message;

/** Who is with the party, who is away for now, and who has left it for good. */
public final class Attendance implements Part {
  private static final Field<Creature.Standing> TO =
      Field.choice("to", "To", Creature.Standing.ACTIVE);

  private static final Move<Creature> STAND =
      Move.of("muster.stand", Creature.KIND, Attendance::offer, Attendance::stand)
          .at(Move.Place.ROSTER);
  private static final Move<Creature> STRIKE_OFF =
      Move.of("muster.strikeOff", Creature.KIND, Attendance::offerStrike, Attendance::strikeOff)
          .forReferee();

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.CHARACTERS,
        "Away and retired",
        Rule.ruling(
            "Whoever is away or retired takes no part in fights, rests or awards, and draws no wage."),
        Rule.ruling(
            "Nobody slips away while they are down or owe a roll, and only the referee sends someone off in a fight."));
    rules.moves(STAND, STRIKE_OFF);
    rules.describe(Creature.KIND, Attendance::describe);
  }

  private static List<Form> offer(Creature who, Viewer by) {
    boolean held =
        who.isDown() || who.owes() || (!by.referee() && who.scene().fight().includes(who));
    if (who.isFoe() || who.isDead() || who.is(Creature.UNFINISHED) || (who.isActive() && held)) {
      return List.of();
    }
    return Stream.of(Creature.Standing.values())
        .filter(to -> to != who.get(Creature.STANDING))
        .map(to -> Form.of(label(who, to)).with(TO, to))
        .toList();
  }

  private static Message label(Creature who, Creature.Standing to) {
    return switch (to) {
      case ACTIVE -> Message.of("Rejoin");
      case AWAY -> Message.of("Mark as away");
      case RETIRED -> Message.of(who.isCharacter() ? "Retire" : "Dismiss");
    };
  }

  private static void stand(Step step, Creature who, Inputs inputs) {
    Creature.Standing to = inputs.get(TO);
    step.set(who, Creature.STANDING, to);
    step.tell(
        switch (to) {
          case ACTIVE -> Message.of("{} rejoins the party", who);
          case AWAY -> Message.of("{} is away", who);
          case RETIRED -> Message.of(who.isCharacter() ? "{} retires" : "{} is dismissed", who);
        });
    if (to == Creature.Standing.ACTIVE) {
      Ranks.fallIn(step, who);
    } else {
      Ranks.fallOut(step, who);
    }
  }

  private static List<Form> offerStrike(Creature who, Viewer by) {
    return Form.of("Strike off the roster")
        .hint("with all that they carry")
        .when(!who.isFoe() && !who.isPresent());
  }

  private static void strikeOff(Step step, Creature who, Inputs none) {
    step.tell("{} is struck off the roster", who);
    Ranks.fallOut(step, who);
    step.remove(who);
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isActive() && !who.isDead()) {
      sheet.tag(Tag.of(who.get(Creature.STANDING).label(), Tone.PLAIN, Message.NONE));
    }
  }
}
