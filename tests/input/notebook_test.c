#include "solver/input/notebook.h"

#include "tests/input/outcome.h"

/* As Jupyter saves one, with a line of the file for each line of a cell. */
#define NOTEBOOK(cells)                                                                            \
    "{\n \"cells\": [\n" cells "\n ],\n \"metadata\": {\"kernelspec\": {\"name\": \"python3\", "   \
    "\"language\": \"python\"}},\n \"nbformat\": 4\n}\n"
#define CELL(type, lines) "{\"cell_type\": \"" type "\",\n\"source\": [\n" lines "\n]}"
#define PRINTED(text)                                                                              \
    "{\"cell_type\": \"code\", \"outputs\": [{\"text\": [\"" text "\"], \"source\": \"x\"}], "     \
    "\"source\": []}"

static void assert_reads_as(const char *text, const char *expected) {
    assert_contains(outcome(text, strlen(text)).text, expected);
}

TEST(cells_come_in_order_as_they_were_typed) {
    static const char TEXT[] = NOTEBOOK(CELL(
        "markdown",
        "\"# \\uC5F4\\uC1E0 \\ud83d\\udd11\"") ",\n"
                                               "{\"source\": \"a = \\\"[\\\\n\\\"\\n\\tb = "
                                               "'\\/'\", \"cell_type\": \"code\"}," PRINTED("1"));
    Notebook notebook;
    assert_true(notebook_read(TEXT, &notebook, &(Error){0}));
    assert_int_equal(notebook.cells.count, 3);
    const NotebookCell *cells = notebook.cells.items;
    assert_string_equal(buffer_text(&cells[0].source), "# 열쇠 🔑");
    assert_string_equal(buffer_text(&cells[1].source), "a = \"[\\n\"\n\tb = '/'");
    assert_string_equal(buffer_text(&cells[2].source), "");
    assert_true(!cells[0].is_code && cells[1].is_code);
    assert_int_equal(cells[0].first_line, 5);
    assert_string_equal(buffer_text(&notebook.language), "python");
    notebook_free(&notebook);
}

TEST(a_notebook_reads_as_its_code_would) {
    static const char COMMENTED[] = NOTEBOOK(
        CELL("code", "\"key = " KEY "\\n\",\n\"# 0 0 1\\n\",\n\"# 0 0 0\\n\",\n\"# 0 0 0\\n\",\n"
                     "\"lock = " LOCK "\"") "," PRINTED(BOARD));
    assert_string_equal(outcome(COMMENTED, strlen(COMMENTED)).text, A_LOCK);
    static const char BOTH[] = NOTEBOOK(CELL("markdown", "\"clockHands " OTHER_BOARD "\"") "," CELL(
        "code", "\"clockHands = " BOARD "\""));
    assert_string_equal(outcome(BOTH, strlen(BOTH)).text, CLOCKS(BOARD));
    assert_reads_as(NOTEBOOK(CELL("markdown", "\"clockHands " BOARD "\"")), CLOCKS(BOARD));
    assert_reads_as(NOTEBOOK(CELL("code", "\"n = 2\\n\",\n\"clockHands = [[0,1],[2]]\"")),
                    "line 6:");
    assert_reads_as(NOTEBOOK(PRINTED(BOARD)), "There is no grid");
}

TEST(other_json_is_no_notebook) {
    assert_reads_as("{\"cells\": " BOARD "}", CLOCKS(BOARD));
    assert_reads_as("{\"cells\": [{\"source\": \"web\", \"clockHands\": " BOARD "}]}",
                    CLOCKS(BOARD));
}

TEST(a_notebook_that_is_cut_off_is_refused) {
    static const char TEXT[] = NOTEBOOK(CELL("code", "\"\\u0063locks = " BOARD "\\n\""));
    for (size_t size = (size_t)(strstr(TEXT, "\"source") - TEXT); size + 1 < strlen(TEXT); size++)
        assert_contains(outcome(TEXT, size).text, "cut off or damaged");
    assert_reads_as(TEXT, CLOCKS(BOARD));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_come_in_order_as_they_were_typed),
        cmocka_unit_test(a_notebook_reads_as_its_code_would),
        cmocka_unit_test(other_json_is_no_notebook),
        cmocka_unit_test(a_notebook_that_is_cut_off_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
