package rushlight.stored;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Ruleset;
import rushlight.live.LiveCampaign;
import rushlight.lobby.Seat;
import rushlight.rulesets.Rulesets;
import rushlight.storage.DataFolder;
import rushlight.testing.Bulk;
import rushlight.testing.Photos;
import rushlight.testing.RandomPlay;
import rushlight.testing.SeatClient;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

/**
 * Writes a backup that holds a played campaign of each game, each one's export, a character's and
 * the bestiary's, into the folder that is named. Run it when a release changes a stored format.
 * Never change what it wrote before.
 */
public final class Fixtures {
  private static final int PRESSES = 160;

  private Fixtures() {}

  public static void main(String[] folder) throws IOException {
    Path into = Files.createDirectories(Path.of(folder[0]));
    Path data = Files.createTempDirectory("rushlight-fixtures");
    try (Server server = new Server(data)) {
      Visitor referee = server.admin();
      for (Ruleset game : Rulesets.ALL) {
        String campaign = referee.post("/", "name", game.id(), "ruleset", game.id()).location();
        RandomPlay.SEATS.stream()
            .skip(1)
            .forEach(
                seat ->
                    server
                        .player(referee, campaign, seat.seat())
                        .play(campaign, "character.create/party?atRandom=true"));
        furnish(new SeatClient(referee, campaign), into.resolve(game.id() + "-character.json"));
        play(server, campaign.substring("/c/".length()));
        try (var out =
            new GZIPOutputStream(Files.newOutputStream(into.resolve(game.id() + ".json.gz")))) {
          out.write(referee.bytes(campaign + "/export"));
        }
        Files.write(into.resolve("bestiary.json"), referee.bytes(campaign + "/bestiary/export"));
      }
      Files.copy(server.app().database().backups().make().file(), into.resolve("backup.jsonl.gz"));
    } finally {
      DataFolder.erase(data);
    }
  }

  /** What random play never makes: a picture, monsters of the referee's own, a character's file. */
  private static void furnish(SeatClient referee, Path character) throws IOException {
    Visitor browser = referee.visitor();
    String at = referee.campaign();
    String portrait = browser.upload(at + "/uploads/portrait", Photos.of("png", 9, 9)).body();
    String rolled =
        referee
            .press("Roll a character")
            .page()
            .select(".card [data-opens]")
            .last()
            .attr("data-opens");
    referee.edit(
        browser.get(at + "?open=" + rolled).html().expectFirst("#drawer"), "Name", "Thorn");
    referee.edit("Thorn", "Portrait", portrait);
    Files.write(character, browser.bytes(at + "/characters/" + rolled));
    Bulk.keepMonsters(browser, at, 2);
  }

  private static void play(Server server, String campaignId) {
    Seat referee = server.app().lobby().seats().of(campaignId).get(0);
    LiveCampaign table = server.app().campaigns().of(referee);
    RandomPlay presses = new RandomPlay(1);
    for (int played = 0; played < PRESSES; ) {
      try {
        table.play(referee, presses.choose(table.game()).command(), "key" + played);
        played++;
      } catch (Refusal | ConfirmationNeeded notTaken) {
        // Another is tried in its place.
      }
    }
  }
}
