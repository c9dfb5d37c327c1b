package mine;

import java.util.*;
import java.util.function.IntUnaryOperator;

/** Prints NAME=VALUE wherever the run should show just that. */
class Solution {
    static final int[][] TABLE = {{1, 2}, {3, 4}};
    static int calls = start();
    int best = Integer.MAX_VALUE;
    boolean[][] seen;

    enum Way { UP, DOWN }

    static class Base {
        Base(int size) {}
    }

    static class Board extends Base {
        final int[][] cells;
        int turns;

        Board(int[][] cells) {
            super(cells.length);
            this.cells = cells;
        }

        @Override
        public String toString() { throw new IllegalStateException("never asked"); }

        void turn(int r, int c) {
            cells[r][c]++;
            turns += 1;
            System.out.println("this.turns=" + turns);
        }
    }

    static int start() { return 0; }

    static byte small() { return 1; }

    static <T> List<T> none() { return new ArrayList<>(); }

    static IntUnaryOperator twice() { return x -> { int y = x; y *= 2; return y; }; }

    int depth(int n) {
        calls++;
        System.out.println("calls=" + calls + "\nn=" + n);
        if (n == 0) return 0; else return 1 + depth(n - 1);
    }

    void fails(int[][] grid, int level) throws java.io.IOException {
        grid[0][0] = level;
        if (level == 0) throw new java.io.IOException();
        fails(grid, level - 1);
    }

    int firstOver(int limit) {
        int i = 0;
        final boolean always = true;
        while (always) if (++i > limit) return(i);
    }

    public int solution(int[][] 시계) {
        System.out.println("시계=" + Arrays.deepToString(시계));
        seen = new boolean[2][2];
        seen[1][0] = true;
        System.err.println("seen=[[0,0],[1,0]]\nbest=" + best);
        int[][] copy = new int[시계.length][], other;
        for (int r = 0, last = 시계.length; r < last; r++) copy[r] = 시계[r].clone();
        Board board = new Board(copy);
        board.turn(1, 0);
        System.out.println("board.cells=" + Arrays.deepToString(copy) + "\nboard.turns=1");
        long total;
        char letter = 'a';
        letter++;
        total = small() + none().size();
        outer:
        for (int[] row : TABLE)
            for (int cell : row) {
                if (cell == 2) continue outer;
                total += cell;
                System.out.println("total=" + total + "\nrow=" + Arrays.toString(row) + "\nletter=\"b\"");
            }
        try {
            fails(TABLE, 3);
        } catch (java.io.IOException error) {
            System.out.println("TABLE=" + Arrays.deepToString(TABLE));
        }
        List<List<Integer>> grown = new ArrayList<>();
        int k = 0;
        do {
            grown.add(new ArrayList<>(List.of(k, k++)));
            System.out.println("grown=" + grown + "\nk=" + k);
        } while (k < 2);
        int[][][] keys = {TABLE, new int[2][2]};
        Arrays.fill(keys[1][0], 5);
        System.out.println("keys[1]=" + Arrays.deepToString(keys[1]));
        switch (Way.DOWN) {
            case UP: k = 7; break;
            default: int late; late = 9; k = late;
        }
        for (;;) { if (k-- < 8) break; }
        for (; k < 9;) k++;
        System.out.println("k=" + k);
        Comparator<int[]> order = new Comparator<>() {
            public int compare(int[] a, int[] b) { return b[0] - a[0]; }
        };
        Arrays.sort(TABLE, order);
        System.out.println("TABLE=" + Arrays.deepToString(TABLE));
        return depth(3) + (int) total + twice().applyAsInt(firstOver(2));
    }
}
