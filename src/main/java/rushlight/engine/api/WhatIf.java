package rushlight.engine.api;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Prompt;

/**
 * All that may come of some steps, each outcome with its exact chance. The rules themselves are
 * played, once for each way that the dice can fall, and nothing is stored. Immutable.
 */
public interface WhatIf {
  /** Where it started from, without whatever the asker may not know. */
  Scene scene();

  WhatIf after(Consumer<Step> play);

  /** Gives the default answer to each prompt that {@code next} returns, until it returns none. */
  WhatIf settling(Function<Scene, Optional<Prompt>> next);

  double chance(Predicate<Step> test);
}
