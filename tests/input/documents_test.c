/* Solution files and notes: their data is read, and their sketches are not. */
#include "tests/input/outcome.h"

#define WIDE "[[3,0,1],[2,2,0],[0,0,1]]"
#define WARNED " with a warning"
#define NO_DATA "error: The input is a solution with no test data"
#define NO_GRID "error: There is no grid"
#define NO_PUZZLE "error: The grids in the input make no whole puzzle"

typedef struct {
    const char *comment, *code;
    const char *data, *reads_as;
} Program;

static const Program PROGRAMS[] = {
    {"#",
     "def turned(grid):\n    return [list(row) for row in zip(*grid[::-1])]\n\n"
     "def solution(key, lock):\n    n = len(lock)\n    wide = [[0] * (3 * n) for _ in range(3 * "
     "n)]\n"
     "    a, b = n // 2, 1\n    c, d = n // 3, 2\n    third = len(wide) // 3\n    return False\n"
     "sample = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]\nprint(turned(sample))\n",
     "cases = [(" KEY ", " LOCK
     ", True)]\nfor k, l, want in cases:\n    assert solution(k, l) == want\n",
     A_LOCK},
    {"#",
     "PLUS = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]\nAROUND = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, "
     "0)]\n"
     "def solution(board: list[list[int]]) -> int:\n    best = 10 ** 9\n    return best // 2\n",
     "if __name__ == '__main__':\n    sample = " WIDE "\n    print(solution(sample))\n",
     CLOCKS(WIDE)},
    {"//",
     "class Solution {\n    static int[][] STEP = {{0, 1}, {1, 0}};\n"
     "    public boolean solution(int[][] a, int[][] b)\n    {\n"
     "        int[][] wide = new int[58][58];\n        return false;\n    }\n}\n",
     "int[][] y = {{1,1,1},{1,1,0},{1,1,1}};\nint[][] x = {{0,1},{0,0}};\nnew "
     "Solution().solution(x, y);\n",
     A_LOCK},
    {"//",
     "class Solution {\n    int[] dx = {0, 0, 1, -1, 0}, dy = {1, -1, 0, 0, 0};\n"
     "    public int solution(int[][] clockHands) throws Exception {\n        return 0;\n    "
     "}\n}\n",
     "assertEquals(2, new Solution().solution(new int[][]{{2, 2}, {2, 0}}));\n", CLOCKS(BOARD)},
    {"//",
     "#include <vector>\nusing namespace std;\nint board[60][60] = {{0,},};\n"
     "bool solution(vector<vector<int>> key, vector<vector<int>> lock) {\n"
     "    vector<pair<int, int>> corners = {{0, 0}, {1, 1}};\n    return true;\n}\n",
     "int main() { cout << solution({{0,1},{0,0}}, {{1,1,1},{1,1,0},{1,1,1}}); }\n", A_LOCK},
    {"//",
     "int around[5][2] = {{0,0},{0,1},{1,0},{0,-1},{-1,0}};\n"
     "int solution(vector<vector<int>> v) { return (4 - v[0][0]) % 4; }\n",
     "int main() { vector<vector<int>> v{{3,0,1},{2,2,0},{0,0,1}}; return solution(v); }\n",
     CLOCKS(WIDE)},
    {"//",
     "const solution = (key, lock) => {\n  const holes = [];\n  holes.push([0, 0], [1, 1]);\n  "
     "return false;\n};\n",
     "// console.log(solution(" KEY ", " LOCK ")); // true\n", A_LOCK},
    {"//",
     "function solution(clockHands) {\n  for (const [r, c] of [[0, 1], [1, 0]]) turn(r, c);\n  "
     "return 0;\n}\n",
     "console.log(\n  solution([\n    [2, 2],\n    [2, 0],\n  ])\n);\n", CLOCKS(BOARD)},
};

/* What learners write in comments. Each %s starts one. */
static const char *const SKETCHES[] = {
    "",
    "%s 1. 자물쇠를 넓힌다\n%s 2. 열쇠를 돌린다\n%s 3. 시계 방향으로 반복\n",
    "%s 0 1 0\n%s 1 1 1\n%s 0 1 0\n",
    "%s 시계 방향으로 90도\n%s 1 0\n%s 0 0\n",
    "%s 1 2 3    7 4 1\n%s 4 5 6 -> 8 5 2\n%s 7 8 9    9 6 3\n",
    "%s (0, 0) → (0, 2)\n%s (0, 1) → (1, 2)\n%s\n",
    "%s key\n%s 0 1\n%s 0 0\n",
    "%s [[1,2,3],[4,5,6],[7,8,9]]\n%s 돌리면\n%s [[7,4,1],[8,5,2],[9,6,3]]\n",
    "%s 2020\n%s 60059\n%s 3\n",
};

static Phrase write_program(const Program *program, const char *sketch, const char *data) {
    Phrase text = phrase_printf(sketch, program->comment, program->comment, program->comment);
    phrase_append(&text, program->code);
    phrase_append(&text, data);
    return text;
}

static bool differs(const char *text, const char *wanted) {
    const Phrase got = outcome(text, strlen(text));
    const bool is_error = strncmp(wanted, "error", strlen("error")) == 0;
    if (strncmp(got.text, wanted, strlen(wanted) + !is_error) == 0)
        return false;
    print_error("%s\n  reads as %s\n", text, got.text);
    return true;
}

TEST(a_solution_gives_its_data_and_nothing_else) {
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(PROGRAMS); i++) {
        const Program *program = &PROGRAMS[i];
        for (int k = 0; k < COUNT_OF(SKETCHES); k++) {
            const Phrase bare = write_program(program, SKETCHES[k], "");
            assert_true(holds_solution(bare.text, strlen(bare.text)));
            wrong += differs(bare.text, NO_DATA);
            wrong += differs(write_program(program, SKETCHES[k], program->data).text,
                             phrase_printf("%s" WARNED, program->reads_as).text);
        }
    }
    assert_int_equal(wrong, 0);
}

#define LOCK_POST                                                                                                                      \
    "# 자물쇠와 열쇠\n\n자물쇠를 세 배로 넓힌 다음 가운데에 놓고, 가능한 모든 위치를 하나씩 전부 " \
    "대 보면 되는 문제다. 처음에는 범위를 잘못 잡아서 한참 헤맸다.\n\n"
#define CLOCK_POST                                                                                                                  \
    "# 고고학 최고의 발견\n\n첫 행만 정하면 나머지 시계는 저절로 정해진다. 그래서 첫 행의 모든 " \
    "경우만 살펴보면 충분하다. 처음에는 전부 돌려 보다가 시간 초과가 났다.\n\n"

static const char *const NOTES[][2] = {
    {CLOCK_POST "1. 시계방향으로 돌린다.\n2. 시계 아래를 본다.\n\n3\n\n댓글 0\n2022. 10. 12.\n",
     NO_GRID},
    {CLOCK_POST "1\n2\n3\n4\nimport sys\n", NO_GRID},
    {CLOCK_POST "값은 다음과 같이 바뀐다.\n\n0 1 2 3\n1 2 3 0\n", NO_GRID},
    {CLOCK_POST "| 값 | 횟수 |\n|--|--|\n| 0 | 0 |\n| 1 | 3 |\n| 2 | 2 |\n| 3 | 1 |\n", NO_PUZZLE},
    {CLOCK_POST "이 판은 답이 몇일까?\n\n3 0 1\n2 2 0\n0 0 1\n", CLOCKS(WIDE)},
    {CLOCK_POST "예를 들어 " BOARD " 의 답은 2다.\n", CLOCKS(BOARD)},
    {CLOCK_POST "두 판을 보자.\n" LOCK "\n" LOCK, CLOCKS(LOCK) "," CLOCKS(LOCK)},
    {CLOCK_POST "한 번 누르면\n\n0 1 0\n1 1 1\n0 1 0\n\n| clockHands | result |\n|--|--|\n| " WIDE
                " | 9 |\n",
     CLOCKS(WIDE) WARNED},
    {LOCK_POST "시계 방향으로 돌리면\n\n0 1 0\n1 0 0\n1 0 0\n", NO_PUZZLE},
    {LOCK_POST "처음에는\n\n0 0 0\n1 0 0\n0 1 1\n\n돌리고 나면\n\n0 1 0\n1 0 0\n1 0 0\n",
     NO_PUZZLE},
    {LOCK_POST
     "열쇠가 이렇게 생겼다면\n\n0 0 0\n1 0 0\n0 1 1\n\n돌리고 나면\n\n0 1 0\n1 0 0\n1 0 0\n",
     NO_PUZZLE},
    {LOCK_POST LOCK " → " LOCK, NO_PUZZLE},
    {LOCK_POST "더한 값은 이렇다.\n\n1 1 1\n1 2 0\n1 0 1\n", NO_PUZZLE},
    {LOCK_POST "1 2 3\n4 5 6\n7 8 9\n\n7 4 1\n8 5 2\n9 6 3\n", NO_PUZZLE},
    {LOCK_POST "반례를 찾았다.\n\n0 1\n0 0\n\n1 1 1\n1 1 0\n1 1 1\n", A_LOCK},
    {LOCK_POST "열쇠는 이렇게 생겼고\n0 1\n0 0\n자물쇠는 이렇게 생겼다\n1 1 1\n1 1 0\n1 1 1\n",
     A_LOCK},
    {LOCK_POST "key\n0 1\n0 0\nlock\n1 1 1\n1 2 0\n1 1 1\n", "error: line 10: a lock holds only"},
    {LOCK_POST "<th>key</th>\n<th>lock</th>\n</tr>\n<tr>\n<td>" KEY "</td>\n<td>" LOCK "</td>\n",
     A_LOCK},
    {LOCK_POST
     "key\tlock\tresult\n" KEY "\t" LOCK
     "\ttrue\n\n돌린 모습\n\n0 1 0\n1 0 0\n1 0 0\n\n다시 돌린 모습\n\n1 1 0\n0 0 1\n0 0 0\n",
     A_LOCK WARNED},
    {LOCK_POST "key\n\nlock\n\nresult\n\n" KEY "\n\n" LOCK "\n\ntrue\n", A_LOCK},
    {LOCK_POST "| key | lock | result |\n|--|--|--|\n| \\[\\[0, 1\\], \\[0, 0\\]\\] | " LOCK
               " | true |\n"
               "```python\ndef solution(key, lock):\n    return True\n```\n",
     A_LOCK WARNED},
    {"def solution(key, lock):\n    pass\n# " LOCK " -> " LOCK, NO_DATA},
    {"def solution(key, lock):\n    pass\nclock = " BOARD, NO_DATA},
    {"def solution(key, lock):\n    pass\nkey = " KEY "\nprint(solution(key, " LOCK "))",
     A_LOCK WARNED},
    {"def solution(board):\n    pass\nall = [" WIDE "]\nprint(*map(solution, all))",
     CLOCKS(WIDE) WARNED},
    {"def solution(key, lock):\n    pass\n# clocks\n# 2 2\n# 2 0\n", NO_DATA},
    {"def solution(key, lock):\n    pass\n'''\nkey\n0 1\n0 0\nlock\n1 1 1\n1 1 0\n1 1 1\n'''",
     A_LOCK WARNED},
};

TEST(a_note_gives_only_what_it_offers_as_a_puzzle) {
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        wrong += differs(NOTES[i][0], NOTES[i][1]);
    assert_int_equal(wrong, 0);
}

#define SUMS "[[0,1,2,3],[1,2,3,0],[2,3,0,1],[3,0,1,2]]"
#define COSTS                                                                                      \
    "[[0,1,1,3],[2,0,3,0],[1,3,0,1],[3,0,2,2]]" /* nothing in its values gives it away             \
                                                 */
#define BRACED_COSTS "{{0,1,1,3},{2,0,3,0},{1,3,0,1},{3,0,2,2}}"
#define PLUS "0 1 0\n1 1 1\n0 1 0\n"
#define SOLVER "def solution(board):\n    return sum(T[a][b] for a, b in zip(*board[:2]))\n"
#define FROM_STDIN "print(solution(json.loads(input())))\n"
#define OTHER_POST                                                                                 \
    "Some notes from the second week of the course, which I keep so as to read them again before " \
    "the test.\n\n"
#define FIGURE(line) "error: line " #line ": this grid looks like a sketch"
#define NUMBERS(line) "error: line " #line ": these look like a list of numbers"

static const char *const LOOKALIKES[][2] = {
    {"T = " COSTS "\n" SOLVER FROM_STDIN, NO_DATA},
    {"T: Final[list] = " COSTS "\n" SOLVER "n = len(T)\nfor row in T: pass\n" FROM_STDIN, NO_DATA},
    {"UNUSED = " COSTS "\n" SOLVER "board = read()\nprint(solution(board))", NO_DATA},
    {"from mine import solution\nT = " COSTS "\nprint(T[solution(read())][0])", NO_PUZZLE},
    {"NEXT_CLOCK = " COSTS "\ndef solution(b):\n    return NEXT_CLOCK[b[0][0]][1]\n" FROM_STDIN,
     NO_DATA},
    {"def solution(b):\n    return " COSTS "[b[0][0]][1]\n" FROM_STDIN, NO_DATA},
    {"const T = Object.freeze(" COSTS ");\nconst solution = b => T[b[0][0]][T.length - 1];\n"
     "console.log(solution(read()));",
     NO_DATA},
    {"const int T[N][N] = " BRACED_COSTS ";\nint solution(Grid b) { return T[b[0][0]][1]; }\n"
     "int main() { Grid b; cin >> b; cout << solution(b); }",
     NO_DATA},
    {"vector<vector<int>> T" BRACED_COSTS ";\nint solution(Grid b) { return T[b[0][0]][1]; }\n"
     "int main() { cout << solution(read()); }",
     NO_DATA},
    {"class Solution {\n  static final int[][] T = new int[][]" BRACED_COSTS ";\n"
     "  int solution(int[][] b) { return T[b[0][0]][1]; }\n  void run() { solution(read()); }\n}",
     NO_DATA},
    {"T = " SUMS "\ndef turned(hand, times):\n    return T[hand][times]\n"
     "def show(rows):\n    for row in rows:\n        print(row, end=str(), file=sys.stderr)\n",
     FIGURE(1)},

    {"T = " COSTS "\n" SOLVER "b = " WIDE "\nprint(solution(deepcopy(b)))", CLOCKS(WIDE) WARNED},
    {"T = " COSTS "\n" SOLVER "b = " WIDE "\nprint(solution([r[:] for r in b]))",
     CLOCKS(WIDE) WARNED},
    {"T = " COSTS "\n" SOLVER "b = " WIDE "\nc = b.copy()\nprint(solution(c))",
     CLOCKS(WIDE) WARNED},
    {"T = " COSTS "\n" SOLVER "def check(x):\n    print(solution(x))\nb = " WIDE "\ncheck(b)",
     CLOCKS(WIDE) WARNED},
    {"T = " COSTS "\n" SOLVER "all = [\n  " WIDE
     "\n]\nfor i in range(1):\n    b = all[i]\n    solution(b)",
     CLOCKS(WIDE) WARNED},
    {SOLVER "all = [(" SUMS ", 8)]\nfor b, want in all:\n    assert solution(b) == want",
     CLOCKS(SUMS) WARNED},

    {CLOCK_POST "한 번 누르면 이렇게 된다.\n\n" PLUS, FIGURE(7)},
    {CLOCK_POST "시계 하나를 누르면 이렇게 된다.\n\n" PLUS, FIGURE(7)},
    {CLOCK_POST "한 번 누르면 [[0,1,0],[1,1,1],[0,1,0]] 만큼 바뀐다.", FIGURE(5)},
    {CLOCK_POST "가장자리에서는\n\n0 1 1 1\n0 0 1 0\n0 0 0 0\n0 0 0 0\n", FIGURE(7)},
    {CLOCK_POST "세 번 누르면\n\n0 3 0\n3 3 3\n0 3 0\n", FIGURE(7)},
    {CLOCK_POST "필요한 횟수는\n\n0 1 2 3\n3 0 1 2\n2 3 0 1\n1 2 3 0\n", FIGURE(7)},
    {CLOCK_POST "누르면\n\n" PLUS "\n이 판은 답이 몇일까?\n\n3 0 1\n2 2 0\n0 0 1\n",
     CLOCKS(WIDE) WARNED},
    {CLOCK_POST "clockHands\n" PLUS, CLOCKS("[[0,1,0],[1,1,1],[0,1,0]]")},
    {OTHER_POST "The maze is [[1,0,0],[1,1,0],[0,1,1]].", FIGURE(3)},
    {OTHER_POST "The distances are\n2 1 2\n1 0 1\n2 1 2\n", FIGURE(4)},
    {OTHER_POST "Try this one.\n3 0 1\n2 2 0\n0 0 1\n", CLOCKS(WIDE)},
    {"import sys\n# 0 1 0\n# 1 1 1\n# 0 1 0\n", FIGURE(2)},
    {"Plus shape\n" PLUS, NO_PUZZLE},
    {"십자 모양\n" PLUS, NO_PUZZLE},
    {PLUS, CLOCKS("[[0,1,0],[1,1,1],[0,1,0]]")},
    {"Test 4\n" SUMS, CLOCKS(SUMS)},

    {"2020\n2021\n2022\n2023\n", NUMBERS(1)},
    {"year\n2023\n2020\n2020\n2012\n", NUMBERS(2)},
    {"2020/2021/2022/2023", NUMBERS(1)},
    {"[\"2020\", \"2021\", \"2022\", \"2023\"]", NUMBERS(1)},
    {"Rooms\n101\n102\n103\n", NUMBERS(2)},
    {"300\n200\n100\n", NUMBERS(1)},
    {"1000\n3000\n1200\n2000\n", NUMBERS(1)},
    {"2020\n2021\n2022\n2023\nclockHands = " BOARD, CLOCKS(BOARD) WARNED},
    {"clocks\n101\n102\n103\n", CLOCKS("[[1,0,1],[1,0,2],[1,0,3]]")},
    {"1 0 1\n1 0 2\n1 0 3\n", CLOCKS("[[1,0,1],[1,0,2],[1,0,3]]")},
    {"301\n220\n103\n", CLOCKS("[[3,0,1],[2,2,0],[1,0,3]]")},
    {"111\n222\n333\n", CLOCKS("[[1,1,1],[2,2,2],[3,3,3]]")},
    {"100/200/300", CLOCKS("[[1,0,0],[2,0,0],[3,0,0]]")},
    {"222\n222\n222\n", CLOCKS("[[2,2,2],[2,2,2],[2,2,2]]")},
};

TEST(tables_sketches_and_lists_of_numbers_are_no_boards) {
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++)
        wrong += differs(LOOKALIKES[i][0], LOOKALIKES[i][1]);
    assert_int_equal(wrong, 0);
}

TEST(samples_with_no_puzzle) {
    static const char *const CAUSES[][2] = {
        {"no-puzzle/bad-value.py.txt", "line 4: a key holds only 0 and 1"},
        {"no-puzzle/coordinates-silent.cpp.txt", NO_DATA},
        {"no-puzzle/division-message.py.txt", NO_GRID},
        {"no-puzzle/division-silent.py.txt", NO_DATA},
        {"no-puzzle/list-message.java.txt", NO_DATA},
        {"no-puzzle/list-silent.md.txt", NO_GRID},
        {"no-puzzle/sketch-silent.java.txt", NO_DATA},
    };
    for (int i = 0; i < COUNT_OF(CAUSES); i++)
        assert_contains(outcome_of_sample(CAUSES[i][0]).text, CAUSES[i][1]);
}

TEST(only_a_definition_is_a_solution) {
    static const char *const DEFINED[] = {
        "fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {",
        "func solution(clockHands [][]int) int {",
        "func solution(_ key:[[Int]], _ lock:[[Int]]) -> Bool {",
        "def solution(key, lock)\n  true\nend",
        "var solution = function (a) {",
        "solution = lambda board: 0",
        "const solution = board => 0",
    };
    static const char *const OTHERS[] = {
        "",
        "My solution (see below) is slow.",
        "def solution(key, lock) 함수를 완성해 주세요.",
        "Write solution(key, lock): it returns true.",
        "print(solution(key, lock))",
        "if (solution(key, lock)) {",
        "# def solution(key, lock):",
        "Solution solution = new Solution();",
        "class Solution { public Solution() { } }",
    };
    for (int i = 0; i < COUNT_OF(DEFINED); i++)
        assert_true(holds_solution(DEFINED[i], strlen(DEFINED[i])));
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        assert_false(holds_solution(OTHERS[i], strlen(OTHERS[i])));
}

TEST(that_code_was_not_run_is_said_once_and_hides_nothing) {
    static const char TEXT[] = "def solution(key, lock):\n    pass\nold = " LOCK "\n"
                               "solution(" LOCK ", " KEY ")\nsolution(" KEY ", " LOCK ")\n";
    Error said;
    Reading *reading = read_puzzles(TEXT, strlen(TEXT), &said);
    assert_true(reading_warning(reading, 0, &said));
    assert_contains(said.message[LANGUAGE_EN].text, "was not run");
    assert_contains(said.message[LANGUAGE_EN].text, "line 3 was passed over");
    assert_contains(said.message[LANGUAGE_KO].text, "순서가 바뀌었을 수 있으니");
    assert_false(reading_warning(reading, 1, &said));
    reading_free(reading);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_gives_its_data_and_nothing_else),
        cmocka_unit_test(a_note_gives_only_what_it_offers_as_a_puzzle),
        cmocka_unit_test(tables_sketches_and_lists_of_numbers_are_no_boards),
        cmocka_unit_test(samples_with_no_puzzle),
        cmocka_unit_test(only_a_definition_is_a_solution),
        cmocka_unit_test(that_code_was_not_run_is_said_once_and_hides_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
