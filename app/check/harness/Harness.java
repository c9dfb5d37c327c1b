import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntBinaryOperator;

/**
 * Loads the solution's classes anew for each case, so that none sees what another left in a static
 * field. solver/check/runner.h has the protocol.
 */
final class Harness extends ClassLoader {
    private static final int SHOWN_FRAMES = 3;
    private static final int LONGEST_MESSAGE = 300;

    private final Map<?, ?> classes;

    private Harness(Map<?, ?> classes) {
        super(getPlatformClassLoader());
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = (byte[]) classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static boolean isSolution(Method method) {
        boolean takesGrids = method.getParameterCount() > 0;
        for (Class<?> type : method.getParameterTypes()) {
            takesGrids &= type == int[][].class;
        }
        return takesGrids && method.getName().equals("solution")
                && !Modifier.isAbstract(method.getModifiers());
    }

    /** Those of a class named Solution come first. */
    private List<Method> findSolutions() throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        for (Object name : classes.keySet()) {
            Class<?> owner = loadClass((String) name);
            for (Method method : owner.getDeclaredMethods()) {
                if (isSolution(method)) {
                    found.add(owner.getSimpleName().equals("Solution") ? 0 : found.size(), method);
                }
            }
        }
        return found;
    }

    /** An inner class needs an instance of the class around it. */
    private static Object instantiate(Class<?> owner) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(owner.getModifiers()) ? null : owner.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? owner.getDeclaredConstructor() : owner.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instantiate(outer));
    }

    private static Object[] readGrids(String request) {
        List<int[][]> grids = new ArrayList<>();
        for (var numbers = new StringTokenizer(request); numbers.hasMoreTokens(); ) {
            int size = Integer.parseInt(numbers.nextToken());
            int[][] grid = new int[size][size];
            for (int i = 0; i < size * size; i++) {
                grid[i / size][i % size] = Integer.parseInt(numbers.nextToken());
            }
            grids.add(grid);
        }
        return grids.toArray();
    }

    /** The learner's own, the innermost first. */
    private List<StackTraceElement> ownFrames(StackTraceElement[] stack) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (classes.containsKey(frame.getClassName()) && own.size() < SHOWN_FRAMES) {
                own.add(frame);
            }
        }
        return own;
    }

    private int lineOf(StackTraceElement[] stack) {
        List<StackTraceElement> own = ownFrames(stack);
        return own.isEmpty() ? 0 : Math.max(0, own.get(0).getLineNumber());
    }

    private List<String> describe(Throwable error) {
        String message = error.toString().replaceAll("\\s+", " ");
        List<String> lines = new ArrayList<>();
        lines.add(message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
        for (StackTraceElement frame : ownFrames(error.getStackTrace())) {
            lines.add("    at " + frame);
        }
        return lines;
    }

    private static String spell(Object value) {
        if (value instanceof CharSequence || value instanceof Character) {
            return "\"" + value + '"';
        }
        if (value == null || value instanceof Boolean || value instanceof Number || value instanceof List) {
            return String.valueOf(value);
        }
        if (value.getClass().isArray()) {
            String nested = Arrays.deepToString(new Object[] {value});
            return nested.substring(1, nested.length() - 1);
        }
        return "<" + value.getClass().getSimpleName() + ">";
    }

    /** What the solution throws is the cause of what this throws. */
    private Object call(List<Method> solutions, Object[] grids) throws ReflectiveOperationException {
        int index = 0;
        while (solutions.get(index).getParameterCount() != grids.length) {
            index++;
        }
        Class<?> owner = loadClass(solutions.get(index).getDeclaringClass().getName());
        Method method = owner.getDeclaredMethod("solution", solutions.get(index).getParameterTypes());
        method.setAccessible(true);
        return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instantiate(owner), grids);
    }

    private static Throwable causeOf(Throwable error) {
        boolean isWrapper =
                error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        return isWrapper && error.getCause() != null ? causeOf(error.getCause()) : error;
    }

    private String answer(List<Method> solutions, Object[] grids) {
        try {
            return "value ".concat(spell(call(solutions, grids)));
        } catch (ReflectiveOperationException | Error error) {
            Throwable cause = causeOf(error);
            return cause instanceof OutOfMemoryError ? "memory" : "crash " + String.join("\n", describe(cause));
        } catch (RuntimeException error) {
            return "broken " + error;
        }
    }

    /** What the probes of solver/source/probes.c call: with a loop's lines, or with 0 as it is left. */
    private static final class Watch implements IntBinaryOperator {
        private final Deque<long[]> loops = new ArrayDeque<>();

        @Override
        public synchronized int applyAsInt(int first, int last) {
            if (first > 0) {
                loops.push(new long[] {first, last, System.nanoTime()});
            } else {
                loops.poll();
            }
            return 0;
        }

        synchronized String innermostSince(long time) {
            for (long[] loop : loops) {
                if (loop[2] - time < 0) {
                    return loop[0] + " " + loop[1];
                }
            }
            return "0 0";
        }
    }

    private String inspect(List<Method> solutions, Object[] grids, double seconds) throws InterruptedException {
        var watch = new Watch();
        System.getProperties().put("quarterturn.watch", watch);
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        var task = new FutureTask<>(() -> call(solutions, grids));
        var thread = new Thread(task);
        long nanoseconds = (long) (seconds * 1e9);
        thread.start();
        try {
            task.get(nanoseconds, TimeUnit.NANOSECONDS);
            return "seen 0 0 0";
        } catch (ExecutionException error) {
            Throwable cause = causeOf(error.getCause());
            List<String> lines = describe(cause);
            Collections.reverse(lines);
            return "seen " + lineOf(cause.getStackTrace()) + " 0 0\n" + String.join("\n", lines);
        } catch (TimeoutException error) {
            String loop = watch.innermostSince(System.nanoTime() - nanoseconds / 2);
            return "seen " + lineOf(thread.getStackTrace()) + " " + loop;
        }
    }

    private static void say(OutputStream replies, String text) throws IOException {
        replies.write(text.replace('\0', ' ').concat("\0").getBytes(StandardCharsets.UTF_8));
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException, InterruptedException {
        // The usual stream makes a system call for every print.
        System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))));
        try (var file = new ObjectInputStream(new FileInputStream("classes"));
                var requests = new BufferedReader(new FileReader("/dev/fd/3"));
                var replies = new FileOutputStream("/dev/fd/4")) {
            Map<?, ?> classes = (Map<?, ?>) file.readObject();
            List<Method> solutions = new Harness(classes).findSolutions();
            var ready = new StringBuilder("ready ");
            for (Method solution : solutions) {
                ready.append(solution.getParameterCount());
            }
            say(replies, ready.append(file.readUTF()).toString());
            for (String request; (request = requests.readLine()) != null; ) {
                if (request.startsWith("watch")) {
                    String[] parts = request.split(" ", 3);
                    double seconds = Double.parseDouble(parts[1]);
                    say(replies, new Harness(classes).inspect(solutions, readGrids(parts[2]), seconds));
                    Runtime.getRuntime().halt(0);
                }
                say(replies, new Harness(classes).answer(solutions, readGrids(request)));
            }
        }
    }
}
