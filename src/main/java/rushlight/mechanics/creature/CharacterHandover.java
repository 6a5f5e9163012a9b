package rushlight.mechanics.creature;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.text.Message;

/** Lets the referee give a character to another seat, or take it over. */
public final class CharacterHandover {
  private static final Option REFEREE = new Option("referee", Message.of("The referee"));

  private static final Field<String> TO = Field.line("to", "To");
  static final Move<Creature> MOVE =
      Move.of(
              "character.handOn",
              Creature.KIND,
              CharacterHandover::offer,
              CharacterHandover::handOn)
          .forReferee();

  private CharacterHandover() {}

  private static List<Form> offer(Creature who, Viewer by) {
    String now = who.seat().isEmpty() ? REFEREE.value() : who.seat();
    List<Option> others = recipients(who).filter(it -> !it.value().equals(now)).toList();
    return Form.of("Hand on")
        .ask(TO.among(others))
        .in(Panel.ABOUT)
        .when(!who.isFoe() && !others.isEmpty());
  }

  private static void handOn(Step step, Creature who, Inputs inputs) {
    Option to =
        recipients(who).filter(it -> it.value().equals(inputs.get(TO))).findFirst().orElseThrow();
    step.set(who, Entity.SEAT, to.equals(REFEREE) ? "" : to.value());
    step.tell("{} now runs {}", to.label(), who);
  }

  private static Stream<Option> recipients(Creature who) {
    return Stream.concat(who.scene().seats().stream(), Stream.of(REFEREE));
  }
}
