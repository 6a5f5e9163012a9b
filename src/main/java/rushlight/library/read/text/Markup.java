package rushlight.library.read.text;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import rushlight.engine.api.Refusal;
import rushlight.engine.text.PlainText;

/** Takes the marks out of Markdown, HTML and Foundry's rich text. */
public final class Markup {
  private static final Parser MARKDOWN =
      Parser.builder()
          .enabledBlockTypes(Set.of())
          .extensions(List.of(TablesExtension.create()))
          .build();
  private static final Pattern MARKS = Pattern.compile("[*_`\\[<&\\\\]");
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]++");
  private static final Pattern BREAK =
      Pattern.compile("(?i)</?(?:p|li|ul|ol|div|tr|h\\d|br)\\b[^<>]{0,200}+>|\\R");
  private static final Pattern ROLL =
      Pattern.compile("\\[\\[/\\w{1,10} ([^#\\]]{1,60}+)[^\\]]{0,200}+]](?:\\{[^}]{0,200}+})?");
  private static final Pattern LINK =
      Pattern.compile("@\\w{1,20}\\[[^\\]]{0,200}+]\\{([^}]{0,200}+)}");

  /** Punctuation is narrowed only after Latin text, so that Chinese and Japanese keep their own. */
  private static final Pattern FULL_WIDTH =
      Pattern.compile("[０-９Ａ-Ｚａ-ｚ（）［］＋－／＊]|(?<=[\\w)\\]０-９Ａ-Ｚａ-ｚ）］])[，：；．]");

  private Markup() {}

  /** One line, with single spaces and no emphasis, links, tags or entities. */
  public static String plain(String line) {
    Limit.LINE.check(line.length());
    String spaced = tidy(narrowed(line));
    if (!MARKS.matcher(spaced).find()) {
      return spaced;
    }
    String unlinked = LINK.matcher(ROLL.matcher(spaced).replaceAll("$1")).replaceAll("$1");
    // The leading word stops "[Name]: text" from being taken for a link's definition.
    return tidy(words(parse("x " + unlinked.replaceFirst("\\\\$", ""))).substring(1));
  }

  /** The paragraphs and list items of some HTML or prose. */
  public static List<String> paragraphs(String html) {
    return BREAK.splitAsStream(html).map(Markup::plain).filter(it -> !it.isEmpty()).toList();
  }

  /** A Markdown row is read under a header of its own, so that a ragged table loses no cell. */
  static List<String> cells(String row) {
    int columns = (int) row.chars().filter(c -> c == '|').count() + 1;
    Limit.COLUMNS.check(columns - 2L);
    String header = "|x".repeat(columns) + "|\n" + "|-".repeat(columns) + "|\n";
    Node body = parse(header + narrowed(row).strip()).getFirstChild().getLastChild();
    return children(body.getFirstChild()).map(cell -> tidy(words(cell))).toList();
  }

  /** Commonmark's regular expressions recurse on each repeated piece of a tag or an address. */
  private static Node parse(String markdown) {
    try {
      return MARKDOWN.parse(markdown);
    } catch (StackOverflowError tooDeep) {
      throw new Refusal(
          "A line has a tag or an address, between < and >, that is too long to read.");
    }
  }

  private static String words(Node root) {
    StringBuilder words = new StringBuilder();
    Deque<Node> waiting = new ArrayDeque<>(children(root).toList());
    while (!waiting.isEmpty()) {
      Node node = waiting.pop();
      words.append(literal(node));
      for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
        waiting.push(child);
      }
    }
    return words.toString();
  }

  private static String literal(Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    }
    if (node instanceof Code code) {
      return code.getLiteral();
    }
    return node instanceof HtmlInline tag && BREAK.matcher(tag.getLiteral()).matches() ? " " : "";
  }

  private static Stream<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
  }

  private static String narrowed(String text) {
    return FULL_WIDTH.matcher(PlainText.withoutControls(text)).replaceAll(Markup::narrow);
  }

  private static String narrow(MatchResult wide) {
    String narrow = Normalizer.normalize(wide.group(), Normalizer.Form.NFKC);
    return ",:;".contains(narrow) ? narrow + " " : narrow;
  }

  private static String tidy(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }
}
