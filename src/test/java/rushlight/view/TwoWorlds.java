package rushlight.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Command;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Face;
import rushlight.engine.run.Game;
import rushlight.engine.run.RandomSource;
import rushlight.engine.state.Entity;
import rushlight.engine.state.State;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Group;
import rushlight.testing.Playtest;

/** Two campaigns that get the same commands and dice, of which one also has secrets. */
final class TwoWorlds {
  static final Pattern ID = Pattern.compile("\\bx[0-9a-z]{7,10}\\b");

  private final Set<String> secretThings = new HashSet<>();
  private Game plain;
  private Game secretive;
  private int commands;

  /** The game after a command, and the refusal if it was refused. */
  private record Outcome(Game game, String refusal) {}

  TwoWorlds(Game game) {
    plain = game;
    secretive = game;
  }

  Game plain() {
    return plain;
  }

  Game secretive() {
    return secretive;
  }

  /** Hides a foe in one world, unless one is already waiting there. */
  void hideFoe(String monster) {
    if (secretive.scene().fight().foes().stream().noneMatch(foe -> isSecret(foe) && foe.isUp())) {
      playInSecret(Secrets.hiddenFoe(monster));
    }
  }

  /** Plays a referee's command in the secretive world alone. */
  void playInSecret(Command command) {
    State before = secretive.state();
    RandomSource dice = RandomSource.of(new Random(- ++commands));
    secretive = secretive.play(Playtest.REFEREE, command, "secret" + commands, dice);
    secretive.state().changedSince(before).stream()
        .filter(id -> before.values(id).isEmpty())
        .forEach(secretThings::add);
  }

  /**
   * Plays a command of the plain world's in both, and gives each world's refusal or "". One that
   * only one world takes is played in neither.
   */
  List<String> play(Viewer by, Command command) {
    commands++;
    Outcome here = attempt(plain, by, command, Set.of());
    Outcome there = attemptSecretive(by, translated(command));
    if (here.refusal.equals(there.refusal)) {
      plain = here.game;
      secretive = there.game;
    }
    return List.of(here.refusal, there.refusal);
  }

  /** The hidden foe's own dice are found one by one, and taken out of the shared sequence. */
  private Outcome attemptSecretive(Viewer by, Command command) {
    Set<Integer> apart = new HashSet<>();
    while (true) {
      Outcome outcome = attempt(secretive, by, command, apart);
      List<Face> faces = newFaces(secretive, outcome.game);
      Optional<Integer> next =
          IntStream.range(0, faces.size())
              .filter(i -> isSecretDie(faces.get(i)) && !apart.contains(i))
              .boxed()
              .findFirst();
      if (next.isEmpty()) {
        return outcome;
      }
      apart.add(next.get());
    }
  }

  private Outcome attempt(Game game, Viewer by, Command command, Set<Integer> apart) {
    try {
      return new Outcome(game.play(by, command, "key" + commands, dice(apart)), "");
    } catch (Refusal refusal) {
      return new Outcome(game, refusal.why().toString());
    } catch (ConfirmationNeeded doubt) {
      Inputs answered = doubt.answered(command.inputs(), doubt.answers().get(0));
      return attempt(game, by, new Command(command.move(), command.subject(), answered), apart);
    }
  }

  private RandomSource dice(Set<Integer> apart) {
    RandomSource shared = RandomSource.of(new Random(new Random(commands).nextLong()));
    RandomSource own = RandomSource.of(new Random(31L * commands * commands));
    return new RandomSource() {
      private int rolled;
      private int seeds;

      @Override
      public int face(int sides) {
        return (apart.contains(rolled++) ? own : shared).face(sides);
      }

      @Override
      public String seed() {
        return commands + "." + seeds++;
      }
    };
  }

  private static List<Face> newFaces(Game before, Game after) {
    Set<String> old = new HashSet<>();
    before
        .log()
        .entries()
        .forEach(
            entry -> entry.faces().forEach(face -> old.add(entry.order().seed() + face.name())));
    return after.log().entries().stream()
        .flatMap(
            entry ->
                entry.faces().stream().filter(face -> old.add(entry.order().seed() + face.name())))
        .toList();
  }

  /** The same command, with the other world's ids and turn number. */
  private Command translated(Command command) {
    Map<String, String> theirs = new HashMap<>();
    places(secretive).forEach((id, place) -> theirs.put(place, id));
    Map<String, String> places = places(plain);
    Map<String, String> typed = new HashMap<>(command.inputs().typed());
    typed.put("", command.subject());
    typed.replaceAll(
        (key, text) ->
            ID.matcher(text)
                .replaceAll(id -> theirs.getOrDefault(places.get(id.group()), id.group())));
    typed.computeIfPresent(
        Fight.TURN.key(), (key, turn) -> secretive.scene().fight().get(Fight.TURN).toString());
    String subject = typed.remove("");
    return new Command(command.move(), subject, new Inputs(typed));
  }

  /**
   * For each id, a name that is the same in both worlds, such as "item Sword of creature Ash#1".
   */
  private Map<String, String> places(Game game) {
    Map<String, String> places = new HashMap<>();
    Map<String, Integer> seen = new HashMap<>();
    Stream<String> kinds =
        game.state().things().keySet().stream()
            .map(id -> game.scene().find(id).orElseThrow().kind())
            .distinct();
    for (Entity thing :
        kinds
            .<Entity>flatMap(kind -> game.scene().all(game.rules().kind(kind)).stream())
            .toList()) {
      String place =
          thing.kind() + " " + thing.title() + " of " + thing.holder().map(Entity::title);
      if (!isSecret(thing)) {
        places.put(thing.id(), place + "#" + seen.merge(place, 1, Integer::sum));
      }
    }
    for (Entry entry : game.log().entries()) {
      String place = entry.key() + " " + entry.order().command().move();
      String numbered = place + "#" + seen.merge(place, 1, Integer::sum);
      places.put(entry.id(), numbered);
      List<Face> faces = new ArrayList<>(entry.faces());
      faces.removeIf(this::isSecretDie);
      faces.forEach(face -> places.put(entry.idOf(face), numbered + " die " + faces.indexOf(face)));
    }
    return places;
  }

  private boolean isSecret(Entity thing) {
    return thing instanceof Group group
        ? group.members().stream().allMatch(this::isSecret)
        : secretThings.contains(thing.id()) || thing.holder().filter(this::isSecret).isPresent();
  }

  private boolean isSecretDie(Face face) {
    return secretThings.stream().anyMatch(face.name()::startsWith);
  }
}
