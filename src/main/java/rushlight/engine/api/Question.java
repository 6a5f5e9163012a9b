package rushlight.engine.api;

import java.util.List;
import rushlight.engine.state.Scene;

/**
 * A derived value, such as armour, that any part may adjust. Play, sheets and odds all ask the same
 * question, so they cannot disagree.
 */
public interface Question<T> {
  /** The answer before any part has adjusted it. */
  T atFirst();

  /**
   * A question whose answer anyone at the table can see, though it is worked out from secrets, such
   * as a foe's health in words. A player's scene passes it on to the whole scene. The answer must
   * hold no {@code Entity}, through which the whole scene could be read.
   */
  interface Observable<T> extends Question<T> {
    /** The same question, about the same things in the whole scene. */
    Question<T> in(Scene whole);
  }

  interface YesOrNo extends Question<Boolean> {
    @Override
    default Boolean atFirst() {
      return false;
    }
  }

  interface HowMany extends Question<Integer> {
    @Override
    default Integer atFirst() {
      return 0;
    }
  }

  interface Which<T> extends Question<List<T>> {
    @Override
    default List<T> atFirst() {
      return List.of();
    }
  }
}
