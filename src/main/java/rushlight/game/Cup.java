package rushlight.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.dice.Die;
import rushlight.dice.Faces;
import rushlight.rules.Creature;
import rushlight.rules.Entity;
import rushlight.rules.Group;

/** The dice of one step. It names each, reuses a face that is already known and rolls the rest. */
final class Cup {
  private final Chance chance;
  private final boolean asks;
  private final Map<String, Face> known = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final List<Face> cast = new ArrayList<>();

  /** A cup that {@code asks} stops for seats that roll real dice; another rolls for them. */
  Cup(Chance chance, List<Face> known, boolean asks) {
    this.chance = chance;
    this.asks = asks;
    known.forEach(face -> this.known.put(face.name(), face));
  }

  /** A fresh cup that knows these faces as well as its own. */
  Cup knowing(List<Face> more) {
    return new Cup(chance, Stream.concat(more.stream(), known.values().stream()).toList(), asks);
  }

  /** A roller's faces. {@code hand} is the seat that would type them in, if any. */
  Faces faces(Entity roller, String what, Optional<String> hand) {
    return (count, sides) -> {
      List<Face> blanks =
          IntStream.range(0, count)
              .mapToObj(i -> name(roller.id() + "/" + what))
              .map(name -> new Face(name, sides, 0, Side.of(roller), false, false))
              .toList();
      String whose = roller instanceof Creature || roller instanceof Group ? roller + ": " : "";
      return fill(blanks, whose + what, hand).stream()
          .map(face -> new Die(face.name(), sides, face.value(), false))
          .toList();
    };
  }

  /** Gives each die, which has no face yet, the one that it is known to have or a new one. */
  List<Face> fill(List<Face> blanks, String what, Optional<String> hand) {
    List<Face> missing = blanks.stream().filter(blank -> knownFace(blank).isEmpty()).toList();
    if (asks && hand.isPresent() && !missing.isEmpty()) {
      throw new DiceWanted(hand.get(), what, missing, List.copyOf(known.values()));
    }
    return blanks.stream().map(blank -> keep(blank, chance::face)).toList();
  }

  int draw(String what, int among) {
    Face blank = new Face(name("draw/" + what), among, 0, Side.PARTY, false, false);
    return keep(blank, chance::draw).value();
  }

  boolean wasRerolled(String name) {
    return cast.stream().anyMatch(face -> face.name().equals(name) && face.rerolled());
  }

  List<Face> cast() {
    return List.copyOf(cast);
  }

  private Face keep(Face blank, IntUnaryOperator roll) {
    Face face =
        knownFace(blank).orElseGet(() -> blank.showing(roll.applyAsInt(blank.sides()), false));
    known.put(face.name(), face);
    cast.add(face);
    return face;
  }

  private Optional<Face> knownFace(Face blank) {
    return Optional.ofNullable(known.get(blank.name())).filter(it -> it.sides() == blank.sides());
  }

  private String name(String prefix) {
    return prefix + "#" + (counts.merge(prefix, 1, Integer::sum) - 1);
  }
}
