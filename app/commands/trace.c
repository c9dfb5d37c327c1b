#include <stdio.h>

#include "app/cli/job.h"
#include "app/commands/commands.h"
#include "solver/run/run.h"
#include "solver/trace/record.h"

enum { WORTH_WALKING = 128 }; /* steps ahead; a seek replays its attempt from the start */

static void print_events(const Selection *selection) {
    const Trace *trace = selection->traces.trace;
    Snapshot snapshot;
    trace_seek(trace, 0, &snapshot);
    for (int64_t i = 0; i < selection->count && !ferror(stdout); i++) {
        const int64_t position = selection_at(selection, i, snapshot.position);
        if (position < snapshot.position || position > snapshot.position + WORTH_WALKING)
            trace_seek(trace, position, &snapshot);
        while (snapshot.position < position)
            trace_step(trace, &snapshot);
        if (position == 0) /* the start is no event */
            continue;
        Record record;
        char json[RECORD_JSON_CAPACITY];
        record_event(trace, &snapshot, &record);
        record_to_json(&record, json);
        puts(json);
    }
}

static void print_lines(const Selection *selection) {
    Buffer line = {0};
    for (int64_t i = 0, position = 0; i < selection->count && !ferror(stdout); i++) {
        position = selection_at(selection, i, position);
        if (position == 0)
            continue;
        line.length = 0;
        run_add_event(selection->traces.trace->run, (int)position, &line);
        puts(buffer_text(&line));
    }
    buffer_free(&line);
}

bool run_trace(const Options *options, Error *error) {
    Job job;
    if (!job_open(options, options->input, &job, error))
        return false;
    Selection selection;
    const bool is_selected = job_select(&job, options, &selection, error);
    if (is_selected) {
        (job.traces.trace->run ? print_lines : print_events)(&selection);
        selection_free(&selection);
    }
    job_close(&job);
    return is_selected;
}
