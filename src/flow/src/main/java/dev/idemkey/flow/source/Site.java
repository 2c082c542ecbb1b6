package dev.idemkey.flow.source;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.idemkey.core.Location;
import org.jspecify.annotations.Nullable;

/** A tree in a file. */
public record Site(Unit unit, Tree tree) {
  /** Returns the offset of the first character, or -1 in generated code. */
  public int start() {
    return (int) unit.parsed().positions().getStartPosition(unit.parsed().tree(), tree);
  }

  /** Returns the offset after the last character, or -1 in generated code. */
  public int end() {
    return (int) unit.parsed().positions().getEndPosition(unit.parsed().tree(), tree);
  }

  /** Returns whether the tree stands in the file's text, as generated code does not. */
  public boolean isWritten() {
    return start() >= 0 && end() > start() && end() <= unit.parsed().text().length();
  }

  /** Returns the source of the tree, or nothing for generated code. */
  public String text() {
    return isWritten() ? unit.parsed().text().substring(start(), end()) : "";
  }

  /** Returns the lines and columns. For a loop, catch or chained call that is its telling start. */
  public Location location() {
    String text = unit.parsed().text();
    int from = Math.max(0, start());
    int to = Math.max(from, Math.min(end(), text.length()));
    if (tree instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select
        && select.getExpression() instanceof MethodInvocationTree
        && with(select).isWritten()) {
      from = with(select).end() - select.getIdentifier().length();
    } else if (!(tree instanceof ExpressionTree)) {
      int blank = from;
      while (blank < to && Character.isJavaIdentifierPart(text.charAt(blank))) {
        blank++;
      }
      to = blank > from ? blank : to;
    }
    LineMap lines = unit.parsed().tree().getLineMap();
    long line = lines.getLineNumber(from);
    long endLine = lines.getLineNumber(to);
    return new Location(
        unit.source().path(),
        (int) line,
        (int) (from - lines.getStartPosition(line) + 1),
        (int) endLine,
        (int) (to - lines.getStartPosition(endLine) + 1));
  }

  /** Returns the line on which its location starts, or with an offset one near it. */
  public String line(int offset) {
    int number = location().line() + offset;
    if (number < 1) {
      return "";
    }
    String text = unit.parsed().text();
    int from = (int) unit.parsed().tree().getLineMap().getStartPosition(number);
    int to = from;
    while (to < text.length() && text.charAt(to) != '\n' && text.charAt(to) != '\r') {
      to++;
    }
    return text.substring(from, to);
  }

  /** Returns another tree of the same file. */
  public Site with(Tree other) {
    return new Site(unit, other);
  }

  /** Returns whether the other tree lies within this one. */
  public boolean encloses(Site other) {
    return unit.equals(other.unit) && start() <= other.start() && other.end() <= end();
  }

  /** Returns the trees from the file down to this one, or null if it was detached. */
  public @Nullable TreePath path() {
    return TreePath.getPath(unit.parsed().tree(), tree);
  }
}
