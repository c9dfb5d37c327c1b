/* The public header, as another program would use it. */
#include <pthread.h>

#include "solver/quarterturn.h"
#include "tests/support/check.h"

static const char LOCK[] = "[[0,0,0],[1,0,0],[0,1,1]] [[1,1,1],[1,1,0],[1,0,1]]";

static int64_t number(const qturn_record *record, const char *field, size_t index) {
    int64_t value = 0;
    assert_true(qturn_number(record, field, index, &value));
    return value;
}

TEST(answers_and_events_are_read_by_field_name) {
    qturn_trace *trace = qturn_open(LOCK, NULL, NULL, 0);
    assert_int_equal(qturn_steps(trace), 297);
    qturn_record *answer = qturn_answer(trace);
    qturn_record *event = qturn_event(trace, 2);
    assert_null(qturn_event(trace, 0));
    assert_null(qturn_event(trace, 298));
    qturn_close(trace);

    assert_int_equal(number(answer, "answer", 0), 1);
    assert_int_equal(number(answer, "rotation", 0), 90);
    assert_string_equal(qturn_text(answer, "method"), "offsets");
    assert_int_equal(qturn_count(answer, "turns"), 0);
    assert_int_equal(qturn_count(event, "cell"), 2);
    assert_false(qturn_number(event, "cell", 2, &(int64_t){0}));
    assert_string_equal(qturn_json(event),
                        "{\"step\":2,\"attempt\":1,\"event\":\"compare\",\"cell\":[0,0]}");
    qturn_record_free(answer);
    qturn_record_free(event);
}

TEST(a_failure_comes_with_a_sentence) {
    char error[200];
    assert_null(qturn_open(LOCK, "chase", error, sizeof error));
    assert_contains(error, "offsets, padded, bitmask");
    assert_null(qturn_open("[[1,2],[3]]", NULL, error, sizeof error));
    assert_contains(error, "line 1");
}

typedef struct {
    qturn_trace *trace;
    int64_t answer, turned;
} Visit;

static void *visit(void *shared) {
    Visit *own = shared;
    for (int64_t step = 1; step <= 1000; step++) {
        qturn_record *event = qturn_event(own->trace, step);
        int64_t times = 0;
        qturn_number(event, "times", 0, &times);
        own->turned += times;
        qturn_record_free(event);
    }
    qturn_record *answer = qturn_answer(own->trace);
    qturn_number(answer, "answer", 0, &own->answer);
    qturn_record_free(answer);
    return NULL;
}

TEST(many_threads_read_one_trace) {
    enum { THREADS = 6 };
    qturn_trace *trace = qturn_open("2112/3223/1303/1200", "chase", NULL, 0);
    pthread_t threads[THREADS];
    Visit visits[THREADS];
    for (int i = 0; i < THREADS; i++) {
        visits[i] = (Visit){.trace = trace};
        assert_int_equal(pthread_create(&threads[i], NULL, visit, &visits[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(visits[i].answer, 7);
        assert_int_equal(visits[i].turned, visits[0].turned);
    }
    qturn_close(trace);
}

TEST(null_gives_nothing) {
    int64_t value = 7;
    assert_null(qturn_open(NULL, NULL, NULL, 100));
    assert_int_equal(qturn_steps(NULL), -1);
    assert_null(qturn_answer(NULL));
    assert_null(qturn_event(NULL, 1));
    assert_int_equal(qturn_count(NULL, "row"), 0);
    assert_false(qturn_number(NULL, "row", 0, &value));
    assert_null(qturn_text(NULL, "method"));
    assert_null(qturn_json(NULL));
    qturn_close(NULL);
    qturn_record_free(NULL);

    qturn_trace *trace = qturn_open(LOCK, NULL, NULL, 0);
    qturn_record *answer = qturn_answer(trace);
    assert_int_equal(qturn_count(answer, NULL), 0);
    assert_false(qturn_number(answer, NULL, 0, &value));
    assert_false(qturn_number(answer, "row", 0, NULL));
    assert_null(qturn_text(answer, NULL));
    assert_int_equal(value, 7);
    qturn_record_free(answer);
    qturn_close(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_and_events_are_read_by_field_name),
        cmocka_unit_test(a_failure_comes_with_a_sentence),
        cmocka_unit_test(null_gives_nothing),
        cmocka_unit_test(many_threads_read_one_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
