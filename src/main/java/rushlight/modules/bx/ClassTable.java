package rushlight.modules.bx;

import java.util.List;
import java.util.Optional;

/** A class's levels, from the first to its limit. */
public record ClassTable(List<Level> levels) {
  public int top() {
    return levels.size();
  }

  public int hitDie() {
    return at(1).hitDie();
  }

  /** Past the limit, which only a referee can allow, nothing more changes. */
  public Level at(int level) {
    return levels.get(Math.min(level, top()) - 1);
  }

  public Optional<Level> after(int level) {
    return levels.stream().skip(level).findFirst();
  }
}
