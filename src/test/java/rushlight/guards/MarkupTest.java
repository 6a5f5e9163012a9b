package rushlight.guards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.lobby.Role;
import rushlight.testing.SeatedTable;

class MarkupTest extends SeatedTable {
  @Test
  void markupTypedIntoEveryTextFieldStaysTextOnEveryPage() throws InterruptedException {
    var tv = server.seated(referee, campaign, "The TV", Role.SPECTATOR);
    command(player, "character.create/party", "atRandom", "true");
    var admin = new FormFiller(referee);
    var guest = new FormFiller(player);
    try (var pushes = player.socket(campaign + "/live")) {
      pushes.next();
      // The second pass finds the fields of whatever the first has made.
      for (int pass = 0; pass < 2; pass++) {
        admin.scribble("/");
        guest.scribble(campaign);
      }
      assertThat(pushes.received()).anyMatch(html -> html.contains("&lt;x-ink&gt;"));
      pushes.received().forEach(html -> FormFiller.assertStaysText("a push", html));
    }
    assertThat(admin.shared).hasSizeGreaterThan(2);
    admin.shared.forEach(link -> new FormFiller(server.visitor()).scribble(link));
    new FormFiller(server.visitor()).scribble("/sign-in");
    List.of(admin, guest, new FormFiller(tv)).forEach(reader -> reader.read("/"));

    assertThat(admin.accepted)
        .contains("/ name", "/admin/invitations name", campaign + "/do/say/party text")
        .anyMatch(it -> it.contains("field=notes"))
        .anyMatch(it -> it.contains("/do/foe"));
    assertThat(List.of("/", "/admin", campaign, campaign + "/seats", campaign + "/invite"))
        .allSatisfy(path -> assertThat(admin.pages.get(path)).contains(FormFiller.MARKUP));
  }
}
