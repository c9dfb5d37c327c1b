/* Prints a report that came out of the page's Worker as `check --json` would, so that
 * check.test.js can hold one against the other. */
#include <stdio.h>

#include "solver/report/report.h"

int main(void) {
    Buffer packed = {0};
    for (int byte; (byte = getchar()) != EOF;)
        buffer_add_char(&packed, byte);
    Report report;
    Error error;
    Buffer json = {0};
    const bool is_read = report_unpack(buffer_text(&packed), packed.length, &report, &error);
    if (is_read)
        report_write_json(&report, LANGUAGE_EN, &json);
    puts(is_read ? buffer_text(&json) : error.message[LANGUAGE_EN].text);
    buffer_free(&json);
    buffer_free(&packed);
    report_free(&report);
    return !is_read;
}
