package rushlight.translation;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.lobby.Role;
import rushlight.testing.Reply;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

/** Reads every page of a server in a pseudo-language, and what it answers to each plain form. */
class SiteTranslationTest {
  private static final List<String> TYPED =
      List.of(
          "Morwen",
          "Edda",
          "Ash",
          "Wall",
          "The Sunken Abbey",
          "goblin ×2",
          "Bog ape: AC 5, HD 3+1, Att 2 × fist (1d6), ML 9, wet\n\nd4 Weather\n1-3 Fog\n4 Hail");

  private final EnglishFinder english = new EnglishFinder(TYPED);
  private final Set<String> sharedLinks = new HashSet<>();
  @AutoClose private Server server;

  @BeforeEach
  void start(@TempDir Path folder) {
    server = new Server(folder, Map.of(), PseudoLanguage.LANGUAGE);
  }

  @Test
  void noEnglishBypassesTheLanguage() {
    browse(server.visitor(), Stream.of("/sign-in", server.app().setupPath().orElseThrow()));
    Visitor referee = server.admin();
    server.account("Edda");
    String campaign = server.campaign(referee, "The Sunken Abbey");
    Visitor player = server.player(referee, campaign, "Ash");
    server.seated(referee, campaign, "Wall", Role.SPECTATOR);
    read("a character", player.play(campaign, "character.create/party", "atRandom", "true"));
    read("foes", referee.play(campaign, "foes.add/fight", "foes", "goblin ×2"));
    for (String step : List.of("preview", "keep")) {
      read(step, referee.post(campaign + "/bestiary/" + step, "text", TYPED.get(TYPED.size() - 1)));
    }
    for (String path : List.of("/import", campaign + "/uploads/picture")) {
      read(path, referee.upload(path, "{}".getBytes(StandardCharsets.UTF_8)));
    }
    referee.post("/admin/backups");
    read("an invitation", referee.post("/admin/invitations", "name", "Edda"));

    browse(player, fixedAddresses(campaign));
    browse(referee, fixedAddresses(campaign));
    browse(server.visitor(), Stream.concat(sharedLinks.stream(), Stream.of("/nowhere")));

    assertThat(english.found()).isEmpty();
  }

  /** Those of the server's pages that have no id in their address but the campaign's. */
  private Stream<String> fixedAddresses(String campaign) {
    return server.app().server().unsafe.internalRouter.allHttpHandlers().stream()
        .map(it -> it.endpoint)
        .filter(it -> it.method.name().equals("GET"))
        .map(it -> it.path.replace("/c/{campaign}", campaign))
        .filter(path -> path.matches("[\\w/-]+"));
  }

  /** Follows every link, and sends each form that does not end a seat or a campaign, left blank. */
  private void browse(Visitor visitor, Stream<String> start) {
    Deque<String> unread = new ArrayDeque<>(start.toList());
    Set<String> seen = new HashSet<>(unread);
    while (!unread.isEmpty()) {
      String path = unread.pop();
      Document page = read(path, visitor.get(path));
      page.select("a[href^=/], [hx-get]").stream()
          .map(link -> (link.attr("href") + link.attr("hx-get")).split("#")[0])
          .filter(seen::add)
          .forEach(unread::add);
      for (Element form : page.select("form[method=post]")) {
        String action = form.hasAttr("action") ? form.attr("action") : path;
        if (!action.matches(".*/(remove|delete|end|sign-out|sign-ins|withdraw)")
            && seen.add("POST " + action)) {
          read(action, visitor.post(action));
        }
      }
    }
  }

  private Document read(String where, Reply reply) {
    assertThat(reply.status()).as(where).isLessThan(500);
    String type = reply.header("Content-Type");
    if (type.startsWith("text/plain") && reply.status() >= 400) {
      english.read(where, reply.body());
    }
    if (!type.startsWith("text/html")) {
      return new Document("");
    }
    english.readHtml(where, reply.body());
    Document page = reply.html();
    page.select(".copy input[readonly]")
        .forEach(link -> sharedLinks.add(URI.create(link.val()).getPath()));
    return page;
  }
}
