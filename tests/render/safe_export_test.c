/* What no command line can stage: a rename that fails, a file that appears, work that is deaf. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "render/export/export.h"
#include "solver/lock/type.h"
#include "tests/support/check.h"

static Path home;
static int renames_until_failure; /* 0 for never */
static bool failure_lasts;

/* Stands in for the C library's. */
int rename(const char *from, const char *to) { /* NOLINT(readability-inconsistent-*) */
    if (renames_until_failure == 1) {
        renames_until_failure = failure_lasts;
        errno = EIO;
        return -1;
    }
    renames_until_failure -= renames_until_failure > 0;
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

static size_t find_entries(const char *folder, glob_t *out) {
    *out = (glob_t){0};
    glob(path_join(folder, "*").text, 0, NULL, out);
    glob(path_join(folder, ".q*").text, GLOB_APPEND, NULL, out);
    return out->gl_pathc;
}

static Phrase describe_file(char *path) {
    uint32_t sum = 0;
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    for (int byte; (byte = fgetc(file)) != EOF;)
        sum = 31 * sum + (uint32_t)byte;
    fclose(file);
    return phrase_printf("%s:%x", basename(path), sum);
}

/* Each name in the folder, with a sum of its bytes. */
static Phrase describe(const char *folder) {
    glob_t entries;
    Phrase all = {""};
    for (size_t i = 0, count = find_entries(folder, &entries); i < count; i++)
        phrase_join(&all, " ", describe_file(entries.gl_pathv[i]).text);
    globfree(&entries);
    return all;
}

static void remove_all(const char *path) {
    glob_t entries;
    for (size_t i = 0, count = find_entries(path, &entries); i < count; i++)
        remove_all(entries.gl_pathv[i]);
    globfree(&entries);
    remove(path);
}

static int make_home(void **state __attribute__((unused))) {
    const char *scratch = getenv("TMPDIR");
    home = path_join(scratch ? scratch : "/tmp", "quarterturn-test-XXXXXX");
    renames_until_failure = 0;
    return mkdtemp(home.text) ? 0 : -1;
}

static int remove_home(void **state __attribute__((unused))) {
    remove_all(home.text);
    return 0;
}

static bool export_steps(const char *path, const char *at, bool must_be_new, Error *error) {
    ExportRequest request = EXPORT_DEFAULTS;
    request.path = path;
    request.steps.at = at;
    request.width = request.height = MIN_SIDE;
    request.must_be_new = must_be_new;
    SavedPuzzle saved = {0};
    TracePair traces;
    ExportPlan plan;
    assert_true(example_puzzle(example_find("lock", error), &saved.puzzle, error));
    assert_true(traces_open(&traces, &METHOD_OFFSETS, NULL, &saved.puzzle));
    assert_true(export_plan(&request, traces, &saved, NULL, &plan, error));
    const bool is_written = export_run(&plan, NULL, error);
    export_plan_free(&plan);
    traces_close(traces);
    return is_written;
}

TEST(a_folder_is_as_it_was_whichever_rename_fails) {
    static const char *const SECOND[] = {"9", "9,90,200"};
    Error error;
    failure_lasts = false;
    for (int i = 0; i < COUNT_OF(SECOND); i++) {
        renames_until_failure = 0;
        assert_true(export_steps(home.text, "1,297", false, &error));
        const Phrase before = describe(home.text);
        int failing = 1;
        for (;; failing++) {
            renames_until_failure = failing;
            if (export_steps(home.text, SECOND[i], false, &error))
                break;
            assert_contains(error.message[LANGUAGE_EN].text, strerror(EIO));
            assert_string_equal(describe(home.text).text, before.text);
        }
        assert_true(failing > 7); /* four files go, and at least three come */
        assert_string_not_equal(describe(home.text).text, before.text);
    }
}

TEST(files_that_cannot_be_put_back_are_kept_and_named) {
    Error error;
    assert_true(export_steps(home.text, "1,297", false, &error));
    const Phrase before = describe(home.text);
    failure_lasts = true;
    renames_until_failure = 6;
    assert_false(export_steps(home.text, "9", false, &error));
    glob_t left;
    assert_int_equal(find_entries(home.text, &left), 1);
    assert_contains(error.message[LANGUAGE_EN].text, left.gl_pathv[0]);
    assert_string_equal(describe(left.gl_pathv[0]).text, before.text);
    globfree(&left);
}

TEST(a_file_that_must_be_new_replaces_nothing) {
    const Path path = path_join(home.text, "x.png");
    Error error;
    assert_true(write_new_file(path.text, "A", 1, &error));
    assert_false(write_new_file(path.text, "B", 1, &error));
    assert_int_equal(errno, EEXIST);
    assert_string_equal(describe(home.text).text, "x.png:41");

    assert_true(write_new_file(path_join(home.text, "x-2.png").text, "C", 1, &error));
    assert_false(export_steps(path.text, "9", true, &error));
    assert_contains(error.message[LANGUAGE_EN].text, "x-3.png");
    assert_contains(describe(home.text).text, "x-2.png:43 x-3.png:");
    assert_contains(describe(home.text).text, "x.png:41");
    assert_true(export_steps(path_join(home.text, "y.png").text, "9", true, &error));
}

enum { QUIT_STATUS = 7, DEAF_MILLISECONDS = 30000 };

static void quit(void) {
    _exit(QUIT_STATUS);
}

static bool write_deafly(const void *what, SafeFile *file, Progress *progress, Error *error) {
    (void)error;
    safe_file_write(file, what, 1);
    progress->cancelled = true;
    return poll(NULL, 0, DEAF_MILLISECONDS) == 0;
}

TEST(work_that_hears_no_cancel_is_ended_without_a_trace) {
    const Path path = path_join(home.text, "x.svg");
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        export_file(&(ExportRequest){.path = path.text, .quit = quit}, write_deafly, "A",
                    &(Progress){0}, &error);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(WEXITSTATUS(status), QUIT_STATUS);
    assert_string_equal(describe(home.text).text, "");
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_folder_is_as_it_was_whichever_rename_fails),
        AT_HOME(files_that_cannot_be_put_back_are_kept_and_named),
        AT_HOME(a_file_that_must_be_new_replaces_nothing),
        AT_HOME(work_that_hears_no_cancel_is_ended_without_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
