import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

    private Build() {}

    private static final class Source extends SimpleJavaFileObject {
        Source() {
            super(URI.create(COPY.toString()), Kind.SOURCE);
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
            return Files.readString(COPY);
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

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var said = new DiagnosticCollector<JavaFileObject>();
        var shelf = new Shelf(compiler.getStandardFileManager(said, null, null));
        var options = List.of("-proc:none", "-classpath", "nothing");
        if (!compiler.getTask(null, shelf, said, options, null, List.of(new Source())).call()) {
            var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
            said.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .forEach(out::println);
            System.exit(SOLUTION_AT_FAULT);
        }
        try (var file = new ObjectOutputStream(new FileOutputStream("classes"))) {
            file.writeObject(shelf.classes);
        }
        System.exit(compiler.run(null, null, null, "-proc:none", "Harness.java") == 0 ? 0 : 1);
    }
}
