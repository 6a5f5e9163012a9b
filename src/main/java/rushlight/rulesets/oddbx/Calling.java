package rushlight.rulesets.oddbx;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import rushlight.bundled.BxTables;
import rushlight.dice.Dice;
import rushlight.engine.api.Option;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;
import rushlight.mechanics.gear.Gear;
import rushlight.modules.bx.BxClass;
import rushlight.modules.bx.ClassTable;

/** The seven classes. */
enum Calling implements Labelled {
  FIGHTER(Licence.ANY_WEAPON, Licence.ANY_ARMOUR, "any arms, masters weapons"),
  DWARF(Licence.NOTHING_TALL, Licence.ANY_ARMOUR, "masters weapons, hardy, keen senses"),
  CLERIC(Licence.BLUNT, Licence.ANY_ARMOUR, "turns undead, spells from level 2, blunt weapons"),
  MAGIC_USER(Licence.KNIVES, Licence.NO_ARMOUR, "spells, a dagger and no armour"),
  THIEF(Licence.ANY_WEAPON, Licence.LEATHER, "eight skills, quick to act, leather armour"),
  ELF(Licence.ANY_WEAPON, Licence.ANY_ARMOUR, "spells even in armour, keen senses"),
  HALFLING(Licence.NOTHING_TALL, Licence.FITTED, "small, nimble, hardy, a good shot");

  static final Field<String> FIELD =
      Field.line("oddbx.class", "Class")
          .among(Stream.of(values()).map(it -> new Option(it.name(), it.label())).toList())
          .refereeOnly();

  @SuppressWarnings("ImmutableEnumChecker") // ClassTable is immutable.
  private final ClassTable table = BxTables.table(BxClass.valueOf(name()));

  private final Licence weapons;
  private final Licence armour;
  private final String pitch;

  Calling(Licence weapons, Licence armour, String pitch) {
    this.weapons = weapons;
    this.armour = armour;
    this.pitch = pitch;
  }

  static Optional<Calling> of(Creature who) {
    return Optional.of(who.get(FIELD)).filter(name -> !name.isEmpty()).map(Calling::valueOf);
  }

  List<Gift> gifts() {
    return switch (this) {
      case FIGHTER -> List.of(Gift.MASTERY);
      case DWARF -> List.of(Gift.MASTERY, Gift.INFRAVISION, Gift.NOTICING, Gift.HARDY);
      case CLERIC -> List.of(Gift.TURNING, Gift.PRAYERS);
      case MAGIC_USER -> List.of(Gift.ARCANA);
      case THIEF -> List.of(Gift.QUICK, Gift.THIEVERY);
      case ELF -> List.of(Gift.ARCANA, Gift.INFRAVISION, Gift.NOTICING, Gift.GHOUL_PROOF);
      case HALFLING -> List.of(Gift.SMALL, Gift.NIMBLE, Gift.HARDY, Gift.GOOD_SHOT, Gift.HIDING);
    };
  }

  String noun() {
    return label().todo().toLowerCase(Locale.ROOT);
  }

  ClassTable table() {
    return table;
  }

  Dice hitDie() {
    return Dice.d(table().hitDie());
  }

  String arms() {
    return weapons.words() + "; " + armour.words();
  }

  /** One line for a player who is choosing. */
  String summary() {
    return hitDie() + " HP, " + pitch;
  }

  /** The limit that this gear breaks, if any. */
  Optional<Licence> brokenBy(Gear gear) {
    return Stream.concat(
            Lists.when(gear.isWeapon(), () -> weapons).stream(),
            Lists.when(gear.armour() > 0, () -> armour).stream())
        .filter(licence -> !licence.covers(gear.qualities()))
        .findFirst();
  }
}
