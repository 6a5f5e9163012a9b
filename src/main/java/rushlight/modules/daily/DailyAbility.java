package rushlight.modules.daily;

import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;

/** Something that a character can do so many times a day. */
public final class DailyAbility extends Entity {
  public static final Kind<DailyAbility> KIND = new Kind<>("dailyAbility", DailyAbility::new);
  public static final Field<String> DOES = Field.line("daily.does", "What it does");
  public static final Field<Integer> A_DAY = Field.number("daily.most", "Uses a day", 1, 99);
  public static final Field<Integer> LEFT = Field.number("daily.left", "Uses left").cappedBy(A_DAY);

  private DailyAbility(Scene scene, String id) {
    super(scene, id);
  }

  /** Adds a use each day, starting today. */
  public void improve(Step step) {
    step.add(this, A_DAY, 1);
    step.add(this, LEFT, 1);
    step.tell("{} can be used {} times a day", this, get(A_DAY));
  }
}
