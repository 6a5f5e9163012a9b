package rushlight.view.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import rushlight.engine.api.Move;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Words;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Group;
import rushlight.mechanics.combat.Attack;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.combat.Ranks;
import rushlight.view.FormView;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;

/** The fight as one seat sees it: its groups in order, and a line for each fighter. */
public final class FightLines {
  private static final int BESIDE_THE_HEADING = 2;

  private final SeatViewBuilder sight;
  private final Fight fight;
  private final TurnMarker marker;

  /** The player's character who attacks when a foe is tapped. */
  private final Optional<Creature> actor;

  public FightLines(SeatViewBuilder sight) {
    this.sight = sight;
    this.fight = sight.scene().fight();
    this.marker = TurnMarker.of(fight, sight.by());
    this.actor = sight.own().stream().filter(who -> fight.waitsFor(who) && !who.owes()).findFirst();
  }

  public Region region() {
    List<FormView> turn = new ArrayList<>(sight.forms(fight, Move.Place.TURN));
    List<FormView> own =
        actor
            .or(() -> sight.own().stream().filter(fight::hasActed).findFirst())
            .map(who -> sight.forms(who, Move.Place.TURN))
            .orElse(List.of());
    own.stream().limit(BESIDE_THE_HEADING).forEach(turn::add);
    FightView view =
        new FightView(
            fight.isOn() ? marker.heading() : "Between fights",
            advice(),
            turn,
            own.stream().skip(BESIDE_THE_HEADING).toList(),
            sight.keep("fight forms", () -> sight.forms(fight, Move.Place.FIGHT)),
            fight.isOn(),
            sight.by().referee() && fight.foes().stream().anyMatch(Creature::isUp));
    List<Region> parts = new ArrayList<>(Lists.each(marker.groups(), this::group));
    if (sight.by().referee() && !fight.isOn()) {
      parts.addAll(new BetweenFights(sight).cards());
    }
    return new Region("fight", "play/fight", view, parts);
  }

  private String advice() {
    List<Creature> foes = sight.by().seen(fight.foes());
    if (!fight.isOn() && sight.by().referee() && sight.scene().party().present().isEmpty()) {
      return "Gather a party first. Then add foes below, and start the fight.";
    }
    if (!fight.isOn() && sight.by().referee()) {
      return foes.isEmpty()
          ? "Add foes for a fight, or explore a turn at a time."
          : "Start when you are ready.";
    }
    if (!fight.isOn()) {
      return "When a fight starts, it shows here.";
    }
    if (marker.active().isEmpty()) {
      return "Waiting to see who acts first.";
    }
    if (foes.stream().noneMatch(Creature::isUp)) {
      return "No foe is left standing.";
    }
    String next = marker.next().map(group -> "Next: " + group).orElse("");
    return actor.map(who -> who + ": tap a foe to attack it.").orElse((lead() + next).strip());
  }

  private String lead() {
    if (!sight.by().referee()) {
      return "";
    }
    return marker.active().orElseThrow().members().stream().anyMatch(Creature::isFoe)
        ? "Give each a target, then Resolve. "
        : "Players tap a foe, or you choose for them. ";
  }

  private Region group(Group group) {
    boolean active = marker.active().filter(group::equals).isPresent();
    List<Creature> members = sight.by().seen(group.members());
    GroupView view =
        new GroupView(
            group.name(),
            group.is(Group.ROLLED) ? group.get(Group.INITIATIVE).toString() : "",
            active,
            members.stream().noneMatch(Creature::isFoe),
            sight.forms(group, Move.Place.LINE));
    List<Region> lines = members.stream().map(who -> line(who, active)).toList();
    return new Region("group-" + group.id(), "play/group", view, lines);
  }

  private Region line(Creature who, boolean active) {
    String id = "line-" + who.id();
    Optional<Creature> attacker = actor.filter(it -> !Ranks.sideOf(it).equals(Ranks.sideOf(who)));
    Supplier<Region> line =
        () ->
            Region.of(id, "play/fighter", view(who, active, attacker.flatMap(it -> tap(it, who))));
    String what = id + active + (marker.round() == 1) + attacker.map(Creature::id).orElse("");
    return attacker.isPresent() || sight.by().runs(who)
        ? sight.keep(what, line)
        : sight.share(what, line);
  }

  private Optional<FormView> tap(Creature attacker, Creature target) {
    Map<String, FormView> taps =
        sight.keep(
            "taps " + attacker.id(),
            () ->
                sight
                    .offered(attacker, Attacks.TAP::equals)
                    .collect(
                        Collectors.toUnmodifiableMap(
                            SeatViewBuilder.Offered::beside, SeatViewBuilder.Offered::view)));
    return Optional.ofNullable(taps.get(target.id()));
  }

  private FighterView view(Creature who, boolean active, Optional<FormView> tap) {
    boolean numbers = who.isFoe() && sight.by().reads(who);
    return new FighterView(
        sight.opens(who) ? who.id() : null,
        who.name(),
        state(who, active),
        who.isFoe() && who.isUp() && !numbers ? who.ask(new Creature.Health(who)).todo() : "",
        numbers ? sight.carded(who, any -> true, true) : List.of(),
        numbers ? weapon(who) : "",
        intent(who),
        who.isFoe() ? sight.tags(who) : List.of(),
        tap.orElse(null),
        who.isFoe() || fight.waitsFor(who) ? sight.forms(who, Move.Place.LINE) : List.of());
  }

  private String state(Creature who, boolean active) {
    if (!who.isUp()) {
      return "out";
    }
    if (!active || !fight.isReady(who)) {
      return "idle";
    }
    return fight.waitsFor(who) ? "waiting" : "done";
  }

  private static String weapon(Creature who) {
    return Attacks.readied(who).stream()
        .map(item -> item + " " + item.damage())
        .collect(joining(", "));
  }

  private String intent(Creature who) {
    if (marker.round() == 1 && who.is(Fight.CAUGHT_OUT)) {
      return "loses round 1";
    }
    if (!fight.hasActed(who)) {
      return "";
    }
    List<Creature> targets =
        Attack.declared(sight.scene()).stream()
            .filter(attack -> attack.attacker().equals(who))
            .map(Attack::target)
            .filter(sight.by()::sees)
            .distinct()
            .toList();
    return targets.isEmpty() ? "" : "attacks " + Words.list(targets);
  }
}
