package rushlight.library.read.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.library.read.found.FoundAttack;
import rushlight.library.read.found.StatBlock;
import rushlight.text.Message;

/** Reads a B/X monster from its labelled values. */
final class BxBlock {
  private static final Pattern NO_ATTACK =
      Pattern.compile("(?i)none|nil|n|a|(?:\\+|all plus |(?:as|by) weapon|see |special$).*+");
  private static final Pattern DIGITS = Pattern.compile("\\d");

  private BxBlock() {}

  static Optional<StatBlock> read(LabelledText text, String original) {
    List<Message> warnings = new ArrayList<>();
    BxNumbers numbers = new BxNumbers(text, warnings);
    return numbers
        .stats()
        .map(
            stats -> {
              List<String> notes = new ArrayList<>();
              List<FoundAttack> attacks = attacks(text, numbers, notes, warnings);
              notes.addAll(List.of(text.get(Label.SPECIAL), text.after()));
              if (LabelledText.in(text.after()).numbers() > 1
                  || (attacks.isEmpty() && Damage.ANY.matcher(text.after()).find())) {
                warnings.add(Message.of("More numbers follow its own. They are kept as text."));
              }
              if (text.values().values().stream().anyMatch(it -> !new Brackets(it).areClosed())) {
                warnings.add(
                    Message.of("A bracket is not closed, so some numbers may have been missed."));
              }
              return new StatBlock(
                  MonsterNames.inline(text.before()), stats, attacks, notes, original, warnings);
            });
  }

  private static List<FoundAttack> attacks(
      LabelledText text, BxNumbers numbers, List<String> notes, List<Message> warnings) {
    String listed = text.get(Label.ATTACKS);
    boolean labelled = text.has(Label.ATTACKS) || text.has(Label.DAMAGE);
    String damage = labelled ? text.get(Label.DAMAGE) : numbers.unlabelledDamage();
    List<FoundAttack> routine = real(AttackReader.BX.read(listed, warnings), notes);
    List<FoundAttack> damages =
        real(AttackReader.BX.read(Damage.unranged(damage), warnings), notes);
    List<FoundAttack> attacks = AttackReader.named(paired(routine, damages));
    if (attacks.isEmpty() && damage.toLowerCase(Locale.ROOT).contains("weapon")) {
      attacks = List.of(new FoundAttack("weapon", 1, "", false, ""));
    }
    for (FoundAttack attack : attacks) {
      String words = attack.name() + " " + attack.note();
      if ((attack.dice().isEmpty() ? DIGITS : Damage.ANY).matcher(words).find()
          || DIGITS.matcher(attack.name()).find()
          || (attack.dice().isEmpty() && attack.name().equals("attack"))) {
        warnings.add(
            Message.of("Check the damage of “{}”: not all of it was read as dice.", words.strip()));
      }
    }
    return attacks;
  }

  /** Sets aside the likes of "by weapon" and "+ paralysis". */
  private static List<FoundAttack> real(List<FoundAttack> pieces, List<String> notes) {
    List<FoundAttack> attacks = new ArrayList<>();
    for (FoundAttack piece : pieces) {
      if (!piece.dice().isEmpty() || !NO_ATTACK.matcher(piece.name()).matches()) {
        attacks.add(piece);
      } else if (piece.name().length() > "none".length()) {
        notes.add("Damage: " + piece.name());
      }
    }
    return attacks;
  }

  /**
   * Matches "2 claws, 1 bite" with "1d4 claw, 1d8 bite" by name, or with "1d4/1d4/1d8" in order.
   */
  private static List<FoundAttack> paired(List<FoundAttack> routine, List<FoundAttack> damages) {
    boolean oneEach = damages.size() == routine.stream().mapToInt(FoundAttack::times).sum();
    List<FoundAttack> spare = new ArrayList<>(damages);
    List<FoundAttack> attacks = new ArrayList<>();
    for (FoundAttack attack : routine) {
      int times = oneEach ? 1 : attack.times();
      for (int made = 0; made < attack.times(); made += times) {
        Optional<FoundAttack> damage =
            damageOf(attack, spare, routine).filter(it -> attack.dice().isEmpty());
        damage.ifPresent(spare::remove);
        FoundAttack dealt = damage.orElse(attack);
        attacks.add(
            new FoundAttack(
                attack.name(), times, dealt.dice(), attack.alternative(), dealt.note()));
      }
    }
    spare.stream().filter(it -> routine.isEmpty() || !it.dice().isEmpty()).forEach(attacks::add);
    return attacks;
  }

  private static Optional<FoundAttack> damageOf(
      FoundAttack attack, List<FoundAttack> spare, List<FoundAttack> routine) {
    return Stream.concat(
            spare.stream().filter(damage -> names(damage, attack)),
            spare.stream().filter(damage -> routine.stream().noneMatch(it -> names(damage, it))))
        .findFirst();
  }

  private static boolean names(FoundAttack damage, FoundAttack attack) {
    String words = (" " + damage.name() + " " + damage.note()).toLowerCase(Locale.ROOT);
    String noun = attack.name().toLowerCase(Locale.ROOT).replaceFirst(" \\+.*", "");
    String last = noun.substring(noun.lastIndexOf(' ') + 1);
    return last.length() >= 3 && words.contains(" " + last.substring(0, 3));
  }
}
