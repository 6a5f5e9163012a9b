package rushlight.view;

import java.util.List;
import rushlight.engine.api.Question;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;

/** Which of a foe's tags can anyone see, such as "Asleep" or "Fled"? */
record VisibleTags(Entity thing) implements Question.Observable<List<Tag>> {
  @Override
  public VisibleTags in(Scene whole) {
    return new VisibleTags(whole.find(thing.id()).orElseThrow());
  }

  @Override
  public List<Tag> atFirst() {
    return Lists.those(
        thing.scene().rules().describe(thing).tags(), tag -> tag.seen() == Tag.Seen.BY_ALL);
  }
}
