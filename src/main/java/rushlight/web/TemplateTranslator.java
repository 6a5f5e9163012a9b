package rushlight.web;

import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import rushlight.text.Language;
import rushlight.text.Message;

/**
 * Translates the text in a template's source, which therefore needs no marking.
 *
 * <p>Values and inline tags are a sentence's arguments. So {@code Ask <b>[[${name}]]</b> first.}
 * has the pattern "Ask {} first.", and {@code Please <a href="/">sign in</a>.} has "Please {}sign
 * in{}.". What is in {@code code} or {@code kbd} is never translated.
 */
final class TemplateTranslator {
  private static final String REST_OF_TAG = "(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>";

  /** An inlined expression, or a place such as {0} that a script fills in. */
  private static final String VALUE = "\\[\\[.*?]]|\\[\\(.*?\\)]|\\{\\d}";

  private static final String TEXT = VALUE + "|[^<\\[]++|\\[";
  private static final String LITERAL = "<(?:code|kbd)>[^<]*+</\\w+>";
  private static final String INLINE =
      "(<(?:a|b|strong|span)\\b" + REST_OF_TAG + ")((?:" + TEXT + ")*+)(</\\w+>)";

  private static final Pattern TAG = compile("<" + REST_OF_TAG);
  private static final Pattern TEXT_ATTRIBUTE =
      compile("( (?:title|placeholder|aria-label|alt|data-text-[a-z-]+)=\")([^\"]*)");
  private static final Pattern RUN_OR_TAG =
      compile("(?:" + LITERAL + "|" + INLINE + "|" + TEXT + ")++|(<" + REST_OF_TAG + ")");
  private static final Pattern INLINE_ELEMENT = compile(INLINE);
  private static final Pattern ARGUMENT =
      compile("(?:" + LITERAL + "|<" + REST_OF_TAG + "|" + VALUE + ")++");
  private static final Pattern LETTER = compile("[A-Za-z]");

  private final Language escaping;

  TemplateTranslator(Language language) {
    escaping = new Language(language.locale(), it -> escape(language.translation().apply(it)));
  }

  String translate(String source) {
    String tagsDone = replace(TAG, source, tag -> tag(tag.group()));
    return replace(RUN_OR_TAG, tagsDone, it -> it.group(4) == null ? run(it.group()) : it.group());
  }

  private String tag(String source) {
    return replace(
        TEXT_ATTRIBUTE, source.replace('\n', ' '), it -> it.group(1) + sentence(it.group(2)));
  }

  /** Inline elements with no words between them, such as a row of links, are separate texts. */
  private String run(String source) {
    String between = INLINE_ELEMENT.matcher(source).replaceAll("");
    return hasWords(between)
        ? sentence(source)
        : replace(INLINE_ELEMENT, source, it -> it.group(1) + sentence(it.group(2)) + it.group(3));
  }

  private String sentence(String source) {
    if (!hasWords(source)) {
      return source;
    }
    String english = source.strip();
    List<String> arguments = ARGUMENT.matcher(english).results().map(MatchResult::group).toList();
    String pattern =
        StringEscapeUtils.unescapeHtml4(
            ARGUMENT.matcher(english).replaceAll("{}").replace('\n', ' '));
    return source.replace(english, escaping.text(message(pattern, arguments)));
  }

  /** {@link Message#of} takes only patterns that are written in Java. */
  static Message message(String pattern, List<?> arguments) {
    return new Message(Message.Kind.PATTERN, pattern, List.of()).with(arguments);
  }

  private static boolean hasWords(String source) {
    return LETTER.matcher(ARGUMENT.matcher(source).replaceAll("")).find();
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
  }

  private static String replace(Pattern what, String in, Function<MatchResult, String> with) {
    return what.matcher(in).replaceAll(found -> Matcher.quoteReplacement(with.apply(found)));
  }

  private static Pattern compile(String regex) {
    return Pattern.compile(regex, Pattern.DOTALL);
  }
}
