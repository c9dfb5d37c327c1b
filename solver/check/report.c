#include "solver/check/report.h"

void report_free(Report *report) {
    free(report->findings.items);
    free(report->notes.items);
    *report = (Report){0};
}
