package rushlight.engine.run;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import rushlight.dice.Forks;
import rushlight.dice.TooManyWays;
import rushlight.engine.api.Step;
import rushlight.engine.api.WhatIf;
import rushlight.engine.state.Scene;
import rushlight.engine.state.State;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Prompt;

/** Plays steps for every possible roll, and merges the branches that reach the same state. */
public final class OutcomeTree implements WhatIf {
  /** Enough for a monster with many attacks, in some tens of milliseconds. */
  private static final int MOST_RUNS = 8_000;

  private final Scene origin;
  private final List<Branch> branches;
  private final int depth;
  private int runs;

  /** {@code written} holds each thing that has been written since the origin, as it now is. */
  private record Branch(State state, Map<String, Object> written, double chance) {
    Branch after(UnloggedStep step, double odds) {
      Map<String, Object> all = new HashMap<>(written);
      step.writer.touched().forEach(id -> all.put(id, Map.copyOf(step.state().values(id))));
      return new Branch(step.state(), all, chance * odds);
    }

    Branch or(Branch alike) {
      return new Branch(state, written, chance + alike.chance);
    }
  }

  private OutcomeTree(Scene origin, List<Branch> branches, int depth, int runs) {
    this.origin = origin;
    this.branches = branches;
    this.depth = depth;
    this.runs = runs;
  }

  /** Starts from as much of a scene as this seat knows. */
  public static WhatIf from(Scene scene, Viewer by) {
    return new OutcomeTree(
        scene.knownTo(by), List.of(new Branch(scene.state(), Map.of(), 1)), 0, 0);
  }

  @Override
  public Scene scene() {
    return origin;
  }

  @Override
  public OutcomeTree after(Consumer<Step> play) {
    return next(play::accept);
  }

  @Override
  public WhatIf settling(Function<Scene, Optional<Prompt>> next) {
    if (branches.stream().allMatch(branch -> next.apply(origin.over(branch::state)).isEmpty())) {
      return this;
    }
    return next(step ->
            next.apply(step.scene())
                .ifPresent(
                    prompt -> step.play(new FollowUp.Settling(prompt.id()).in(step.scene()))))
        .settling(next);
  }

  @Override
  public double chance(Predicate<Step> test) {
    double[] sum = {0};
    for (Branch branch : branches) {
      Forks.explore(
          forks -> test.test(step(branch, forks)),
          (passed, chance) -> sum[0] += passed ? branch.chance * chance : 0);
    }
    return sum[0];
  }

  private OutcomeTree next(Consumer<UnloggedStep> play) {
    Map<Object, Branch> reached = new LinkedHashMap<>();
    for (Branch branch : branches) {
      Forks.explore(
          forks -> {
            UnloggedStep step = step(branch, forks);
            play.accept(step);
            step.finish();
            return step;
          },
          (step, chance) -> {
            Branch next = branch.after(step, chance);
            reached.merge(next.written, next, Branch::or);
          });
    }
    return new OutcomeTree(origin, List.copyOf(reached.values()), depth + 1, runs);
  }

  private UnloggedStep step(Branch branch, Forks forks) {
    if (++runs > MOST_RUNS) {
      throw new TooManyWays();
    }
    return new UnloggedStep(origin.over(branch::state), depth, forks::roll, among -> 1);
  }
}
