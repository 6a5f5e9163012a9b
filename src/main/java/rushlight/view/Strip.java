package rushlight.view;

import java.util.List;
import java.util.stream.Stream;
import rushlight.rules.Creature;
import rushlight.rules.Fight;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Prompt;

/** What needs a seat's attention now. */
final class Strip {
  private Strip() {}

  static Region of(Sight sight) {
    Fight fight = sight.scene().fight();
    List<Creature> own = sight.own().stream().filter(Creature::isInPlay).toList();
    List<Prompt> prompts =
        sight.scene().all(Prompt.KIND).stream()
            .filter(it -> sight.by().runs(it) && !it.isDormant())
            .toList();
    boolean myTurn = (sight.by().referee() ? fight.foes() : own).stream().anyMatch(fight::waitsFor);
    boolean owes =
        prompts.stream()
            .anyMatch(it -> it.holdsUp() && sight.by().referee() == it.seat().isEmpty());
    String turn = fight.isOn() ? Marker.of(fight, sight.by()).heading() : "";
    return Region.of(
        "strip",
        "play/strip",
        new StripView(
            own.stream()
                .filter(who -> who.isCharacter() || fight.includes(who))
                .flatMap(who -> vital(sight, who))
                .toList(),
            myTurn && !sight.by().referee() ? "Your turn" : turn,
            myTurn || owes,
            prompts.stream().map(prompt -> owed(sight, prompt)).toList(),
            sight.forms(sight.scene().party(), Move.Place.OWED)));
  }

  private static Stream<StripView.Vital> vital(Sight sight, Creature who) {
    return sight.carded(who, Panel.VITALS::equals, false).stream()
        .limit(1)
        .map(health -> new StripView.Vital(who.name(), health));
  }

  private static StripView.Owed owed(Sight sight, Prompt prompt) {
    return new StripView.Owed(
        prompt.id(),
        prompt.bearer().map(Creature::name).orElse(""),
        prompt.name(),
        sight.offered(prompt, any -> true).map(Sight.Offered::view).toList());
  }
}
