package rushlight.lobby;

import static rushlight.testing.Server.PASSWORD;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.testing.BrowserTable;
import rushlight.testing.Device;

class SeatsBrowserTest extends BrowserTable {
  SeatsBrowserTest() {
    super("hosr");
  }

  @Test
  void theRefereePutsTheTableOnATvHandsACharacterOnAndRemovesASeat() {
    var ash = player("Ash");
    var bran = player("Bran");
    ash.press("Roll a character");
    var seats = server.app().lobby().seats().of(campaign.substring("/c/".length()));
    String name =
        server.app().campaigns().of(seats.get(0)).game().scene().party().everyone().get(0).name();
    referee.open(name).press("About").press("Hand on").pick("To", "Bran").press("Hand on");
    bran.mine().sees(name);
    ash.sees("You have no character");

    referee
        .press("Menu")
        .press("Seats and name")
        .fill("Who is it for?", "The TV")
        .press("Add and get the link");
    String link = referee.field("Link").getDomProperty("value");
    var tv = browsers.open("The TV", Device.LAPTOP).visit(link);
    tv.press("Take this seat");
    tv.live().party().sees(name, "Bran");
    tv.assertAccessible();

    referee
        .press("All seats")
        .press("Ash")
        .press("Remove seat")
        .sees("the old invite no longer works");
    ash.sees("Your seat at this table was removed");
    backstage.say(campaign, "Ash has gone home");
    tv.log().sees("Ash has gone home");
  }

  @Test
  void aGuestKeepsTheirSeatWithAnAccount() {
    var ash = player("Ash");
    ash.visit(server.url()).press("Make an account");
    ash.assertAccessible();
    ash.fill("Your name", "Ash").fill("Password", PASSWORD).press("Make my account");
    ash.sees("The Sunken Abbey", "Signed in as Ash").seesNo("Start a campaign");
  }

  @Test
  void thePagesForSeatsAndAccountsAreAccessibleOnAPhone() {
    server.account("Bran");
    server.player(backstage, campaign, "Ash");
    var phone = sit("Morwen", backstage, Device.PHONE);
    for (String path : List.of(campaign + "/seats", "/account", "/admin")) {
      phone
          .visit(server.url() + path)
          .script(
              "[...document.querySelectorAll('details')].find(it => !it.textContent.includes('Morwen')).open = true");
      phone.assertAccessible();
    }
    phone.visit(server.url() + campaign + "/device").assertAccessible();
  }
}
