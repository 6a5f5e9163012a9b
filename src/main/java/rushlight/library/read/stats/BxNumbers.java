package rushlight.library.read.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import rushlight.library.read.found.Ac;
import rushlight.library.read.found.BxStats;
import rushlight.library.read.found.Hd;
import rushlight.text.Message;

/** Reads the values of a B/X stat line or block, and warns of any that are ambiguous. */
final class BxNumbers {
  private static final Pattern AC =
      Pattern.compile(
          "(?i)(-?\\d{1,2}+)(?!d\\d|\\d)(?: ?\\[(-?\\d{1,2})])?(?: ?\\(?(asc|desc)\\p{L}*+\\)?)?");
  private static final Pattern OTHER =
      Pattern.compile("(?i)^ ?(?:[-/,] ?-?\\d|(?:or|to) -?\\d|\\.\\d)");
  private static final Pattern LEADING =
      Pattern.compile("^([-+]?\\d{1,3}(?:[,. ]\\d{3})?\\d{0,3})(?!d?\\d)");
  private static final Pattern HP =
      Pattern.compile("(?i)\\((\\d{1,3}) ?hp\\)|\\(hp:? ?(\\d{1,3})\\)");
  private static final Pattern HP_OF_EACH =
      Pattern.compile("\\d{1,3}(?:, ?\\d{1,3}(?![\\dd])){1,50}+");
  private static final Pattern BONUS = Pattern.compile("[(\\[]([-+]\\d{1,2})[)\\]]");
  private static final Pattern FEET = Pattern.compile("(?<![d\\d])(\\d{1,3})(?!\\d) ?(['’′]|ft)?");
  private static final Pattern FIVE_SAVES =
      Pattern.compile(
          "(?i)D ?(\\d\\d?),? ?W ?(\\d\\d?),? ?P ?(\\d\\d?),? ?B ?(\\d\\d?),? ?S ?(\\d\\d?)");
  private static final Pattern SAVES_AS =
      Pattern.compile("(?i)^(?:(nh|nm|normal)|[-\\p{L}]{1,12}:? ?(\\d{1,2})(?!\\d))");
  private static final Pattern BARE_SAVE = Pattern.compile("(?i)(?<=\\S) [FDHTCEM]\\d{1,2}$");
  private static final int HIGHEST_MORALE = 12;

  private final LabelledText text;
  private final List<Message> warnings;

  BxNumbers(LabelledText text, List<Message> warnings) {
    this.text = text;
    this.warnings = warnings;
  }

  Optional<BxStats> stats() {
    return HitDiceText.read(text.get(Label.HD), warnings)
        .map(
            hd ->
                new BxStats(
                    sized(hd),
                    hp(),
                    ac(),
                    attackBonus(),
                    speed(),
                    saves(),
                    savesAs(),
                    morale(),
                    number(Label.XP, Message.of("XP"))));
  }

  /** Some authors put the damage and the save after the AC, with no labels. */
  String unlabelledDamage() {
    return BARE_SAVE.matcher(afterAc()).replaceFirst("").strip();
  }

  private String afterAc() {
    Matcher ac = AC.matcher(value(acLabel()));
    return ac.lookingAt() ? value(acLabel()).substring(ac.end()) : "";
  }

  private Label acLabel() {
    return text.has(Label.AC) ? Label.AC : Label.AAC;
  }

  private String value(Label label) {
    return text.get(label).replaceAll("[−–—]|--", "-");
  }

  private Optional<Ac> ac() {
    Matcher ac = AC.matcher(value(acLabel()));
    if (!ac.lookingAt()) {
      warnings.add(Message.of("It has no armour class as a number, so it counts as unarmoured."));
      return Optional.empty();
    }
    if (OTHER.matcher(afterAc()).find()) {
      varies(Message.of("AC"), acLabel());
    }
    int written = Integer.parseInt(ac.group(1));
    return Optional.of(new Ac(written, order(ac, written)));
  }

  private Optional<Ac.Order> order(Matcher ac, int written) {
    boolean ascending = acLabel() == Label.AAC || "asc".equalsIgnoreCase(ac.group(3));
    if (ac.group(2) != null) {
      int other = Integer.parseInt(ac.group(2));
      ascending = other < written;
      if (written + other != Ac.BOTH_WAYS) {
        warnings.add(
            Message.of("The two numbers of AC {} disagree. The first was taken.", ac.group()));
      }
    }
    boolean marked = ac.group(2) != null || ac.group(3) != null || text.has(Label.AAC);
    return Optional.of(ascending ? Ac.Order.ASCENDING : Ac.Order.DESCENDING).filter(it -> marked);
  }

  /** "HD 1 HP 1d6" has a smaller die. */
  private Hd sized(Hd hd) {
    return HitDiceText.read(text.get(Label.HP), new ArrayList<>())
        .filter(
            hp -> hp.count() == hd.count() && Damage.ANY.matcher(text.get(Label.HP)).lookingAt())
        .map(hp -> new Hd(hd.count(), hp.sides(), hd.bonus(), hd.stars(), hd.half()))
        .orElse(hd);
  }

  private OptionalInt hp() {
    Matcher each = HP_OF_EACH.matcher(text.get(Label.HP));
    if (each.lookingAt()) {
      warnings.add(
          Message.of("It has HP for each of several (“{}”). Set those by hand.", each.group()));
    }
    return either(first(HP, text.get(Label.HD)), first(LEADING, text.get(Label.HP)));
  }

  private OptionalInt attackBonus() {
    OptionalInt thac0 = first(LEADING, value(Label.THAC0));
    return thac0.isPresent()
        ? OptionalInt.of(Ac.BOTH_WAYS - thac0.getAsInt())
        : either(
            number(Label.BONUS, Message.of("bonus")),
            first(BONUS, value(Label.THAC0) + value(Label.HD)));
  }

  /** "MV 12" is in tens of feet, and Basic Fantasy's lone "40'" is feet a round. */
  private OptionalInt speed() {
    String written = text.has(Label.MOVE) ? text.get(Label.MOVE) : text.get(Label.HD);
    boolean byTheRound =
        text.has(Label.DAMAGE)
            && text.has(Label.ATTACKS)
            && first(LEADING, text.get(Label.AC)).orElse(0) > 9
            && text.has(Label.SAVES);
    return FEET.matcher(written)
        .results()
        .filter(it -> text.has(Label.MOVE) || it.group(2) != null)
        .mapToInt(
            it -> {
              int number = Integer.parseInt(it.group(1));
              if (it.group(2) == null) {
                return number <= 60 && !written.contains("(") ? number * 10 : number;
              }
              return byTheRound ? number * 3 : number;
            })
        .findFirst();
  }

  private List<Integer> saves() {
    Matcher five = FIVE_SAVES.matcher(text.get(Label.SAVES));
    return five.find()
        ? IntStream.rangeClosed(1, 5).mapToObj(i -> Integer.valueOf(five.group(i))).toList()
        : List.of();
  }

  private OptionalInt savesAs() {
    Matcher bare = BARE_SAVE.matcher(afterAc());
    String written = text.has(Label.SAVES) || !bare.find() ? text.get(Label.SAVES) : bare.group();
    Matcher level = SAVES_AS.matcher(written.strip());
    if (!saves().isEmpty() || !level.find()) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(level.group(1) != null ? 0 : Integer.parseInt(level.group(2)));
  }

  private OptionalInt morale() {
    OptionalInt morale = number(Label.MORALE, Message.of("morale"));
    if (morale.orElse(2) < 2 || morale.orElse(2) > HIGHEST_MORALE) {
      warnings.add(Message.of("Morale runs from 2 to 12, and this is {}.", morale.getAsInt()));
    }
    return morale;
  }

  private OptionalInt number(Label label, Message name) {
    Matcher number = LEADING.matcher(value(label));

    if (!number.find() && text.has(label)) {
      warnings.add(Message.of("Its {} is not a number (“{}”).", name, text.get(label)));
    } else if (text.has(label) && OTHER.matcher(value(label).substring(number.end())).find()) {
      varies(name, label);
    }
    return first(LEADING, value(label));
  }

  private void varies(Message name, Label label) {
    warnings.add(
        Message.of("Its {} varies (“{}”). The first number was taken.", name, text.get(label)));
  }

  private static OptionalInt first(Pattern pattern, String written) {
    return pattern
        .matcher(written)
        .results()
        .map(it -> it.group(it.group(1) == null ? 2 : 1))
        .mapToInt(digits -> Integer.parseInt(digits.replaceAll("[,. ]", "")))
        .findFirst();
  }

  private static OptionalInt either(OptionalInt first, OptionalInt second) {
    return first.isPresent() ? first : second;
  }
}
