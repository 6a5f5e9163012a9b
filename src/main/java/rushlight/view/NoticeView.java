package rushlight.view;

import java.util.List;
import rushlight.text.Message;
import rushlight.view.cache.Region;

/** The reply to a command that did not go through: why not, or a question with its answers. */
public record NoticeView(Message text, List<Message> details, List<FormView> answers) {
  public Region region() {
    return Region.of("notice-body", "play/notice", this);
  }
}
