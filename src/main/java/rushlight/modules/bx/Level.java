package rushlight.modules.bx;

import java.util.List;

/**
 * One line of a class's table.
 *
 * @param bonusHp what is added to the hit dice, once those have stopped growing
 * @param saves against death, wands, paralysis, breath and spells
 * @param slots how many spells can be prepared at each spell level, from the first
 */
public record Level(
    BxClass className,
    int number,
    int xp,
    int hitDice,
    int hitDie,
    int bonusHp,
    int attackBonus,
    List<Integer> saves,
    List<Integer> slots) {
  public int slotsAt(int spellLevel) {
    return spellLevel <= slots.size() ? slots.get(spellLevel - 1) : 0;
  }
}
