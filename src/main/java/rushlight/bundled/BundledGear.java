package rushlight.bundled;

import java.util.List;
import rushlight.mechanics.gear.Gear;

/** The price list that most games share, and the lines of it that a rule singles out. */
public final class BundledGear {
  public static final List<Gear> ALL = new DataFile("common/gear.csv").rows(Gear.class);
  public static final Gear RATIONS = Gear.required(ALL, "Rations");
  public static final Gear TORCHES = Gear.required(ALL, "Torches");
  public static final Gear LOCKPICKS = Gear.required(ALL, "Lockpicks");
  public static final Gear ROPE = Gear.required(ALL, "Rope (25 ft)");
  public static final Gear POLE = Gear.required(ALL, "Pole (10 ft)");
  public static final Gear MIRROR = Gear.required(ALL, "Mirror");

  private BundledGear() {}
}
