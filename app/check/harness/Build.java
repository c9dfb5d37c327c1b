import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a solution, and then the harness. The solution's classes go into one file, so that
 * neither its package nor a class named in Hangul has to be the name of a file.
 */
final class Build {
    private static final int SOLUTION_AT_FAULT = 2;
    private static final Path COPY = Path.of("Learner.java");
    private static final List<String> OPTIONS = List.of("-proc:none", "-classpath", "nothing");

    private Build() {}

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String text) {
            super(URI.create(COPY.toString()), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    private static final class Shelf extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, byte[]> classes = new TreeMap<>();

        Shelf(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }

    /** Returns the errors. */
    private static List<Diagnostic<?>> compile(JavaCompiler compiler, Shelf shelf, String text) {
        var said = new DiagnosticCollector<JavaFileObject>();
        compiler.getTask(null, shelf, said, OPTIONS, null, List.of(new Source(text))).call();
        List<Diagnostic<?>> errors = new ArrayList<>(said.getDiagnostics());
        errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    /**
     * Editors add imports unasked, and tests use libraries that need not be here. So this blanks
     * each import of a missing package, and with it each annotation and method that then fails. If
     * the solution needs one of them, it fails in its turn.
     */
    private static final class Pruner extends TreePathScanner<Void, Void> {
        final Set<String> missing = new TreeSet<>();
        private final Set<String> kept = Set.of("solution", "equals", "hashCode", "toString", "<init>");
        private SourcePositions positions;
        private List<Diagnostic<?>> errors;
        private StringBuilder pruned;

        String prune(JavacTask task, String text, List<Diagnostic<?>> found) throws IOException {
            positions = Trees.instance(task).getSourcePositions();
            errors = found;
            pruned = new StringBuilder(text);
            task.parse().forEach(unit -> scan(new TreePath(unit), null));
            return pruned.toString();
        }

        private boolean blankIfFailed(Tree tree, String code) {
            var unit = getCurrentPath().getCompilationUnit();
            long start = positions.getStartPosition(unit, tree);
            long end = positions.getEndPosition(unit, tree);
            boolean hasFailed = errors.stream().anyMatch(error ->
                    start <= error.getPosition() && error.getPosition() < end && error.getCode().matches(code));
            for (int i = (int) start; hasFailed && i < end; i++) {
                pruned.setCharAt(i, pruned.charAt(i) == '\n' ? '\n' : ' ');
            }
            return hasFailed;
        }

        @Override
        public Void visitImport(ImportTree tree, Void unused) {
            if (blankIfFailed(tree, ".*(doesnt.exist|not.visible)")) {
                missing.add(tree.getQualifiedIdentifier().toString().replaceFirst("\\.[A-Z*].*", ""));
            }
            return null;
        }

        @Override
        public Void visitAnnotation(AnnotationTree tree, Void unused) {
            blankIfFailed(tree, missing.isEmpty() ? "" : ".*cant.resolve.*");
            return null;
        }

        @Override
        public Void visitMethod(MethodTree tree, Void unused) {
            boolean mayGo = !missing.isEmpty() && !kept.contains(tree.getName().toString());
            return mayGo && blankIfFailed(tree, ".*") ? null : super.visitMethod(tree, null);
        }
    }

    /** Returns the text that compiled. If none does, this says why, and exits. */
    private static String compilePruned(JavaCompiler compiler, Shelf shelf, String text, Pruner pruner)
            throws IOException {
        var first = compile(compiler, shelf, text);
        for (var errors = first; !errors.isEmpty(); errors = compile(compiler, shelf, text)) {
            var task = compiler.getTask(null, shelf, ignored -> {}, OPTIONS, null, List.of(new Source(text)));
            String pruned = pruner.prune((JavacTask) task, text, errors);
            if (pruned.equals(text)) {
                // What was blanked may be all that is wrong with what is left.
                boolean isOwnFault = errors.stream().noneMatch(error -> error.getCode().contains("cant.resolve"));
                var output = new PrintStream(System.out, true, StandardCharsets.UTF_8);
                (isOwnFault ? errors : first).forEach(output::println);
                System.exit(SOLUTION_AT_FAULT);
            }
            text = pruned;
        }
        return text;
    }

    /** Compiles the solution anew, with the recorder's calls in it and its classes beside it. */
    private static boolean addRecorder(JavaCompiler compiler, Shelf shelf, String text)
            throws IOException, ReflectiveOperationException {
        compiler.run(null, null, null, "-proc:none", "RecorderSource.java");
        Object task = compiler.getTask(null, shelf, null, null, null, List.of(new Source(text)));
        try (var loader = new URLClassLoader(new URL[] {Path.of("").toUri().toURL()})) {
            Object rewritten = loader.loadClass("RecorderSource")
                    .getMethod("rewrite", JavacTask.class, String.class).invoke(null, task, text);
            List<Source> sources = List.of(new Source((String) rewritten),
                    new Source(Files.readString(Path.of("RecorderSteps.java"))),
                    new Source(Files.readString(Path.of("RecorderState.java"))));
            return compiler.getTask(null, shelf, null, OPTIONS, null, sources).call();
        }
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var shelf = new Shelf(compiler.getStandardFileManager(null, null, null));
        // A folder named java gives a package that no class may be loaded from.
        String text = Files.readString(COPY).replaceFirst("(?m)^(\\s*package\\s+)java\\b", "$1Java");
        var pruner = new Pruner();
        String mended = compilePruned(compiler, shelf, text, pruner);
        if (List.of(arguments).contains("record") && !addRecorder(compiler, shelf, mended)) {
            System.exit(1);
        }
        try (var file = new ObjectOutputStream(new FileOutputStream("classes"))) {
            file.writeObject(shelf.classes);
            file.writeUTF(pruner.missing.isEmpty() ? "" : "\nmissing " + String.join(", ", pruner.missing));
        }
        System.exit(compiler.run(null, null, null, "-proc:none", "Harness.java") == 0 ? 0 : 1);
    }
}
