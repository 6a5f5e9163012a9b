package rushlight.view.sheet;

import rushlight.text.Message;

/**
 * A state in a word or two, such as "Down".
 *
 * @param tone plain, good, harm, owed or secret
 * @param why the reason or the time left, or empty
 */
public record TagView(Message text, String tone, Message why) {}
