package qifa;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;

/** Puts a call to {@link Trace#hit} before every statement, leaving each on its line. */
final class Instrumenter extends TreePathScanner<Void, Void> {
  private final NavigableMap<Long, String> insertions = new TreeMap<>();
  private final SourcePositions positions;

  private Instrumenter(JavacTask task) {
    positions = Trees.instance(task).getSourcePositions();
  }

  static String instrument(JavacTask task, String source) throws IOException {
    Instrumenter instrumenter = new Instrumenter(task);
    for (CompilationUnitTree unit : task.parse()) instrumenter.scan(new TreePath(unit), null);
    StringBuilder text = new StringBuilder(source);
    instrumenter.insertions.descendingMap().forEach((at, addition) -> text.insert(at.intValue(), addition));
    return text.toString();
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (!(tree instanceof StatementTree) || tree instanceof BlockTree) return super.scan(tree, unused);
    CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
    Tree parent = getCurrentPath().getLeaf();
    long start = positions.getStartPosition(unit, tree);
    boolean inList = parent instanceof BlockTree || parent instanceof CaseTree && !isArrowCase(parent);
    boolean alone = isBodyOf(parent, tree);
    String hit = "qifa.Trace.hit(" + unit.getLineMap().getLineNumber(start) + ");";
    if (alone || inList && !callsConstructor(tree)) insertions.merge(start, alone ? "{" + hit : hit, String::concat);
    super.scan(tree, unused);
    if (alone) insertions.merge(positions.getEndPosition(unit, tree), "}", String::concat);
    return null;
  }

  private static boolean isArrowCase(Tree tree) {
    return ((CaseTree) tree).getStatements() == null;
  }

  private static boolean callsConstructor(Tree statement) {
    return statement instanceof ExpressionStatementTree && statement.toString().matches("(?s)(this|super)\\(.*");
  }

  private static boolean isBodyOf(Tree parent, Tree statement) {
    if (parent instanceof ForLoopTree) return ((ForLoopTree) parent).getStatement() == statement;
    if (parent instanceof EnhancedForLoopTree) return ((EnhancedForLoopTree) parent).getStatement() == statement;
    return parent instanceof IfTree || parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree;
  }
}
