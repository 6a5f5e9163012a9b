package rushlight.engine.state;

import java.util.function.BiFunction;

/** A sort of thing. Its name is stored; a part may add kinds of its own. */
public record Kind<E extends Entity>(String name, BiFunction<Scene, String, E> handle) {}
