package rushlight.engine.api;

import rushlight.engine.text.Labelled;

/** The chapters of a table's rulebook, in order. */
public enum Chapter implements Labelled {
  CHARACTERS,
  ROLLS,
  FIGHTS,
  HARM_AND_HEALING,
  GEAR,
  ADVENTURING,
  MAGIC,
  ADVANCEMENT,
  FOES,
  OUR_OWN
}
