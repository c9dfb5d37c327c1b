import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/**
 * Puts calls of RecorderSteps between a solution's statements. It adds no line, so that every line
 * keeps its number. A lambda is left as it is, and counts as part of its line.
 */
public final class RecorderSource extends TreeScanner<Void, Void> {
    private static final String STEPS = "quarterturn.RecorderSteps.";

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();

    private ClassTree owner;
    private MethodTree method; // null outside one, and in a lambda
    private List<String> locals = new ArrayList<>(); // that are in scope, and can change

    private RecorderSource(JavacTask task) throws IOException {
        unit = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
    }

    /** The task's one file holds the text. */
    public static String rewrite(JavacTask task, String text) throws IOException {
        var source = new RecorderSource(task);
        source.scan(source.unit, null);
        var result = new StringBuilder(text);
        source.insertions.descendingMap().forEach((place, added) -> result.insert(place.intValue(), added));
        return result.toString();
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private long lineAt(int place) {
        return unit.getLineMap().getLineNumber(place);
    }

    /** What is put at one place stays in the order in which it was put. */
    private void insert(int place, String added) {
        insertions.merge(place, added, String::concat);
    }

    private String probe(String kind, Tree tree) {
        return STEPS + kind + "(" + lineAt(start(tree)) + ")";
    }

    private static String telling(VariableTree variable) {
        String name = variable.getName().toString();
        return STEPS + "set(\"" + name + "\", " + (name.isEmpty() ? "null" : name) + ")"; // `_` has none
    }

    private void inScope(Runnable scanning) {
        int count = locals.size();
        scanning.run();
        locals.subList(count, locals.size()).clear();
    }

    private void inMethod(MethodTree inner, Runnable scanning) {
        MethodTree outer = method;
        List<String> outerLocals = locals;
        method = inner;
        locals = new ArrayList<>();
        scanning.run();
        method = outer;
        locals = outerLocals;
    }

    private void addStatements(List<? extends StatementTree> statements) {
        var declared = new StringBuilder();
        for (int i = 0; i < statements.size(); i++) {
            StatementTree statement = statements.get(i);
            // `int a, b;` is two statements, which begin at one place.
            boolean isFirst = i == 0 || start(statements.get(i - 1)) != start(statement);
            boolean isLast = i + 1 == statements.size() || start(statements.get(i + 1)) != start(statement);
            if (isFirst && !(statement instanceof BlockTree) && statement.getKind() != Tree.Kind.EMPTY_STATEMENT) {
                insert(start(statement), probe("line", statement) + ";");
            }
            scan(statement, null);
            if (statement instanceof VariableTree && ((VariableTree) statement).getInitializer() != null) {
                declared.append(telling((VariableTree) statement)).append(';');
            }
            if (isLast) {
                insert(end(statement), declared.toString());
                declared.setLength(0);
            }
        }
    }

    /** The body of a loop or a branch, which need not have braces of its own. */
    private void addBody(StatementTree body, String first) {
        insert(start(body), "{" + first);
        addStatements(List.of(body));
        insert(end(body), "}");
    }

    /** The compiler must still see that `while (true)` never ends, or `while (ALWAYS)`. */
    private boolean mayBeConstant(ExpressionTree condition) {
        Boolean varies = new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean visitIdentifier(IdentifierTree tree, Void unused) {
                return locals.contains(tree.getName().toString());
            }

            @Override
            public Boolean reduce(Boolean first, Boolean second) {
                return Boolean.TRUE.equals(first) || Boolean.TRUE.equals(second);
            }
        }.scan(condition, null);
        return !Boolean.TRUE.equals(varies);
    }

    /** Each call gives true. Returns those that must wait for the body, as statements. */
    private String addCondition(ExpressionTree condition, List<String> calls) {
        if (calls.isEmpty() || mayBeConstant(condition)) {
            scan(condition, null);
            return calls.isEmpty() ? "" : String.join(";", calls) + ";";
        }
        insert(start(condition), String.join(" && ", calls) + " && (");
        scan(condition, null);
        insert(end(condition), ")");
        return "";
    }

    private void addAssignment(Tree whole, ExpressionTree target, Runnable scanning) {
        String name = target instanceof IdentifierTree ? ((IdentifierTree) target).getName().toString() : null;
        if (method == null || !locals.contains(name)) {
            scanning.run();
            return;
        }
        insert(start(whole), STEPS + "after(");
        scanning.run();
        insert(end(whole), ", \"" + name + "\", " + name + ")");
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        ClassTree outer = owner;
        owner = tree;
        inMethod(null, () -> super.visitClass(tree, null));
        owner = outer;
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        inMethod(null, () -> super.visitLambdaExpression(tree, null));
        return null;
    }

    /** The line of its name, and not that of an annotation above it. */
    private long lineOf(MethodTree tree) {
        Tree type = tree.getReturnType();
        return lineAt(type != null ? start(type) : start(tree));
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        BlockTree body = tree.getBody();
        if (body == null) {
            return null;
        }
        // A constructor begins with its call of another, if it has one.
        List<? extends StatementTree> statements = body.getStatements();
        int skipped = 0;
        for (int i = 0; tree.getReturnType() == null && i < statements.size(); i++) {
            skipped = statements.get(i).toString().matches("(?s)(this|super)\\(.*") ? i + 1 : skipped;
        }
        String className = owner.getSimpleName().toString();
        boolean isStatic = tree.getModifiers().getFlags().contains(Modifier.STATIC);
        String receiver = !isStatic ? "this" : className.isEmpty() ? "null" : className + ".class";
        String name = tree.getReturnType() == null ? className : tree.getName().toString();
        var opening = new StringBuilder(STEPS + "call(\"" + name + "\", " + lineOf(tree) + ", " + receiver + ");try {");
        tree.getParameters().forEach(parameter -> opening.append(telling(parameter)).append(';'));
        insert(skipped > 0 ? end(statements.get(skipped - 1)) : start(body) + 1, opening.toString());

        List<? extends StatementTree> rest = statements.subList(skipped, statements.size());
        inMethod(tree, () -> {
            scan(tree.getParameters(), null);
            addStatements(rest);
        });
        insert(end(body) - 1, "} catch (java.lang.Throwable $error) {" + STEPS + "fail(); throw $error;} finally {"
                + STEPS + "leave();}");
        return null;
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        if (tree.getInitializer() == null || !tree.getModifiers().getFlags().contains(Modifier.FINAL)) {
            locals.add(tree.getName().toString());
        }
        return scan(tree.getInitializer(), null);
    }

    @Override
    public Void visitBlock(BlockTree tree, Void unused) {
        if (method == null) {
            return super.visitBlock(tree, null);
        }
        inScope(() -> addStatements(tree.getStatements()));
        return null;
    }

    @Override
    public Void visitCase(CaseTree tree, Void unused) {
        if (method == null || tree.getStatements() == null) {
            return super.visitCase(tree, null);
        }
        addStatements(tree.getStatements());
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void unused) {
        if (method == null) {
            return super.visitIf(tree, null);
        }
        scan(tree.getCondition(), null);
        addBody(tree.getThenStatement(), "");
        if (tree.getElseStatement() != null) {
            addBody(tree.getElseStatement(), "");
        }
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        if (method == null) {
            return super.visitWhileLoop(tree, null);
        }
        ExpressionTree condition = ((ParenthesizedTree) tree.getCondition()).getExpression();
        addBody(tree.getStatement(), addCondition(condition, List.of(probe("round", tree))));
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        if (method == null) {
            return super.visitDoWhileLoop(tree, null);
        }
        ExpressionTree condition = ((ParenthesizedTree) tree.getCondition()).getExpression();
        addBody(tree.getStatement(), mayBeConstant(condition) ? probe("round", tree) + ";" : "");
        addCondition(condition, List.of(probe("round", condition)));
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        if (method == null) {
            return super.visitForLoop(tree, null);
        }
        inScope(() -> {
            List<String> calls = new ArrayList<>();
            calls.add(tree.getUpdate().isEmpty() ? probe("round", tree) : STEPS + "stay()");
            for (StatementTree first : tree.getInitializer()) {
                scan(first, null);
                if (first instanceof VariableTree && ((VariableTree) first).getInitializer() != null) {
                    calls.add(telling((VariableTree) first));
                }
            }
            String waiting = addCondition(tree.getCondition(), calls);
            if (!tree.getUpdate().isEmpty()) {
                insert(start(tree.getUpdate().get(0)), probe("round", tree) + ", ");
                scan(tree.getUpdate(), null);
            }
            addBody(tree.getStatement(), waiting);
        });
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        if (method == null) {
            return super.visitEnhancedForLoop(tree, null);
        }
        inScope(() -> {
            scan(tree.getExpression(), null);
            scan(tree.getVariable(), null);
            addBody(tree.getStatement(), probe("round", tree) + ";" + telling(tree.getVariable()) + ";");
        });
        return null;
    }

    /** A variable of the method's own type converts the value just as `return` does. */
    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        if (method == null || tree.getExpression() == null) {
            return super.visitReturn(tree, null);
        }
        String type = method.getReturnType().toString().replaceAll("\\s+", " ");
        insert(start(tree), "{" + type + " $result = /*");
        insert(start(tree) + "return".length(), "*/");
        scan(tree.getExpression(), null);
        insert(end(tree), STEPS + "result($result); return $result;}");
        return null;
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        addAssignment(tree, tree.getVariable(), () -> super.visitAssignment(tree, null));
        return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        addAssignment(tree, tree.getVariable(), () -> super.visitCompoundAssignment(tree, null));
        return null;
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void unused) {
        boolean counts = tree.getKind().name().endsWith("CREMENT");
        addAssignment(tree, counts ? tree.getExpression() : null, () -> super.visitUnary(tree, null));
        return null;
    }
}
