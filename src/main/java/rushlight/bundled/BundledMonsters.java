package rushlight.bundled;

import java.util.List;
import rushlight.mechanics.monster.Bestiary;
import rushlight.mechanics.monster.Monster;

/** The monsters that come with every game. */
public final class BundledMonsters {
  public static final List<Monster> ALL =
      new DataFile("common/monsters.csv")
          .rows(MonsterRow.class).stream().map(MonsterRow::monster).toList();

  public static final Bestiary BESTIARY = new Bestiary(ALL);

  private BundledMonsters() {}
}
