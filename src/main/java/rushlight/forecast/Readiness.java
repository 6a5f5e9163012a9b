package rushlight.forecast;

import rushlight.engine.text.Labelled;
import rushlight.text.Message;

/** The state in which the party comes to the fight. */
public enum Readiness implements Labelled {
  AS_IT_STANDS,
  AT_FULL_HP,
  /** As many characters, made afresh for each fight, so that rules for making them can be tried. */
  NEWLY_ROLLED;

  @Override
  public Message label() {
    return this == AT_FULL_HP ? Message.of("At full HP") : Labelled.super.label();
  }
}
