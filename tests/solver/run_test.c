/* A run's file, and the run as a trace. */
#include "solver/input/reader.h"
#include "solver/run/clues.h"
#include "solver/trace/selection.h"
#include "tests/support/long_run.h"
#include "tests/support/puzzles.h"

#define HEAD                                                                                       \
    "{\"format\":1,\"run\":\"a.py\",\"language\":\"python\",\"case\":{\"clockHands\":[[1]]},"      \
    "\"source\":\"a\\nb\\nc\\n\","
#define RUN(steps) HEAD "\"steps\":[" steps "],\"ending\":{\"end\":\"time\"}}"

/* JSON is written here with ' for ". */
static Phrase quoted(const char *text) {
    Phrase json = phrase_printf("%s", text);
    for (char *mark = json.text; (mark = strchr(mark, '\''));)
        *mark = '"';
    return json;
}

static const Run *run_quoted(const char *text) {
    return run_from(quoted(text).text);
}

/* From just after its depth, to its end. */
static void assert_changes(const Run *run, int step, const char *expected) {
    Buffer event = {0};
    run_add_event(run, step, &event);
    const char *depth = strstr(event.at, "\"depth\":");
    assert_string_equal(depth + strcspn(depth, ",}"), quoted(expected).text);
    buffer_free(&event);
}

static Phrase refusal_of(const char *text, size_t size) {
    Error error;
    assert_null(read_puzzles(text, size, &error));
    assert_int_equal(error.kind, ERROR_REFUSED);
    return error.message[LANGUAGE_EN];
}

TEST(a_step_tells_only_what_changed_in_its_own_call) {
    const Run *run = run_quoted(
        RUN("[1,['call','f'],['r',0,[0,0]],['g',0,[0,0]],['n','a',0],['v','i',0]],"
            "[2,['call','g'],['n','b',0]],"
            "[3,['w',0,1,7],['V','best',[1, 2]],['ret']],"
            "[2,['call','g'],['v','k',true],['ret',{'grid':0}]],"
            "[1,['v','i',0]],"
            "[1,['r',1,[0,7]],['g',1,[1,1]],['n','a',1],['p','\\u00e9\\ud83d\\ude00\\t']],"
            "[1,['v','a',3],['v','i',null]]"));
    assert_changes(run, 1, ",'values':{'i':0},'grids':{'a':[[0,0],[0,0]]}}");
    assert_changes(run, 3, ",'values':{'best':[1,2]},'grids':{'b':[[0,7],[0,7]]}}");
    assert_changes(run, 4, ",'values':{'k':true},'grids':{'b':null}}");
    assert_changes(run, 5, ",'grids':{'a':[[0,7],[0,7]]}}");
    assert_changes(run, 6, ",'printed':'é😀\\t'}");
    assert_changes(run, 7, ",'values':{'a':3,'i':null},'grids':{'a':null}}");
    run_release(run);
}

TEST(grain_change_keeps_the_steps_that_print_a_grid) {
    const char *const names[] = {"no-undo", "ShallowClone", "flips-too", "crash"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Run *run = run_named(names[i]);
        Trace *trace = trace_open(&run->method, &run->saved.puzzle);
        run_release(run); /* the trace holds it */
        int64_t last = 0;
        for (int step = 1; step <= run->step_count; step++) {
            Buffer event = {0};
            run_add_event(run, step, &event);
            if (strstr(event.at, "\"grids\":")) {
                assert_int_equal(grain_next(trace, GRAIN_CHANGE, last), step);
                assert_int_equal(grain_previous(trace, GRAIN_CHANGE, step),
                                 last ? last : NO_POSITION);
                last = step;
            }
            buffer_free(&event);
        }
        assert_true(last > 0);
        assert_int_equal(grain_next(trace, GRAIN_CHANGE, last), NO_POSITION);
        trace_close(trace);
    }
}

TEST(any_step_of_the_longest_run_has_its_state) {
    enum { SIZE = 60 };
    char *text = long_run_file(MAX_RUN_STEPS, SIZE / 3);
    const Run *run = run_from(text);
    free(text);
    Rng rng = {1};
    for (int i = 0; i < 1000; i++) {
        const int done = (int)(rng_next(&rng) % (MAX_RUN_STEPS - LONG_RUN_PROLOGUE + 1));
        const int cell = (int)(rng_next(&rng) % (SIZE * SIZE));
        const int visits = done / (SIZE * SIZE) + (cell < done % (SIZE * SIZE));
        assert_int_equal(
            run_cell(run, run_grid(run, 0, LONG_RUN_PROLOGUE + done), cell / SIZE, cell % SIZE),
            cell % 2 ? 0 : visits);
    }
    run_release(run);
}

static Phrase select_in(const Trace *trace, SelectionRequest request) {
    Selection selection;
    Error error;
    if (!selection_make(&request, (TracePair){.trace = (Trace *)trace}, &(SavedPuzzle){0}, NULL,
                        &selection, &error))
        return error.message[LANGUAGE_EN];
    Phrase steps = {""};
    for (int64_t i = 0, step = 0; i < selection.count; i++)
        phrase_join(&steps, " ",
                    phrase_number(step = selection_at(&selection, i, step), NUMBERS_PLAIN).text);
    selection_free(&selection);
    return steps;
}

TEST(positions_name_lines_and_clues) {
    const Run *run = run_quoted(
        RUN("[1],[3,['r',0,[0]],['g',0,[0]],['n','a',0]],[1,['wrap',-1,0,'i',1]],[3,['w',0,0,1]]"));
    Trace *trace = trace_open(&run->method, &run->saved.puzzle);
    assert_string_equal(
        select_in(trace, (SelectionRequest){.at = "line:3,clue:1,start,answer"}).text, "2 3 0 4");
    assert_string_equal(select_in(trace, (SelectionRequest){.grain = GRAIN_CHANGE}).text, "2 4");
    const char *const refused[][2] = {{"line:2", "never executed"},
                                      {"line:4", "from 1 to 3"},
                                      {"clue:2", "has 1 clue,"},
                                      {"attempt:1", "line:29 or clue:1"},
                                      {"5", "from 0 to 4"}};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_contains(select_in(trace, (SelectionRequest){.at = refused[i][0]}).text,
                        refused[i][1]);
    assert_contains(select_in(trace, (SelectionRequest){.grain = GRAIN_ROW}).text,
                    "--every change");
    trace_close(trace);

    trace = trace_open(method_after(NULL, &run->saved.puzzle), &run->saved.puzzle);
    assert_contains(select_in(trace, (SelectionRequest){.at = "line:1"}).text, "record");
    assert_contains(select_in(trace, (SelectionRequest){.grain = GRAIN_CHANGE}).text,
                    "is for a run");
    trace_close(trace);
    run_release(run);
}

TEST(a_file_that_another_tool_has_saved_again_is_the_same_run) {
    const Run *run = run_quoted("\xEF\xBB\xBF{\r\n 'case' : {'lock':[[0]], 'key':[ [1] ]},\r\n "
                                "'ending':{'answer':false,'end':'returned'},"
                                " 'format': 1, 'language':'java', 'marks': [ 1 ], "
                                "'note':{'by':['me',1.5e3]}, 'run':'A.java',"
                                " 'source':'a', 'steps':[ [ 1, [ 'v', 'x', [ 1, 2 ] ] ] ] }\r\n");
    assert_changes(run, 1, ",'values':{'x':[1,2]}}");
    SavedPuzzle saved = run->saved;
    saved_mark(&saved, 0);
    char *text = saved_to_json(&saved);
    assert_contains(text, "\"marks\": [0,1], \"note\":{\"by\"");
    free(text);
    run_release(run);
}

TEST(a_damaged_file_is_refused_with_its_cause) {
    const char *const damaged[][2] = {
        {RUN("[1],\n[1,['w',0,0,1]]"), "damaged at line 2"},
        {RUN("[1,['r',0,[1]],['w',0,1,1]]"), "damaged"},
        {RUN("[1,['r',1,[1]]]"), "damaged"},
        {RUN("[1,['r',0,[]]]"), "damaged"},
        {RUN("[1,['r',0,[4294967296]]]"), "damaged"},
        {RUN("[1,['r',0,[1]],['r',1,[1,2]],['g',0,[0,1]]]"), "damaged"},
        {RUN("[1,['n','a',0]]"), "damaged"},
        {RUN("[1,['ret']]"), "damaged"},
        {RUN("[1,['v','a',1],['call','f']]"), "damaged"},
        {RUN("[0]"), "damaged"},
        {RUN("[4]"), "\"source\" is missing or does not fit"},
        {RUN("[1]") "x", "damaged"},
        {HEAD "'steps':[]}", "\"ending\" is missing"},
        {"{'format':2,'run':'a.py','steps':'new'}", "has format 2"},
    };
    for (int i = 0; i < COUNT_OF(damaged); i++)
        assert_contains(refusal_of(quoted(damaged[i][0]).text, strlen(damaged[i][0])).text,
                        damaged[i][1]);

    const Phrase whole = quoted(RUN("[1,['call','f'],['p','é\\n'],['v','a',[true,null,-1.5]]]"));
    for (size_t size = strlen("{'format':1,'run':'"); size < strlen(whole.text); size++)
        assert_contains(refusal_of(whole.text, size).text, "Copy it again");
}

TEST(a_file_past_a_limit_is_refused) {
    char *text = long_run_file(MAX_RUN_STEPS + 1, 1);
    assert_contains(refusal_of(text, strlen(text)).text, "more than 1048576 steps");
    free(text);
    text = calloc(MAX_RUN_BYTES + 1, 1);
    memcpy(text, HEAD, strlen(HEAD) + 1);
    assert_contains(refusal_of(text, MAX_RUN_BYTES + 1).text, "larger than 128 MB");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_tells_only_what_changed_in_its_own_call),
        cmocka_unit_test(grain_change_keeps_the_steps_that_print_a_grid),
        cmocka_unit_test(any_step_of_the_longest_run_has_its_state),
        cmocka_unit_test(positions_name_lines_and_clues),
        cmocka_unit_test(a_file_that_another_tool_has_saved_again_is_the_same_run),
        cmocka_unit_test(a_damaged_file_is_refused_with_its_cause),
        cmocka_unit_test(a_file_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
