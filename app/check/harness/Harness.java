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
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * Loads the solution's classes anew for each case, so that none sees what another left in a static
 * field. app/check/reply.h has the protocol.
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

    private String describe(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            return "memory";
        }
        String message = error.toString();
        var text = new StringBuilder("crash ");
        text.append(message, 0, Math.min(message.length(), LONGEST_MESSAGE));
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (classes.containsKey(frame.getClassName()) && shown++ < SHOWN_FRAMES) {
                text.append("\n    at ").append(frame);
            }
        }
        return text.toString();
    }

    private String answer(List<Method> solutions, Object[] grids) {
        int index = 0;
        while (solutions.get(index).getParameterCount() != grids.length) {
            index++;
        }
        try {
            Class<?> owner = loadClass(solutions.get(index).getDeclaringClass().getName());
            Method method = owner.getDeclaredMethod("solution", solutions.get(index).getParameterTypes());
            method.setAccessible(true);
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object value = method.invoke(isStatic ? null : instantiate(owner), grids);
            return value instanceof String ? "value \"" + value + '"' : "value ".concat(String.valueOf(value));
        } catch (ReflectiveOperationException | LinkageError error) {
            return describe(error.getCause() == null ? error : error.getCause());
        }
    }

    private static void say(OutputStream replies, String text) throws IOException {
        replies.write(text.replace('\0', ' ').concat("\0").getBytes(StandardCharsets.UTF_8));
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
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
            say(replies, ready.toString());
            for (String request; (request = requests.readLine()) != null; ) {
                say(replies, new Harness(classes).answer(solutions, readGrids(request)));
            }
        }
    }
}
