package rushlight.library.read.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.library.read.found.Blow;
import rushlight.library.read.found.StatBlock;

/** Reads a B/X monster from its labelled values. */
final class BxBlock {
  private static final Pattern NO_ATTACK =
      Pattern.compile("(?i)none|nil|n|a|(?:\\+|all plus |(?:as|by) weapon|see |special$).*+");
  private static final Pattern DIGITS = Pattern.compile("\\d");

  private BxBlock() {}

  static Optional<StatBlock> read(Labelled text, String original) {
    List<String> warnings = new ArrayList<>();
    BxNumbers numbers = new BxNumbers(text, warnings);
    return numbers
        .terms()
        .map(
            terms -> {
              List<String> notes = new ArrayList<>();
              List<Blow> attacks = attacks(text, numbers, notes, warnings);
              notes.addAll(List.of(text.get(Label.SPECIAL), text.after()));
              if (Labelled.in(text.after()).numbers() > 1
                  || (attacks.isEmpty() && Damage.ANY.matcher(text.after()).find())) {
                warnings.add("More numbers follow its own. They are kept as text.");
              }
              if (text.values().values().stream().anyMatch(it -> !new Brackets(it).areClosed())) {
                warnings.add("A bracket is not closed, so some numbers may have been missed.");
              }
              return new StatBlock(
                  Naming.inline(text.before()), terms, attacks, notes, original, warnings);
            });
  }

  private static List<Blow> attacks(
      Labelled text, BxNumbers numbers, List<String> notes, List<String> warnings) {
    String listed = text.get(Label.ATTACKS);
    boolean labelled = text.has(Label.ATTACKS) || text.has(Label.DAMAGE);
    String damage = labelled ? text.get(Label.DAMAGE) : numbers.unlabelledDamage();
    List<Blow> routine = real(Blows.BX.read(listed, warnings), notes);
    List<Blow> damages = real(Blows.BX.read(Damage.unranged(damage), warnings), notes);
    List<Blow> attacks = Blows.named(paired(routine, damages));
    if (attacks.isEmpty() && damage.toLowerCase(Locale.ROOT).contains("weapon")) {
      attacks = List.of(new Blow("weapon", 1, "", false, ""));
    }
    for (Blow attack : attacks) {
      String words = attack.name() + " " + attack.note();
      if ((attack.dice().isEmpty() ? DIGITS : Damage.ANY).matcher(words).find()
          || DIGITS.matcher(attack.name()).find()
          || (attack.dice().isEmpty() && attack.name().equals("attack"))) {
        warnings.add(
            "Check the damage of “%s”: not all of it was read as dice.".formatted(words.strip()));
      }
    }
    return attacks;
  }

  /** Sets aside the likes of "by weapon" and "+ paralysis". */
  private static List<Blow> real(List<Blow> pieces, List<String> notes) {
    List<Blow> blows = new ArrayList<>();
    for (Blow piece : pieces) {
      if (!piece.dice().isEmpty() || !NO_ATTACK.matcher(piece.name()).matches()) {
        blows.add(piece);
      } else if (piece.name().length() > "none".length()) {
        notes.add("Damage: " + piece.name());
      }
    }
    return blows;
  }

  /**
   * Matches "2 claws, 1 bite" with "1d4 claw, 1d8 bite" by name, or with "1d4/1d4/1d8" in order.
   */
  private static List<Blow> paired(List<Blow> routine, List<Blow> damages) {
    boolean oneEach = damages.size() == routine.stream().mapToInt(Blow::times).sum();
    List<Blow> spare = new ArrayList<>(damages);
    List<Blow> attacks = new ArrayList<>();
    for (Blow attack : routine) {
      int times = oneEach ? 1 : attack.times();
      for (int made = 0; made < attack.times(); made += times) {
        Optional<Blow> damage =
            damageOf(attack, spare, routine).filter(it -> attack.dice().isEmpty());
        damage.ifPresent(spare::remove);
        Blow dealt = damage.orElse(attack);
        attacks.add(
            new Blow(attack.name(), times, dealt.dice(), attack.alternative(), dealt.note()));
      }
    }
    spare.stream().filter(it -> routine.isEmpty() || !it.dice().isEmpty()).forEach(attacks::add);
    return attacks;
  }

  private static Optional<Blow> damageOf(Blow attack, List<Blow> spare, List<Blow> routine) {
    return Stream.concat(
            spare.stream().filter(damage -> names(damage, attack)),
            spare.stream().filter(damage -> routine.stream().noneMatch(it -> names(damage, it))))
        .findFirst();
  }

  private static boolean names(Blow damage, Blow attack) {
    String words = (" " + damage.name() + " " + damage.note()).toLowerCase(Locale.ROOT);
    String noun = attack.name().toLowerCase(Locale.ROOT).replaceFirst(" \\+.*", "");
    String last = noun.substring(noun.lastIndexOf(' ') + 1);
    return last.length() >= 3 && words.contains(" " + last.substring(0, 3));
  }
}
