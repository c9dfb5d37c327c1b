package quarterturn;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A solution's variables, arrays and grids as the run has told them so far. Whatever is found to
 * differ is added to the operations, which docs/runs.md describes. None of the learner's own code
 * is ever called from here.
 */
final class RecorderState {
    private static final int LARGEST_GRID = 256;
    private static final int LONGEST_VALUE = 100;
    private static final int MOST_ITEMS = 32;
    private static final String[] INDICES = {"[0]", "[1]", "[2]", "[3]", "[4]", "[5]", "[6]", "[7]"};
    private static final int MOST_MEMBERS = INDICES.length; // of a list of grids
    private static final int DEEPEST_MEMBER = 2; // as in board.keys[0]

    final StringBuilder operations = new StringBuilder();
    int changes; // how often a grid has changed

    private final Map<Object, Row> rows = new IdentityHashMap<>();
    private final Map<Object, Grid> grids = new IdentityHashMap<>();
    private final List<Grid> inOrder = new ArrayList<>(); // so that a run is the same every time
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private int rowCount;
    private int gridCount;

    private static final class Row {
        int number;
        int holders;
        Object source;
        int[] cells;
    }

    static final class Grid {
        int number;
        private int holders;
        private Object source;
        private Row[] rows = {}; // none once it is no longer a grid
    }

    private static boolean isLearners(Object value) {
        return value != null && value.getClass().getClassLoader() != null && !value.getClass().isArray();
    }

    /** The items of an array or a collection; null for anything else, or if there are too many. */
    private static Object[] itemsOf(Object value, int most) {
        if (value instanceof Collection && !isLearners(value)) {
            try {
                return ((Collection<?>) value).size() > most ? null : ((Collection<?>) value).toArray();
            } catch (RuntimeException error) { // a view of a list that has changed since
                return null;
            }
        }
        if (value == null || !value.getClass().isArray() || Array.getLength(value) > most) {
            return null;
        }
        if (value instanceof Object[]) {
            return (Object[]) value;
        }
        var items = new Object[Array.getLength(value)];
        for (int i = 0; i < items.length; i++) {
            items[i] = value instanceof int[] ? (Object) ((int[]) value)[i] : Array.get(value, i);
        }
        return items;
    }

    /** Null unless it is a row of whole numbers. It may be the line itself. */
    private static int[] cellsOf(Object line) {
        if (line instanceof int[]) {
            return ((int[]) line).length > LARGEST_GRID ? null : (int[]) line;
        }
        Object[] items = itemsOf(line, LARGEST_GRID);
        int[] cells = items == null ? null : new int[items.length];
        for (int i = 0; cells != null && i < cells.length; i++) {
            if (items[i] instanceof Boolean) {
                cells[i] = (Boolean) items[i] ? 1 : 0;
            } else if (items[i] instanceof Number && !isLearners(items[i])
                    && ((Number) items[i]).intValue() == ((Number) items[i]).doubleValue()) {
                cells[i] = ((Number) items[i]).intValue();
            } else {
                cells = null;
            }
        }
        return cells;
    }

    static String quote(CharSequence text) {
        var json = new StringBuilder("\"");
        text.chars().forEach(unit -> json.append(
                unit < ' ' || unit > '~' || unit == '"' || unit == '\\'
                        ? "\\u" + Integer.toHexString(0x10000 + unit).substring(1) : (char) unit));
        return json.append('"').toString();
    }

    /** Null for what is too long to show, or is no data. */
    static String jsonOf(Object value, int depth) {
        if (value == null || isLearners(value)) {
            return value == null ? "null" : null;
        }
        String json = null;
        if (value instanceof Number || value instanceof Boolean) {
            boolean isFinite = value instanceof Boolean || Double.isFinite(((Number) value).doubleValue());
            json = isFinite ? value.toString() : quote(value.toString());
        } else if (value instanceof Character
                || value instanceof CharSequence && ((CharSequence) value).length() < LONGEST_VALUE) {
            json = quote(value.toString());
        } else if (depth < 2) {
            json = listOf(itemsOf(value, MOST_ITEMS), depth);
        }
        return json == null || json.length() > LONGEST_VALUE ? null : json;
    }

    private static String listOf(Object[] items, int depth) {
        if (items == null) {
            return null;
        }
        var json = new StringBuilder("[");
        for (Object item : items) {
            String part = jsonOf(item, depth + 1);
            if (part == null) {
                return null;
            }
            json.append(json.length() > 1 ? "," : "").append(part);
        }
        return json.append(']').toString();
    }

    /** Null if it is no grid. Otherwise the caller releases it. */
    Grid hold(Object value) {
        Grid grid = grids.get(value);
        if (grid == null) {
            if (!(value instanceof Object[] || value instanceof List)) {
                return null;
            }
            grid = new Grid();
            grid.number = gridCount;
            grid.source = value;
            if (!update(grid)) {
                return null;
            }
            gridCount++;
            grids.put(value, grid);
            inOrder.add(grid);
        }
        grid.holders++;
        return grid;
    }

    void release(Grid grid) {
        if (grid != null && --grid.holders == 0) {
            forget(grid);
        }
    }

    private void forget(Grid grid) {
        if (grid.rows.length > 0) {
            grids.remove(grid.source);
            inOrder.remove(inOrder.lastIndexOf(grid));
            giveRows(grid, new Row[0]);
        }
    }

    private void giveRows(Grid grid, Row[] given) {
        for (Row row : given) {
            row.holders++;
        }
        for (Row row : grid.rows) {
            if (--row.holders == 0 && rows.get(row.source) == row) {
                rows.remove(row.source);
            }
        }
        grid.rows = given;
    }

    private Row rowOf(Object line, int[] cells) {
        Row row = rows.get(line);
        if (row == null || row.cells.length != cells.length) {
            row = new Row();
            row.number = rowCount++;
            row.source = line;
            row.cells = cells.clone();
            rows.put(line, row);
            operations.append(",[\"r\",").append(row.number).append(',')
                    .append(Arrays.toString(cells).replace(" ", "")).append(']');
        }
        for (int col = 0; col < cells.length; col++) {
            if (row.cells[col] != cells[col]) {
                row.cells[col] = cells[col];
                changes++;
                operations.append(",[\"w\",").append(row.number).append(',').append(col).append(',')
                        .append(cells[col]).append(']');
            }
        }
        return row;
    }

    private static boolean isTold(Grid grid, Object[] lines) {
        boolean isSame = lines.length == grid.rows.length;
        for (int i = 0; isSame && i < lines.length; i++) {
            isSame = lines[i] == grid.rows[i].source && Arrays.equals(cellsOf(lines[i]), grid.rows[i].cells);
        }
        return isSame;
    }

    /** False if it is no rectangle of whole numbers. */
    private boolean update(Grid grid) {
        Object[] lines = itemsOf(grid.source, LARGEST_GRID);
        if (lines == null || lines.length == 0 || isTold(grid, lines)) {
            return lines != null && lines.length > 0;
        }
        var table = new int[lines.length][];
        for (int i = 0; i < lines.length; i++) {
            table[i] = cellsOf(lines[i]);
            if (table[i] == null || table[i].length == 0 || table[i].length != table[0].length) {
                return false;
            }
        }
        var now = new Row[lines.length];
        for (int i = 0; i < now.length; i++) {
            now[i] = rowOf(lines[i], table[i]);
        }
        if (!Arrays.equals(now, grid.rows)) {
            changes++;
            operations.append(",[\"g\",").append(grid.number).append(",[");
            for (int i = 0; i < now.length; i++) {
                operations.append(i > 0 ? "," : "").append(now[i].number);
            }
            operations.append("]]");
            giveRows(grid, now);
        }
        return true;
    }

    void refresh() {
        for (int i = inOrder.size() - 1; i >= 0; i--) {
            if (!update(inOrder.get(i))) {
                forget(inOrder.get(i));
            }
        }
    }

    private List<Field> fieldsOf(Class<?> type) {
        List<Field> found = fields.get(type);
        if (found == null) {
            found = new ArrayList<>();
            for (Class<?> owner = type; owner.getClassLoader() != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!field.isSynthetic() && field.trySetAccessible()) {
                        found.add(field);
                    }
                }
                if (owner.isInterface()) {
                    break;
                }
            }
            fields.put(type, found);
        }
        return found;
    }

    /** The names of one call, the globals, or the members of one variable. */
    final class Scope {
        private final boolean isGlobal;
        private final String prefix;
        private final int depth;
        private final Map<String, Variable> variables = new LinkedHashMap<>();

        Scope(boolean isGlobal, String prefix, int depth) {
            this.isGlobal = isGlobal;
            this.prefix = prefix;
            this.depth = depth;
        }

        void bind(String name, Object value) {
            Variable variable = variables.get(name);
            if (variable == null) {
                variable = new Variable(this, prefix.concat(name));
                variables.put(name, variable);
            }
            variable.bind(value);
        }

        /** Those of an object; or with null, the static ones of its class. */
        void bindFields(Class<?> type, Object object) {
            for (Field field : fieldsOf(type)) {
                try {
                    if (Modifier.isStatic(field.getModifiers()) == (object == null)) {
                        bind(field.getName(), field.get(object));
                    }
                } catch (IllegalAccessException error) {
                    throw new IllegalStateException(error); // it was made accessible
                }
            }
        }

        /** Follows the refresh of the grids. */
        void refresh() {
            for (Variable variable : variables.values()) {
                variable.bind(variable.value);
            }
        }

        void close(boolean tellsIt) {
            for (Variable variable : variables.values()) {
                variable.close(tellsIt);
            }
            variables.clear();
        }
    }

    private final class Variable {
        private final Scope scope;
        private final String name;
        private Object value;
        private String told = "null"; // unless it is a grid
        private int[] copy; // of an array of numbers
        private Grid grid;
        private Scope members;

        Variable(Scope scope, String name) {
            this.scope = scope;
            this.name = name;
        }

        private boolean isTold(Object now) {
            if (now instanceof Integer || now instanceof Boolean) {
                return now.equals(value);
            }
            return now == value
                    && (grid != null ? grid.rows.length > 0 : copy != null && Arrays.equals(copy, (int[]) now));
        }

        void bind(Object now) {
            if (isTold(now)) {
                return;
            }
            Grid before = grid;
            grid = hold(now);
            String json = grid != null ? "" : String.valueOf(jsonOf(now, 0));
            if (grid != before || !json.equals(told)) {
                String word = grid != null ? (scope.isGlobal ? "N" : "n") : (scope.isGlobal ? "V" : "v");
                operations.append(",[\"").append(word).append("\",\"").append(name).append("\",")
                        .append(grid != null ? Integer.toString(grid.number) : json).append(']');
            }
            release(before);
            told = json;
            copy = now instanceof int[] && ((int[]) now).length <= MOST_ITEMS ? ((int[]) now).clone() : null;
            bindMembers(now);
            value = now;
        }

        /** The fields of one of the learner's objects, or the grids in an array or a list. */
        private void bindMembers(Object now) {
            Object[] items = grid == null && !(now instanceof int[]) ? itemsOf(now, MOST_MEMBERS) : null;
            boolean hasMembers = scope.depth < DEEPEST_MEMBER && (items != null || isLearners(now));
            if (members != null && (!hasMembers || now.getClass() != value.getClass())) {
                members.close(true);
                members = null;
            }
            if (!hasMembers) {
                return;
            }
            if (members == null) {
                members = new Scope(scope.isGlobal, items == null ? name.concat(".") : name, scope.depth + 1);
            }
            if (items == null) {
                members.bindFields(now.getClass(), now);
            }
            for (int i = 0; items != null && i < MOST_MEMBERS; i++) {
                boolean mayBeGrid = i < items.length && (items[i] instanceof Object[] || items[i] instanceof List);
                members.bind(INDICES[i], mayBeGrid ? items[i] : null);
            }
        }

        void close(boolean tellsIt) {
            if (tellsIt) {
                bind(null);
            } else if (members != null) {
                members.close(false);
            }
            release(grid);
        }
    }
}
