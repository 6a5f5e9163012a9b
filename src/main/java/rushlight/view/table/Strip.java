package rushlight.view.table;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Move;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Prompt;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;

/** What needs a seat's attention now. */
public final class Strip {
  private Strip() {}

  public static Region of(SeatViewBuilder sight) {
    Fight fight = sight.scene().fight();
    List<Creature> own = sight.own().stream().filter(Creature::isInPlay).toList();
    List<Prompt> prompts = prompts(sight);
    boolean myTurn = (sight.by().referee() ? fight.foes() : own).stream().anyMatch(fight::waitsFor);
    boolean owes =
        prompts.stream()
            .anyMatch(it -> it.holdsUp() && sight.by().referee() == it.seat().isEmpty());
    String turn = fight.isOn() ? TurnMarker.of(fight, sight.by()).heading() : "";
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

  /** A roll whose real dice are being typed in is shown once, as the pad for those dice. */
  private static List<Prompt> prompts(SeatViewBuilder sight) {
    List<Prompt> own =
        Lists.those(sight.scene().all(Prompt.KIND), it -> sight.by().runs(it) && !it.isDormant());
    // The referee can still roll for a player who is slow to type.
    List<String> beingTyped =
        own.stream()
            .filter(pad -> pad.seat().equals(sight.by().ownSeat()))
            .map(pad -> pad.get(Prompt.ROLLS_FOR))
            .toList();
    return Lists.those(own, prompt -> !beingTyped.contains(prompt.id()));
  }

  private static Stream<StripView.Vital> vital(SeatViewBuilder sight, Creature who) {
    return sight.carded(who, Panel.VITALS::equals, false).stream()
        .limit(1)
        .map(health -> new StripView.Vital(who.name(), health));
  }

  private static StripView.Owed owed(SeatViewBuilder sight, Prompt prompt) {
    return new StripView.Owed(
        prompt.id(),
        prompt.bearer().map(Creature::name).orElse(""),
        prompt.name(),
        sight.offered(prompt, any -> true).map(SeatViewBuilder.Offered::view).toList());
  }
}
