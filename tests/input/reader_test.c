/* Texts as people bring them, and what each one reads as. */
#include <unistd.h>

#include "tests/input/outcome.h"

static const char *const READ[][2] = {
    {"vec![vec![2, 2], vec![2, 0]]", CLOCKS(BOARD)},
    {"clockHands := [][]int{{2, 2}, {2, 0},}", CLOCKS(BOARD)},
    {"new int[,] {{2, 2}, {2, 0}}", CLOCKS(BOARD)},
    {"{new int[] {2, 2}, new int[] {2, 0}}", CLOCKS(BOARD)},
    {"List.of(new ArrayList<>(Arrays.asList(2, 2)), new ArrayList<>(Arrays.asList(2, 0)))",
     CLOCKS(BOARD)},
    {"((2, 2), (2, 0))", CLOCKS(BOARD)},
    {"array([[2., 2.],\n       [2., 0.]], dtype=float32)", CLOCKS(BOARD)},
    {"[[2 2]\n [2 0]]", CLOCKS(BOARD)},
    {"[2, 2]\n[2, 0]\n", CLOCKS(BOARD)},
    {"[2,2],[2,0]", CLOCKS(BOARD)},
    {"A = [2 2; 2 0];\n", CLOCKS(BOARD)},
    {"[\"22\", \"20\"]", CLOCKS(BOARD)},
    {"[['2','2'],['2','0']]", CLOCKS(BOARD)},
    {"22/20", CLOCKS(BOARD)},
    {"result\tlock\tkey\ntrue\t" LOCK "\t" KEY "\nfalse\t" LOCK "\t" KEY, A_LOCK "," A_LOCK},
    {"| name | lock | key |\n|---|---|---|\n| first case | " LOCK " | " KEY " |", A_LOCK},
    {"   0  1  2\n0  3  0  1\n1  2  2  0\n2  0  0  1\n", CLOCKS("[[3,0,1],[2,2,0],[0,0,1]]")},
    {",1,2,3\n1,3,0,1\n2,2,2,0\n3,0,0,1\n", CLOCKS("[[3,0,1],[2,2,0],[0,0,1]]")},
    {"2 2\\n2 0", CLOCKS(BOARD)},
    {"2 2\r2 0\r", CLOCKS(BOARD)},
    {"2\n22\n20\n", CLOCKS(BOARD)},
    {"2 2\n2 2\n2 0\n", CLOCKS(BOARD)},
    {"2 2\n\n2 0\n\n", CLOCKS(BOARD)},
    {"2 2\n2 0\n2\n", CLOCKS(BOARD)},
    {"２，２\n２，０", CLOCKS(BOARD)},
    {"\"2\",\"2\"\n\"2\",\"0\"\n", CLOCKS(BOARD)},
    {"sep=;\nReport 2026-12-25 10:30\nA;B\n2;2;\n2;0;\n", CLOCKS(BOARD)},
    {"Saved 12/25/2026\n2 2\n2 0\nTotal: 6\n", CLOCKS(BOARD)},
    {"| a | b |\n|---|:-:|\n| 2 | 2 |\n| 2 | 0 |\n", CLOCKS(BOARD)},
    {"row 0: 2 2\nrow 1: 2 0\n", CLOCKS(BOARD)},
    {"\"" BOARD "\",2\n", CLOCKS(BOARD)},
    {"[[2]]", CLOCKS("[[2]]")},
    {"2", CLOCKS("[[2]]")},
    {"arrayOf(intArrayOf(2))", CLOCKS("[[2]]")},
    {"[[0,1],[1,0]]", CLOCKS("[[0,1],[1,0]]")},
    {"2\n2\n2 2\n2 0\n2\n3 3\n2 2\n", CLOCKS(BOARD) "," CLOCKS(OTHER_BOARD)},
    {"2 2\n2 0\n\n3 3\n2 2\n", CLOCKS(BOARD) "," CLOCKS(OTHER_BOARD)},
    {CLOCKS("[[1]]") "\n" CLOCKS("[[0]]"), CLOCKS("[[1]]") "," CLOCKS("[[0]]")},
    {"solution(" KEY ")\nsolution(" KEY ")", CLOCKS(KEY) "," CLOCKS(KEY)},
    {"{\"clockHands\":" BOARD ",\"turns\":[[2,0],[0,0]],\"method\":\"POST\"}", CLOCKS(BOARD)},
    {"assert solution(" BOARD ") == [[2,0],[0,0]]", CLOCKS(BOARD)},

    {"key 01/00, lock 111/110/111", A_LOCK},
    {"01/00 111/110/111", A_LOCK},
    {"LOCK:\n1 1 1\n1 1 0\n1 1 1\nKey (2x2)\n0 1\n0 0\n", A_LOCK},
    {"자물쇠\n111\n110\n111\n열쇠\n01\n00\n", A_LOCK},
    {"## lock\n" LOCK "\n## key\n" KEY, A_LOCK},
    {"Key and Lock\n0 1\n0 0\n1 1 1\n1 1 0\n1 1 1\n", A_LOCK},
    {"자물쇠와 열쇠\n" KEY "\n" LOCK, A_LOCK},
    {"2 3\n0 1\n0 0\n1 1 1\n1 1 0\n1 1 1\n", A_LOCK},
    {"lock\tkey\tresult\n" LOCK "\t" KEY "\ttrue\n" LOCK "\t" KEY "\ttrue\n", A_LOCK "," A_LOCK},
    {"lock, key = " LOCK ", " KEY, A_LOCK},
    {"solution(lock=" LOCK ", key=" KEY ")", A_LOCK},
    {"solution(lock: " LOCK ", key: " KEY ")", A_LOCK},
    {"my_lock = " LOCK "\ntestKey =\n  " KEY, A_LOCK},
    {"board = " LOCK "\nkey = " KEY, A_LOCK},
    {"block = " KEY "\nmonkey = " LOCK, A_LOCK},
    {"result = solve_lock(" KEY ", " LOCK ")", A_LOCK},
    {"keys = [" KEY ", [[1]]]\nlocks = [" LOCK ", [[0]]]",
     A_LOCK ",{\"key\":[[1]],\"lock\":[[0]]}"},
    {"a, b = " LOCK ", " KEY "\nsolution(b, a)", A_LOCK},
    {"자물쇠 문제\n" KEY "\n" LOCK, A_LOCK},
    {"lock_cases = [" KEY ", " LOCK "]", A_LOCK},
    {"p = " LOCK "\nq = " KEY "\nsolution(q, p)", A_LOCK},
    {"key\n1\nlock\n0\n", "{\"key\":[[1]],\"lock\":[[0]]}"},
    {"0,1,,1,1,1\n0,0,,1,1,0\n,,,1,1,1\n", A_LOCK},
    {"자물쇠\t\t\t\t열쇠\t\n1\t1\t1\t\t0\t1\n1\t1\t0\t\t0\t0\n1\t1\t1\t\t\t\n", A_LOCK},
    {"Week 3;;;;;;;\n;key;;;;lock;;\n;0;1;;;1;1;1\n;0;0;;;1;1;0\n;;;;;1;1;1\n;;;;;;;\n", A_LOCK},
    {"| 0 | 1 |   | 1 | 1 | 1 |\n| 0 | 0 |   | 1 | 1 | 0 |\n|   |   |   | 1 | 1 | 1 |", A_LOCK},
    {"\"0\",\"1\",\"\",\"1\",\"1\",\"1\"\n\"0\",\"0\",\"\",\"1\",\"1\",\"0\"\n\"\",\"\",\"\",\"1\","
     "\"1\",\"1\"",
     A_LOCK},
    {"0,1,,1,1,1\n0,0,,1,1,0\n,,,1,1,1\n,,,,,\n0,1,,1,1,1\n0,0,,1,1,0\n,,,1,1,1",
     A_LOCK "," A_LOCK},
    {"2,2,,3,3\n2,0,,2,2\n", CLOCKS(BOARD) "," CLOCKS(OTHER_BOARD)},
    {"0,3,,3,0\n3,2,,2,3\n0,3,,2,0\n0,3,,3,3", CLOCKS("[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]]")},
    {"key1=" KEY "\nkey2=[[1]]\nlock2=[[0]]\nlock1=" LOCK,
     A_LOCK ",{\"key\":[[1]],\"lock\":[[0]]}"},
    {LOCK KEY, "{\"key\":" LOCK ",\"lock\":" KEY "} with a warning"},
    {"key=" LOCK ",lock=" KEY, "{\"key\":" LOCK ",\"lock\":" KEY "}"},
    {"{\"marks\":[9,3],\"key\":" KEY ",\"lock\":" LOCK ",\"method\":\"padded\"}\n" A_LOCK,
     "{\"key\":" KEY ",\"lock\":" LOCK ",\"method\":\"padded\",\"marks\":[3,9]}," A_LOCK},

    {"\"\"\"Doesn't use " OTHER_BOARD "\"\"\"\n"
     "def solution(clockHands):\n"
     "    n = len(clockHands); half = (n // 2)\n"
     "    grid = [[0] * n for _ in range(n)]\n"
     "    pairs = [[0, 0] for _ in range(n)]\n"
     "    for dr, dc in [(0, 1), (1, 0)]:\n"
     "        q = deque([(0, 0)]); grid[q[0]][0] = max(abs(1), 2)\n"
     "    print('[', \"#\")\n"
     "    return 0, 0\n"
     "print(solution(" BOARD "))\n",
     CLOCKS(BOARD) " with a warning"},
    {"#include <vector>\nint lockMap[60][60] = {{0}};\nint dx[] = {0, 1, 0, -1};\n"
     "int step[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n"
     "int main() { q.push({0, 0}); /* {{1,1},{1,1}} */\n"
     "  cout << solution({{0,1},{0,0}}, // the key\n {{1,1,1},{1,1,0},{1,1,1}}); }",
     A_LOCK},
    {"dirs = [[0,1],[1,0]]\nmoves = [0, 1, 0, 1]\nreturn 0, 0\n# " BOARD, CLOCKS(BOARD)},
    {"/*\n * [[2,2],\n *  [2,0]]\n */", CLOCKS(BOARD)},
    {"# 2 2\n# 2 0\n", CLOCKS(BOARD)},
    {"old = " LOCK "\nclockHands = " BOARD, CLOCKS(BOARD) " with a warning"},
};

static const char *const REFUSED[][2] = {
    {"[[1,2],\n[3,-1]]", "line 2: -1 is negative"},
    {"{\"key\":" KEY ",\n\"lock\":[[NaN,1],[1,0]]}", "line 2: 'NaN' is in a grid"},
    {"0 1 2\n0 1 1 1\n3 2 2 2\n1 0 0 0", "a row of"},
    {"1 2\n3 0.5", "line 2: 0.5 is a fraction"},
    {"[[1,2],\n[3,x]]", "line 2: 'x' is in a grid"},
    {"[[1,2,3],\n ...,\n[1,2,3]]", "line 2: '.' is in a grid"},
    {"1 2 3\n1 O 3\n1 2 3", "line 2: 'O' is in a grid"},
    {"1 2\n1 2 3\n1 2 3", "line 1: a row of 2 among rows of 3"},
    {"0 3 3 0\n3 2 2 3\n0 3 2 0\n0", "line 4: a row of 1 among rows of 4"},
    {"0 3 3 0\n3\n0 3 2 0\n0 3 3 3", "line 2: a row of 1 among rows of 4"},
    {"0330\n3223\n032\n0333", "line 3: a row of 3 among rows of 4"},
    {"0,3,3\n3,,2\n0,3,2", "line 2: a row of 2 among rows of 3"},
    {"1 1 1\n1 1 1\n\n1 1 1\n1 1 1\n1 1 1\n1 1 1", "2 rows of 3 are not square"},
    {"3\n0 3 3 0\n3 2 2 3\n0 3 2 0\n0 3 3 3", "the size line says 3"},
    {"1\n1", "could be a size"},
    {"[0,3,3,0]", "1 row of 4 is not square"},
    {"a = [[0,0,0],[1,0],[0,1,1]]\nb = " LOCK, "a row of 2 among rows of 3"},
    {KEY ", [[1,1,1],[1,1,0]]", "2 rows of 3 are not square"},
    {"lock = " LOCK, "a lock with no key"},
    {KEY "\n" KEY "\n" KEY, "line 3: this grid is left over"},
    {KEY ", [[1,", "the second grid is never closed"},
    {KEY ", [[", "the second grid is never closed"},
    {KEY ", [", "the second grid is never closed"},
    {"[[2,2],[2,0]", "the first grid is never closed"},
    {"key = [[0,1],[0,0]\nlock = " LOCK, "line 1: the first grid is never closed"},
    {"{\"clockHands\":" BOARD ",\"marks\":[1,-2]}", "\"marks\" must be a list"},
    {"dirs = [[0,1],[1,0]]", "no grid"},
    {"NaN,1,,1,1,1\n0,0,,1,1,0\n,,,1,1,1\n", "line 1: 'NaN' is in a grid"},
    {"NaN,1,0\n1,1,1\n0,1,1", "line 1: 'NaN' is in a grid"},
    {"0,1,,1,x\n0,0,,1,0\n", "line 1: 'x' is in a grid"},
    {"Chapter\n2\n", "no grid"},
    {"solution(" KEY ", " BOARD ")", "a lock holds only 0 and 1, not 2"},
    {"Lock and Key\n" LOCK, "no whole puzzle. For Lock and Key, give a key and a lock. To"},
    {"Lock and Key\n" BOARD "\n" LOCK, "line 2: a key holds only 0 and 1"},
    {"0,1,,1,1,1\n0,0,,1,2,0\n,,,1,1\n", "line 3: a row of 2 among rows of 3"},
    {"key,,,lock\n0,1,,1,1,1\n0,0,,1,2,0\n,,,1,1,1\n", "line 3: a lock holds only 0 and 1"},
    {"\x89PNG\r\n\x1a\n\x01\x02", "not text"},
};

TEST(shapes_that_are_read) {
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(READ); i++) {
        const Phrase got = outcome(READ[i][0], strlen(READ[i][0]));
        if (strcmp(got.text, READ[i][1]) != 0) {
            print_error("%s\n  reads as %s\n", READ[i][0], got.text);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

TEST(shapes_that_are_refused) {
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        const Phrase got = outcome(REFUSED[i][0], strlen(REFUSED[i][0]));
        if (!strstr(got.text, REFUSED[i][1])) {
            print_error("%s\n  reads as %s\n", REFUSED[i][0], got.text);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

TEST(good_samples) {
    FILE *expected = fopen(TESTS_FOLDER "/input/samples/expected.jsonl", "r");
    assert_non_null(expected);
    char line[1024];
    char name[100];
    int count = 0;
    while (fgets(line, sizeof line, expected)) {
        if (sscanf(line, "{\"file\":\"%99[^\"]", name) != 1 || strncmp(name, "good", 4) != 0)
            continue;
        assert_contains(line,
                        phrase_printf("\"puzzles\":[%s]}", outcome_of_sample(name).text).text);
        count++;
    }
    fclose(expected);
    assert_int_equal(count, 23);
}

TEST(bad_samples) {
    static const char *const CAUSES[][2] = {
        {"bad/empty.txt", "no grid"},
        {"bad/short-row.txt", "line 2: a row of 3 among rows of 4"},
        {"bad/not-square.txt", "2 rows of 4 are not square"},
        {"bad/hours-not-quarters.txt", "0, 1, 2, 3 for 12, 3, 6, 9 o'clock"},
        {"bad/two-in-a-lock.txt", "line 2: a lock holds only 0 and 1"},
        {"bad/key-alone.txt", "a key with no lock"},
        {"bad/cut-off.txt", "the second grid is never closed"},
        {"bad/too-large.txt", "26×26 is past the limit of 25"},
    };
    for (int i = 0; i < COUNT_OF(CAUSES); i++)
        assert_contains(outcome_of_sample(CAUSES[i][0]).text, CAUSES[i][1]);
}

static Phrase outcome_of_repeating(const char *piece, size_t size) {
    char *bytes = malloc(size);
    assert_non_null(bytes);
    for (size_t i = 0, length = strlen(piece); i < size; i++)
        bytes[i] = piece[i % length];
    const Phrase result = outcome(bytes, size);
    free(bytes);
    return result;
}

TEST(limits_are_named) {
    assert_contains(outcome_of_repeating(" ", MAX_INPUT_BYTES + 1).text, "the limit is 16 MB");
    assert_contains(outcome_of_repeating("[", 500000).text, "nested past the limit");
    assert_contains(outcome_of_repeating("[[1]]", 2500000).text, "past the limit of 400000 grids");
}

/* Each takes a moment in linear time, and many minutes in quadratic time. */
TEST(repeated_fragments_end) {
    alarm(100);
    assert_contains(outcome_of_repeating("\"marks\":[", 8100000).text, "nested past the limit");
    assert_contains(outcome_of_repeating("\"a\"", 3000000).text, "no grid");
    assert_contains(outcome_of_repeating("3 3\n3 3\n\n", 9 * 100000 + 3).text,
                    CLOCKS("[[3,3],[3,3]]"));
    alarm(0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_that_are_read), cmocka_unit_test(shapes_that_are_refused),
        cmocka_unit_test(good_samples),         cmocka_unit_test(bad_samples),
        cmocka_unit_test(limits_are_named),     cmocka_unit_test(repeated_fragments_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
