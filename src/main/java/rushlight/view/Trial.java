package rushlight.view;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rushlight.game.Chance;
import rushlight.game.Command;
import rushlight.game.Game;
import rushlight.game.Log;
import rushlight.rules.Creature;
import rushlight.rules.Fight;
import rushlight.rules.Inputs;
import rushlight.rules.Item;
import rushlight.rules.Panel;
import rushlight.rules.Refusal;
import rushlight.rules.State;
import rushlight.rules.Viewer;
import rushlight.rules.fight.Monster;
import rushlight.rules.fight.MonsterText;
import rushlight.rules.prep.Bringing;

/**
 * Shows what a game makes of a monster, by bringing one to an empty table with the same options.
 */
public final class Trial {
  private static final Room NOWHERE = new Room("", "", List.of(), Set.of());
  private static final Set<Panel.Layout> FIGURES = Set.of(Panel.Layout.GAUGES, Panel.Layout.BOXES);

  private final Game empty;

  /** Falls just under and just over the middle in turn, so that hit dice come to their average. */
  private static final class Average implements Chance {
    private int rolled;

    @Override
    public int face(int sides) {
      return (sides + 1 + rolled++ % 2) / 2;
    }

    @Override
    public String seed() {
      return "trial";
    }
  }

  public Trial(Game game) {
    String options = game.scene().options().id();
    empty =
        new Game(game.rules(), State.of(Map.of(options, game.state().values(options))), Log.EMPTY);
  }

  public MonsterView of(Monster monster) {
    var bring =
        new Command(
            Bringing.BRING, Fight.KIND.name(), MonsterText.attach(Inputs.NONE, List.of(monster)));
    try {
      Game game = empty.play(Viewer.TABLE, bring, "", new Average());
      return view(monster, new Sight(new Memory(game, NOWHERE), Viewer.TABLE));
    } catch (Refusal refusal) {
      return new MonsterView(
          monster.name(),
          "",
          List.of(),
          List.of(),
          List.of("This game cannot use it. " + refusal.why()));
    }
  }

  private static MonsterView view(Monster monster, Sight sight) {
    Creature foe = sight.scene().all(Creature.KIND).get(0);
    List<MonsterView.Figure> figures =
        sight.memory().sheet(foe).boxes().entrySet().stream()
            .filter(box -> FIGURES.contains(box.getKey().layout()))
            .sorted(Comparator.comparingInt(box -> box.getKey().rank()))
            .flatMap(box -> box.getValue().stats().stream())
            .map(stat -> sight.stat(foe, stat, false, List.of()))
            .map(stat -> new MonsterView.Figure(stat.label(), stat.value().text()))
            .toList();
    List<String> attacks = foe.items().stream().map(Trial::attack).toList();
    return new MonsterView(
        monster.name(),
        monster.odd().isPresent() ? "" : hitDice(monster),
        figures,
        attacks,
        monster.notes());
  }

  private static String attack(Item item) {
    String damage = item.dice().equals("0") ? "" : " " + item.damage();
    return (item.is(Item.IN_USE) ? "" : "or ")
        + item.name()
        + damage
        + (item.is(Item.BLAST) ? " blast" : "");
  }

  private static String hitDice(Monster monster) {
    if (monster.hitDice() == 0 || (monster.hitDice() == 1 && monster.hitDie() <= 4)) {
      return "HD ½";
    }
    return "HD "
        + monster.hitDice()
        + (monster.bonusHp() == 0 ? "" : "%+d".formatted(monster.bonusHp()));
  }
}
