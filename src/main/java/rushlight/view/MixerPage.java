package rushlight.view;

import java.util.List;
import java.util.Set;
import rushlight.rules.Inputs;
import rushlight.rules.Options;
import rushlight.rules.Panel;
import rushlight.rules.mix.HouseRules;
import rushlight.rules.mix.Mixer;
import rushlight.rules.mix.Sharing;

/** The options that make up a table's rules, with room to read what each does. */
record MixerPage(Sight sight) {
  private static final Set<Panel> SETTINGS = Set.of(Panel.HOUSE_RULES, Panel.NUMBERS, Mixer.NAMES);

  List<Region> regions() {
    Options options = sight.scene().options();
    String name = options.get(HouseRules.NAME);
    MixerView view =
        new MixerView(
            name.isEmpty() ? "Your house rules" : name,
            sight.memory().room().ruleset(),
            Forms.action(Sharing.IMPORT, options.id(), Inputs.NONE));
    Region mixer =
        new Region(
            "mixer",
            "play/mixer",
            view,
            new SheetPage(sight, options)
                .panels(
                    "mixer", panel -> Mixer.PANELS.contains(panel) && !SETTINGS.contains(panel)));
    return List.of(
        Region.pane("main", "Parts", "die", List.of(mixer)),
        Region.pane(
            "side",
            "Options",
            "sheet",
            List.of(new SheetPage(sight, options).region("side", SETTINGS::contains))));
  }
}
