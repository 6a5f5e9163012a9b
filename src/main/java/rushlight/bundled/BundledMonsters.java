package rushlight.bundled;

import java.util.ArrayList;
import java.util.List;
import rushlight.mechanics.monster.Bestiary;
import rushlight.mechanics.monster.Monster;

/** The monsters that come with every game. */
public final class BundledMonsters {
  public static final List<Monster> ALL = load(new DataFile("common/abilities.csv"));

  public static final Bestiary BESTIARY = new Bestiary(ALL);

  private BundledMonsters() {}

  /** A note that no monster uses has a misspelt ability or monster, and is refused. */
  static List<Monster> load(DataFile abilities) {
    List<AbilityNote> all = abilities.rows(AbilityNote.class);
    List<AbilityNote> unused = new ArrayList<>(all);
    List<Monster> monsters = new ArrayList<>();
    for (MonsterRow row : new DataFile("common/monsters.csv").rows(MonsterRow.class)) {
      List<AbilityNote> notes = AbilityNote.of(row, all);
      unused.removeAll(notes);
      monsters.add(row.monster(notes));
    }
    if (!unused.isEmpty()) {
      throw new IllegalStateException("No monster uses " + unused);
    }
    return List.copyOf(monsters);
  }
}
