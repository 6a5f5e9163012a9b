package rushlight.view.sheet;

/**
 * A state in a word or two, such as "Down".
 *
 * @param tone plain, good, harm, owed or secret
 * @param why the reason or the time left, or empty
 */
public record TagView(String text, String tone, String why) {}
