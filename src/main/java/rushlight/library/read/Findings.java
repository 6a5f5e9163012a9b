package rushlight.library.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rushlight.library.read.found.Found;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.found.Unread;
import rushlight.library.read.stats.Naming;
import rushlight.library.read.stats.StatLines;
import rushlight.library.read.tables.PlainList;
import rushlight.library.read.text.Line;
import rushlight.library.read.text.Line.Shape;

/**
 * What a page has given so far, and the loose lines since, which name and describe its monsters.
 */
final class Findings {
  private final List<Found> found = new ArrayList<>();
  private final List<Line> loose = new ArrayList<>();
  private final boolean book;
  private String heading = "";

  /** Where the last monster is in the list while the lines that follow may be about it, or -1. */
  private int open = -1;

  private boolean bulletsOnly;

  /**
   * @param book whether prose is expected, and so passed over without remark
   */
  Findings(boolean book) {
    this.book = book;
  }

  void loose(Line line) {
    loose.add(line);
    heading = line.is(Shape.HEADING) ? line.text() : heading;
  }

  /** The name for a table that starts here. */
  String title() {
    int at = loose.size() - 1;
    boolean beside =
        at >= 0
            && (loose.get(at).isTitle() || (!book && PlainList.namesDice(loose.get(at).text())));
    boolean leadIn =
        beside && book && loose.get(at).is(Shape.TEXT) && loose.get(at).text().endsWith(":");
    return (beside && !leadIn ? loose.get(at).text() : heading).replaceFirst(":$", "");
  }

  /** Adds what is not a monster. */
  void add(List<? extends Found> things) {
    String title = title();
    if (!loose.isEmpty()
        && loose.get(loose.size() - 1).text().replaceFirst(":$", "").equals(title)) {
      loose.remove(loose.size() - 1);
    }
    settle(loose.size());
    found.addAll(things);
  }

  /** Adds monsters that share a title and a description, as the columns of one block do. */
  void monsters(List<? extends Found> blocks) {
    boolean several = blocks.size() > 1;
    if (several && !loose.isEmpty() && loose.get(loose.size() - 1).is(Shape.ROW)) {
      loose.remove(loose.size() - 1);
    }
    boolean named =
        !several && blocks.get(0) instanceof StatBlock block && !Naming.isMissing(block);
    int at = named ? -1 : lastTitle();
    List<Line> intro = at < 0 ? List.of() : List.copyOf(loose.subList(at, loose.size()));
    settle(loose.size() - intro.size());
    for (Found one : blocks) {
      found.add(
          one instanceof StatBlock block ? placed(Naming.tidied(introduced(block, intro))) : one);
    }
    open = found.size() - 1;
    bulletsOnly = named && !book;
  }

  List<Found> all() {
    settle(loose.size());
    return List.copyOf(found);
  }

  /** "Lesser" under the heading "Elemental" is a kind of that. "Medium" is also a monster. */
  private StatBlock placed(StatBlock block) {
    String parent = heading + ", ";
    boolean afterAKind = !found.isEmpty() && found.get(found.size() - 1).name().startsWith(parent);
    boolean kind = Naming.isAKind(block) || (afterAKind && block.name().equalsIgnoreCase("medium"));
    return kind && !heading.isEmpty() && !heading.equalsIgnoreCase(block.name())
        ? Naming.tidied(block.named(parent + block.name()))
        : block;
  }

  private static StatBlock introduced(StatBlock block, List<Line> intro) {
    if (intro.isEmpty()) {
      return block;
    }
    String kind = Naming.isMissing(block) ? "" : ", " + block.name();
    return block
        .named(intro.get(0).text() + kind)
        .noting(intro.stream().skip(1).map(Line::text).toList())
        .between(intro.stream().map(Line::raw).toList(), List.of());
  }

  /** A heading just above wins over a short line of description under it. */
  private int lastTitle() {
    int at = loose.size() - 1;
    while (at >= 0 && !loose.get(at).isTitle()) {
      at--;
    }
    boolean described =
        at > 0
            && loose.get(at).is(Shape.TEXT)
            && loose.get(at - 1).is(Shape.HEADING)
            && loose.get(at).text().split(" ", -1).length > 3;
    return described ? at - 1 : at;
  }

  /** Gives so many loose lines to the last monster, up to a heading, and accounts for the rest. */
  private void settle(int count) {
    List<Line> lines = loose.subList(0, count);
    int given = 0;
    if (open >= 0 && found.get(open) instanceof StatBlock last) {
      List<Line> about = lines.stream().takeWhile(this::describes).toList();
      found.set(
          open,
          last.noting(about.stream().map(Line::text).toList())
              .between(List.of(), about.stream().map(Line::raw).toList()));
      given = about.size();
    }
    for (int i = 0; i < count; i++) {
      remark(lines.get(i), i < given).ifPresent(found::add);
    }
    loose.clear();
    open = -1;
  }

  private boolean describes(Line line) {
    return line.is(Shape.BULLET) || (line.is(Shape.TEXT) && !bulletsOnly);
  }

  private Optional<Unread> remark(Line line, boolean kept) {
    boolean title =
        line.is(Shape.HEADING) || (found.isEmpty() && line.isTitle() && line.number() <= 3);
    boolean expected = kept || title || (book && !line.is(Shape.ROW));
    // One remark is enough for a page's table of something else.
    boolean repeated = book && line.is(Shape.ROW) && !line.afterGap();
    String reason =
        line.is(Shape.ROW)
            ? "It has no stat line, and no numbers to roll for."
            : "It is not a stat line or a table's row.";
    return StatLines.nearMiss(line.text())
        .or(() -> expected || repeated ? Optional.empty() : Optional.of(reason))
        .map(why -> new Unread(line.number(), line.text(), why));
  }
}
