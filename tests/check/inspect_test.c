/* A closer look at a failed case: the learner's own line, loop, complaint and prints. */
#include "app/check/asking.h"
#include "solver/clocks/type.h"
#include "solver/source/probes.h"
#include "tests/support/puzzles.h"

#define CPP_SOLUTION "int solution(std::vector<std::vector<int>> a) {"

typedef struct {
    const char *source;
    ResultKind kind;
    int first, last;       /* the line is one of these; a stopped program's loop is all of them */
    const char *complaint; /* is in its last line */
    const char *printed;
} Sample;

static bool never(const void *unused) {
    (void)unused;
    return false;
}

static Puzzle small_board(void) {
    return small_case_at(case_list(&PUZZLE_CLOCKS, USUAL_CASE_SEED, 0), 0);
}

static Inspection inspect(CheckRequest request, ResultKind kind) {
    static Program program;
    program = (Program){0};
    assert_true(program_open(&request, NULL, &program, &(Error){0}));
    const Puzzle puzzle = small_board();
    const Limits limits = {result_is_stop(kind) ? 1 : 60, MEMORY_MEGABYTES, .is_abandoned = never};
    Inspection seen = {0};
    program_inspect(&program, &puzzle, kind, limits, &seen);
    program_close(&program);
    return seen;
}

static void inspection_drop(Inspection *seen) {
    buffer_free(&seen->complaint);
    buffer_free(&seen->printed);
}

/* The sanitizers watch our code and not the learner's, so one of each is enough for them. */
static void assert_seen(const Sample *samples, int count) {
    for (const Sample *sample = samples; sample < samples + (IS_SANITIZED ? 1 : count); sample++) {
        Inspection seen = inspect((CheckRequest){.text = sample->source}, sample->kind);
        const char *complaint = buffer_text(&seen.complaint);
        assert_in_range(seen.line, sample->first, sample->last);
        assert_int_equal(seen.loop_first, result_is_stop(sample->kind) ? sample->first : 0);
        assert_int_equal(seen.loop_last, result_is_stop(sample->kind) ? sample->last : 0);
        if (sample->complaint[0])
            assert_contains(strrchr(complaint, '\n'), sample->complaint);
        else
            assert_string_equal(complaint, "");
        assert_null(strstr(complaint, "earner."));
        assert_string_equal(buffer_text(&seen.printed), sample->printed);
        inspection_drop(&seen);
    }
}

TEST(python_is_seen) {
    static const Sample SAMPLES[] = {
        {"import sys\nprint('loading')\ndef get(a):\n    return a[9]\ndef solution(a):\n"
         "    print(1, end=''); print(2, file=sys.stderr); print('셋', end='')\n    return "
         "get(a)\n",
         RESULT_CRASH, 4, 4, "IndexError: list index out of range", "12\n셋"},
        {"def solution(a):\n    print('in')\n    for _ in 1, 2:\n        while True:\n"
         "            for i in range(3000):\n                a[0][0] = i\n    return 0\n",
         RESULT_TOO_LONG, 4, 6, "", "in\n"},
        {"import time\ndef solution(a):\n    while a: time.sleep(99)\n", RESULT_TOO_LONG, 3, 3, "",
         ""},
        {"def solution(a):\n    while True:\n        a.append(b'x' * 10**7)\n", RESULT_TOO_LARGE, 2,
         3, "", ""},
        {"n = 0\nm = 1 // n\ndef solution(a): pass\n", RESULT_CRASH, 2, 2, "ZeroDivisionError", ""},
        {"def solution(a):\n    print(7)\n    return -1\n", RESULT_VALUE, 0, 0, "", "7\n"},
    };
    assert_seen(SAMPLES, COUNT_OF(SAMPLES));
}

TEST(javascript_is_seen) {
    static const Sample SAMPLES[] = {
        {"function solution(a) {\n  process.stdout.write('in')\n  for (const k of [1, 2])\n"
         "    outer: while (true)\n      for (let i = 0; ; i++)\n"
         "        if (i > 3000) continue outer\n  return 0\n}\n",
         RESULT_TOO_LONG, 4, 6, "", "in"},
        {"const get = (a) => a[9][0];\nconsole.log('loading');\nfunction solution(a) {\n"
         "  console.log([1]); console.error('둘');\n  return get(a);\n}\n",
         RESULT_CRASH, 1, 1, "TypeError: Cannot read", "[ 1 ]\n둘\n"},
    };
    assert_seen(SAMPLES, COUNT_OF(SAMPLES));
}

TEST(java_is_seen) {
    static const Sample SAMPLES[] = {
        {"class Solution {\n  int solution(int[][] a) {\n    System.out.print(1);"
         " System.err.print(\"둘\");\n    return java.util.List.of(1).get(a.length);\n  }\n}\n",
         RESULT_CRASH, 4, 4, "IndexOutOfBoundsException", "1둘"},
        {"package a.b;\nclass Solution {\n  int solution(int[][] a) {\n    do {\n"
         "      for (int i = 0; i < 3000; i++) a[0][0] += i;\n    } while (a != null);\n"
         "    return 0;\n  }\n}\n",
         RESULT_TOO_LONG, 4, 6, "", ""},
    };
    assert_seen(SAMPLES, COUNT_OF(SAMPLES));
}

TEST(cpp_is_seen) {
    static const Sample SAMPLES[] = {
        {"#include <vector>\n" CPP_SOLUTION "\n  int top = -2;\n  return a[top][0];\n}\n",
         RESULT_EXIT, 4, 4, "index -2, but container only holds", ""},
        {"#include <iostream>\n#include <vector>\n" CPP_SOLUTION
         "\n  std::ios::sync_with_stdio(false); std::cout << \"in\";\n  while (a.size()) {\n"
         "    for (int i = 0; i < 3000; i++) a[0][0] = i;\n  }\n  return 0;\n}\n",
         RESULT_TOO_LONG, 5, 7, "", "in"},
        {"#include <vector>\nint table[2][2];\n" CPP_SOLUTION
         "\n  return table[0][a.size()] - 1;\n}\n",
         RESULT_VALUE, 4, 4, "out of bounds for type", ""},
    };
    assert_seen(SAMPLES, COUNT_OF(SAMPLES));
}

TEST(a_command_prints_all_but_its_answer) {
    Inspection seen =
        inspect((CheckRequest){.command = "echo 3; echo a >&2; echo 3; echo b >&2"}, RESULT_VALUE);
    assert_string_equal(buffer_text(&seen.printed), "3\na\nb\n");
    inspection_drop(&seen);
    /* Into a pipe, Python would hold this back, and lose it. */
    seen = inspect((CheckRequest){.command = "python3 -E -c 'import os; print(1); os._exit(1)'"},
                   RESULT_EXIT);
    assert_string_equal(buffer_text(&seen.printed), "1\n");
    inspection_drop(&seen);
}

TEST(only_the_ends_of_long_prints_are_kept) {
    for (size_t step = 1; step < 9000; step = step * 5 + 1) {
        Buffer all = {0}, kept = {0}, wanted = {0};
        for (int i = 0; i < 3000; i++)
            buffer_add(&all, i == 0 ? "가" : i == 2999 ? "다" : "나");
        Prints prints = {0};
        for (size_t done = 0; done < all.length; done += step)
            prints_add(&prints, all.at + done, step < all.length - done ? step : all.length - done);
        prints_write(&prints, &kept);
        buffer_printf(&wanted, "%.2046s\n…\n%s", all.at, all.at + all.length - 2046);
        assert_string_equal(kept.at, wanted.at);
        buffer_free(&all), buffer_free(&kept), buffer_free(&wanted);
    }
}

TEST(a_probe_goes_around_each_whole_loop) {
    static const char *const TEXTS[][2] = {
        {"for (;;) a; b;", "<1, 1 for (;;)( a;)> b;"},
        {"while (a)\n if (b) c;\n else { d; }\ne;",
         "<1, 3 while (a)(\n if (b) c;\n else { d; })>\ne;"},
        {"x: do a; while (b); c;", "<1, 1 x: do( a;) while (b);> c;"},
        {"case A: for (;;) for (;;) ;", "case A: <1, 1 for (;;)( <1, 1 for (;;)( ;)>)>"},
        {"// for (;;)\n\"while (a)\"; '}'; a.for(b); before(c);", NULL},
        {"#define F for (;;)\nfor (;;) F(i) { a; } b;",
         "#define F for (;;)\n<2, 2 for (;;)( F(i) { a; })> b;"},
        {"for (;;) a = b +\n c++\nd()", "<1, 2 for (;;)( a = b +\n c++)>\nd()"},
        {"for (;;) try { a } catch (e) { b } finally { c }\nd",
         "<1, 1 for (;;)( try { a } catch (e) { b } finally { c })>\nd"},
        {"for (a /* ", "<1, 1 for (a /* ()>"},
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        char *probed = source_with_probes(TEXTS[i][0], &(Probes){"<@ ", ">", "(", ")", true});
        assert_string_equal(probed, TEXTS[i][TEXTS[i][1] != NULL]);
        free(probed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(python_is_seen),
                                       cmocka_unit_test(javascript_is_seen),
                                       cmocka_unit_test(java_is_seen),
                                       cmocka_unit_test(cpp_is_seen),
                                       cmocka_unit_test(a_command_prints_all_but_its_answer),
                                       cmocka_unit_test(only_the_ends_of_long_prints_are_kept),
                                       cmocka_unit_test(a_probe_goes_around_each_whole_loop)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
