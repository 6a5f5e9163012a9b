package rushlight.rules.prep;

import rushlight.rules.Field;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Prep;
import rushlight.rules.Rules;

/** The referee's private notes. */
public final class Notebook implements Part {
  public static final Field<String> TEXT =
      Field.prose("notebook.text", "Private notes", 20_000).secret();

  @Override
  public void join(Rules.Builder rules) {
    rules.describe(
        Prep.NOTES,
        (notes, sheet) -> {
          if (notes.get(TEXT).isEmpty()) {
            sheet.caption("Plans, names, secrets. Only you see them.");
          }
          sheet.add(new Panel("", 10, Panel.Layout.LINES), TEXT);
        });
  }
}
