package rushlight.hosting;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.testing.Browser;
import rushlight.testing.BrowserTable;
import rushlight.testing.Device;

class SafekeepingPagesTest extends BrowserTable {
  SafekeepingPagesTest() {
    super("hosr");
  }

  @Test
  void aCampaignIsDeletedBackedUpAndBroughtBackOnALaptopAndOnAPhone() {
    server.campaign(backstage, "The Old Mill");
    for (Browser admin : List.of(referee, sit("Phone", backstage, Device.PHONE))) {
      String size = admin == referee ? "laptop" : "phone";
      admin
          .visit(server.url() + campaign + "/delete")
          .assertAccessible()
          .screenshot("delete-" + size);
      admin.press("Delete campaign");
      admin.sees("30 days left");
      admin.assertAccessible().screenshot("deleted-" + size).visit(server.url() + "/admin");
      admin.press("Back up now");
      admin.sees("on request");
      admin.assertAccessible().screenshot("backups-" + size);
      admin.press("Bring back The Sunken Abbey");
      admin.until("the list of deleted campaigns to go", "!document.getElementById('deleted')");
    }
  }
}
