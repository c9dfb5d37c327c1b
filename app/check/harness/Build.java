import com.sun.source.util.JavacTask;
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
import java.util.TreeMap;
import java.util.regex.Pattern;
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
    private static final Pattern IMPORT = Pattern.compile("\\bimport [^;\n]*;");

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

    /** Editors add imports unasked, of classes that need not be here. */
    private static String withoutFailedImports(String text, List<Diagnostic<?>> errors) {
        return IMPORT.matcher(text).replaceAll(found -> errors.stream().anyMatch(
                error -> found.start() <= error.getPosition() && error.getPosition() < found.end())
                ? "" : "$0");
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
        var errors = compile(compiler, shelf, text);
        String mended = withoutFailedImports(text, errors);
        if (!errors.isEmpty() && (mended.equals(text) || !compile(compiler, shelf, mended).isEmpty())) {
            errors.forEach(new PrintStream(System.out, true, StandardCharsets.UTF_8)::println);
            System.exit(SOLUTION_AT_FAULT);
        }
        if (List.of(arguments).contains("record") && !addRecorder(compiler, shelf, mended)) {
            System.exit(1);
        }
        try (var file = new ObjectOutputStream(new FileOutputStream("classes"))) {
            file.writeObject(shelf.classes);
        }
        System.exit(compiler.run(null, null, null, "-proc:none", "Harness.java") == 0 ? 0 : 1);
    }
}
