package rushlight.view.rules;

import java.util.List;
import java.util.Set;
import rushlight.engine.api.Inputs;
import rushlight.engine.sheet.Panel;
import rushlight.engine.things.Options;
import rushlight.modules.mixer.HouseRules;
import rushlight.modules.mixer.HouseRulesSharing;
import rushlight.modules.mixer.Mixer;
import rushlight.text.Message;
import rushlight.view.Forms;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;
import rushlight.view.cache.ViewKey;
import rushlight.view.sheet.SheetPage;

/** The options that make up a table's rules, with room to read what each does. */
public record MixerPage(SeatViewBuilder seat) {
  private static final Set<Panel> SETTINGS = Set.of(Panel.HOUSE_RULES, Panel.NUMBERS, Mixer.NAMES);

  private record Key() implements ViewKey<List<Region>> {}

  public List<Region> regions() {
    return seat.cached(new Key(), this::panes);
  }

  private List<Region> panes() {
    Options options = seat.scene().options();
    String name = options.get(HouseRules.NAME);
    MixerView view =
        new MixerView(
            name.isEmpty() ? Message.of("Your house rules") : Message.verbatim(name),
            seat.context().ruleset(),
            Forms.action(HouseRulesSharing.IMPORT, options.id(), Inputs.NONE));
    Region mixer =
        new Region(
            "mixer",
            "play/mixer",
            view,
            new SheetPage(seat, options)
                .panels(
                    "mixer", panel -> Mixer.PANELS.contains(panel) && !SETTINGS.contains(panel)));
    return List.of(
        Region.pane("main", Message.of("Parts"), "die", List.of(mixer)),
        Region.pane(
            "side",
            Message.of("Options"),
            "sheet",
            List.of(new SheetPage(seat, options).region("side", SETTINGS::contains))));
  }
}
