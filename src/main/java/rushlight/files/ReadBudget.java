package rushlight.files;

import rushlight.engine.api.Refusal;
import rushlight.text.Message;

/** How much of a list in a file may be held in memory at once, in characters. */
final class ReadBudget {
  /** What holding a word or a bracket costs, besides its characters. */
  static final int TOKEN = 4;

  private final long most;
  private final long perMember;
  private final Message refusal;
  private long left;

  /** For a list that is read a member at a time, and so earns {@code perMember} back with each. */
  ReadBudget(long most, long perMember, Message refusal) {
    this.most = most;
    this.perMember = perMember;
    this.refusal = refusal;
    this.left = most;
  }

  /** For a list that is kept whole. */
  ReadBudget(long most, Message refusal) {
    this(most, 0, refusal);
  }

  /** For a list whose members are each let go, or measured again, before the next is read. */
  static ReadBudget forEachMember(long most, Message refusal) {
    return new ReadBudget(most, most, refusal);
  }

  /** What the latest member cost, if this is {@linkplain #forEachMember for each member}. */
  int spent() {
    return (int) (most - left);
  }

  void refill() {
    left = Math.min(most, left + perMember);
  }

  void spend(int characters) {
    left -= characters + TOKEN;
    Refusal.unless(left >= 0, refusal);
  }
}
