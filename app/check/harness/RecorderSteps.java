package quarterturn;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * What the calls that RecorderSource adds come to. It writes the steps of the solution's own thread,
 * as solver/run/file.h describes, into a mapped file: all that was written is there however it ends.
 */
public final class RecorderSteps {
    private static final int LONGEST_PRINT = 2000; // of one step
    private static final int ROOM_FOR_ENDING = 32;

    private static final RecorderState STATE = new RecorderState();
    private static final StringBuilder OPERATIONS = STATE.operations;
    private static final RecorderState.Scope GLOBALS = STATE.new Scope(true, "", 0);
    private static final List<Class<?>> CLASSES = new ArrayList<>();
    private static final List<Call> CALLS = new ArrayList<>();
    private static final List<Call> UNWOUND = new ArrayList<>(); // by an error that may yet be caught
    private static final Printed PRINTED = new Printed();
    private static final ByteBuffer OUT = map();

    private static int stepsLeft = 1 << 20;
    private static Thread thread; // null before the solution is called, and after
    private static Object owner; // of the solution, unless that is static
    private static Call current;
    private static boolean isResumed; // the rest of a calling line is a step if it tells anything
    private static RecorderState.Grid returned; // held, so that the caller names the same grid

    private static final class Call {
        final RecorderState.Scope scope = STATE.new Scope(false, "", 0);
        int line;
        boolean isFresh; // its line has only just been come to
        int changes; // the count of them when it last made a call of its own
        boolean hasFailed;
        Object result;
    }

    private static final class Printed extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, Math.max(0, Math.min(length, LONGEST_PRINT + 1 - count)));
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        synchronized String take() {
            String text = new String(buf, 0, Math.min(count, LONGEST_PRINT), StandardCharsets.UTF_8);
            text = count > LONGEST_PRINT ? text.replaceFirst("\ufffd?\\z", "\u2026") : text;
            reset();
            return text;
        }
    }

    private RecorderSteps() {}

    private static ByteBuffer map() {
        try (var file = new RandomAccessFile("steps", "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void write(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length + ROOM_FOR_ENDING > OUT.remaining()) {
            stop("size");
        }
        OUT.put(bytes);
    }

    private static void stop(String ending) {
        OUT.put(("\n{\"end\":\"" + ending + "\"}").getBytes(StandardCharsets.UTF_8));
        Runtime.getRuntime().halt(0);
    }

    private static void open(int line) {
        if (stepsLeft-- == 0) {
            stop("steps");
        }
        isResumed = false;
        write("\n[".concat(Integer.toString(line)));
    }

    private static void flush() {
        if (OPERATIONS.length() > 0) {
            if (isResumed) {
                open(current.line);
            }
            write(OPERATIONS.toString());
            OPERATIONS.setLength(0);
        }
    }

    /** Finds what the current line has changed. */
    private static void look() {
        STATE.refresh();
        current.scope.refresh();
        for (int i = 0; i < CLASSES.size(); i++) {
            GLOBALS.bindFields(CLASSES.get(i), null);
        }
        if (owner != null) {
            GLOBALS.bindFields(owner.getClass(), owner);
        }
        if (PRINTED.size() > 0) {
            OPERATIONS.append(",[\"p\",").append(RecorderState.quote(PRINTED.take())).append(']');
        }
    }

    /** False on any thread but the solution's. That it runs on shows that an error was caught. */
    private static boolean isWatched() {
        if (Thread.currentThread() != thread) {
            return false;
        }
        if (!UNWOUND.isEmpty()) {
            for (Call call : UNWOUND) {
                open(call.line);
                write(",[\"ret\"]");
            }
            UNWOUND.clear();
            resume();
        }
        return true;
    }

    private static void resume() {
        isResumed = true;
        if (current.changes != STATE.changes) {
            open(current.line);
        }
    }

    private static void step(int line) {
        look();
        flush();
        current.line = line;
        open(line);
    }

    /** A statement begins. Those of one line are one step. */
    public static void line(int line) {
        if (isWatched()) {
            current.isFresh = line != current.line;
            if (current.isFresh) {
                step(line);
            }
        }
    }

    /** A loop goes round, which is a step even if it is all on one line. */
    public static boolean round(int line) {
        if (isWatched()) {
            if (!current.isFresh || line != current.line) {
                step(line);
            }
            current.isFresh = false;
        }
        return true;
    }

    /** A `for` asks its condition, in the step of what came before that. */
    public static boolean stay() {
        if (isWatched()) {
            current.isFresh = false;
        }
        return true;
    }

    public static boolean set(String name, Object value) {
        if (isWatched()) {
            current.scope.bind(name, value);
        }
        return true;
    }

    /** The receiver is `this`, or the class of a static method. */
    public static void call(String name, int line, Object receiver) {
        if (current == null && name.equals("solution")) {
            thread = Thread.currentThread();
            owner = receiver instanceof Class ? null : receiver;
            System.setOut(new PrintStream(PRINTED, false, StandardCharsets.UTF_8));
            System.setErr(System.out);
        }
        if (!isWatched()) {
            return;
        }
        if (current != null) {
            look();
            flush();
            current.changes = STATE.changes;
        }
        current = new Call();
        current.line = line;
        CALLS.add(current);
        open(line);
        OPERATIONS.append(",[\"call\",\"").append(name).append("\"]");
        Class<?> type = receiver instanceof Class ? (Class<?>) receiver : receiver == null ? null : receiver.getClass();
        if (type != null && !CLASSES.contains(type)) {
            CLASSES.add(type);
        }
        if (receiver != owner && receiver != type) {
            current.scope.bind("this", receiver);
        }
    }

    public static void result(Object value) {
        if (isWatched()) {
            current.result = value;
        }
    }

    public static void fail() {
        if (Thread.currentThread() == thread) {
            current.hasFailed = true;
        }
    }

    private static void tellReturn(Object value) {
        RecorderState.Grid grid = STATE.hold(value);
        OPERATIONS.append(",[\"ret\"");
        if (grid != null) {
            STATE.release(returned);
            returned = grid;
            OPERATIONS.append(",{\"grid\":").append(grid.number).append('}');
        } else if (value != null) {
            OPERATIONS.append(',').append(RecorderState.jsonOf(value, 0));
        }
        OPERATIONS.append(']');
    }

    public static void leave() {
        if (Thread.currentThread() != thread) {
            return;
        }
        Call left = current;
        if (left.hasFailed ? UNWOUND.isEmpty() : isWatched()) {
            look();
            if (!left.hasFailed) {
                tellReturn(left.result);
            } else if (isResumed) {
                open(left.line);
            }
            flush();
        }
        left.scope.close(false);
        CALLS.remove(CALLS.size() - 1);
        if (CALLS.isEmpty()) {
            thread = null;
            return;
        }
        current = CALLS.get(CALLS.size() - 1);
        if (left.hasFailed) {
            UNWOUND.add(left);
        } else {
            resume();
        }
    }

    /* Each tells a variable after the expression that assigns it, and has that expression's type. */

    public static <T> T after(T expression, String name, T value) {
        set(name, value);
        return expression;
    }

    public static boolean after(boolean expression, String name, boolean value) {
        set(name, value);
        return expression;
    }

    public static byte after(byte expression, String name, byte value) {
        set(name, value);
        return expression;
    }

    public static short after(short expression, String name, short value) {
        set(name, value);
        return expression;
    }

    public static char after(char expression, String name, char value) {
        set(name, value);
        return expression;
    }

    public static int after(int expression, String name, int value) {
        set(name, value);
        return expression;
    }

    public static long after(long expression, String name, long value) {
        set(name, value);
        return expression;
    }

    public static float after(float expression, String name, float value) {
        set(name, value);
        return expression;
    }

    public static double after(double expression, String name, double value) {
        set(name, value);
        return expression;
    }
}
