package rushlight.engine.api;

import java.util.List;

/** Something that play, sheets and odds all ask, and whose answer any part may adjust. */
public interface Question<T> {
  /** The answer before any part has spoken. */
  T atFirst();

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
