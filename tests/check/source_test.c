/* Telling a solution's language, and taking its code out of a post or a notebook. */
#include "solver/clocks/type.h"
#include "solver/source/source.h"
#include "tests/support/puzzles.h"

static Source read_source(const char *path, const char *text, const PuzzleType *wanted) {
    Source source;
    assert_true(source_read(path, text, strlen(text), wanted, &source, &(Error){0}));
    return source;
}

static Phrase refusal(const char *path, const char *text) {
    Source source;
    Error error;
    assert_false(source_read(path, text, strlen(text), NULL, &source, &error));
    source_free(&source);
    return error.message[LANGUAGE_EN];
}

TEST(a_language_is_told_from_the_text) {
    static const char *const TEXTS[][2] = {
        {"def solution(key,\n             lock) -> bool:\n    pass", "Python"},
        {"class Solution:\n\tdef solution(self, a):\n\t\treturn 0", "Python"},
        {"class A { boolean solution(int[][] key, int[][] lock) {} }", "Java"},
        {"static int solution (final int a [] []) {", "Java"},
        {"#include <bits/stdc++.h>\nusing namespace std;\nint solution(Board a) {}", "C++"},
        {"int solution(std::vector<std::vector<int>> a) {}", "C++"},
        {"function solution(key, lock) {}", "JavaScript"},
        {"const solution = (a) => 0; // a: number[][], as in fun solution(", "JavaScript"},
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Source source = read_source(NULL, TEXTS[i][0], NULL);
        assert_string_equal(LANGUAGE_FACTS[source.language].name, TEXTS[i][1]);
        assert_string_equal(source.code, TEXTS[i][0]);
        source_free(&source);
    }
}

TEST(another_language_is_named) {
    static const char *const TEXTS[][3] = {
        {"a.kt", "class Solution {\n    fun solution(key: Array<IntArray>): Int {}", "in Kotlin,"},
        {"a.swift", "func solution(_ key:[[Int]], _ lock:[[Int]]) -> Bool {", "in Swift,"},
        {"a.c", "#include <stdio.h>\nint solution(int** clockHands, size_t rows) {", "in C,"},
        {"a.c", "bool solution(int key[][20], int lock[][20]) {", "in C,"},
        {"a.cs", "public int solution(int[,] clockHands) {}", "in C#,"},
        {"a.cs", "using System;\nclass A { public int solution(int[][] a) {} }", "in C#,"},
        {"a.go", "func solution(key [][]int, lock [][]int) bool {", "in Go,"},
        {"a.ts", "function solution(key: number[][], lock: number[][]) {", "in TypeScript,"},
        {"a.ts", "const solution = (a: Grid): number => 0;", "in TypeScript,"},
        {"a.rb", "def solution(key, lock)\n  true\nend", "in Ruby,"},
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_contains(refusal(TEXTS[i][0], TEXTS[i][1]).text, TEXTS[i][2]);
        assert_contains(refusal(NULL, TEXTS[i][1]).text, TEXTS[i][2]);
    }
    assert_contains(refusal("a.LUA", "return 1").text, "in Lua,");
    assert_contains(refusal("a.md", "```\nfun solution(a: A) = 1\n```").text, "--run");
    assert_contains(refusal("a.md", "Write def solution(a): so.\n```\nx\n```").text,
                    "No code block");
}

TEST(a_post_keeps_its_lines_and_gives_its_last_solution) {
    static const char POST[] =
        "```python\nn = len(lock)\n```\n"
        "1. Turn it:\r\n   ~~~python\r\n   def turn(k):\r\n       pass\r\n   ~~~\r\n"
        "```python\ndef solution(key, lock): return 1\n```\n"
        "```python\ndef solution(key, lock):\n    n = turn(key)\n```\n"
        "{% highlight js %}\nconst solution = (clockHands) => 2\n{% endhighlight %}\n"
        "````\ndef solution(words): return 3\n";
    Source source = read_source("post.md", POST, &PUZZLE_CLOCKS);
    assert_int_equal(source.language, SOURCE_JAVASCRIPT);
    assert_string_equal(source.code + 16, "const solution = (clockHands) => 2\n");
    assert_contains(source.notes.items[0].in[LANGUAGE_EN].text,
                    "4 solutions. The last that fits, at line 17");
    source_free(&source);

    char *shorter = strndup(POST, (size_t)(strstr(POST, "{%") - POST));
    source = read_source(NULL, shorter, NULL);
    assert_string_equal(source.code, "\n\n\n\n\ndef turn(k):\r\n    pass\r\n\n\n\n\n\n"
                                     "def solution(key, lock):\n    n = turn(key)\n");
    source_free(&source);
    free(shorter);
}

#define CELL(code) "{\"cell_type\":\"code\",\"source\":[\"" code "\"]}"

TEST(a_notebook_gives_the_cells_that_its_solution_needs) {
    static const char NOTEBOOK[] =
        "{\"cells\":["
        "{\"cell_type\":\"markdown\",\"source\":[\"# def solution(a): no\"]}," CELL(
            "!pip install "
            "x\\nimport "
            "copy") "," CELL("dx, dy = 0, 1") "," CELL("a = broken(") "," CELL("%%time\\ndef "
                                                                               "solution(a):\\n    "
                                                                               "return go(a)") "," CELL("def go(b): "
                                                                                                        "return "
                                                                                                        "copy.copy("
                                                                                                        "dy)") "," CELL("solution([[0]])") "],\"nbformat\":4}";
    Source source = read_source("book.ipynb", NOTEBOOK, NULL);
    assert_string_equal(source.code, "\nimport copy\ndx, dy = 0, 1\n\ndef solution(a):\n"
                                     "    return go(a)\ndef go(b): return copy.copy(dy)\n");
    assert_string_equal(source_quote(&source, "File \"learner.py\", line 6, in solution").text,
                        "File \"book.ipynb, cell 5\", line 3, in solution");
    assert_contains(source.notes.items[0].in[LANGUAGE_EN].text,
                    "line 4 is the top of cell 5, line 7 is the top of cell 6.");
    source_free(&source);
    assert_true(document_has_solution(NOTEBOOK, strlen(NOTEBOOK)));
    assert_false(document_has_solution("# My solution\n", 14));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_language_is_told_from_the_text),
        cmocka_unit_test(another_language_is_named),
        cmocka_unit_test(a_post_keeps_its_lines_and_gives_its_last_solution),
        cmocka_unit_test(a_notebook_gives_the_cells_that_its_solution_needs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
