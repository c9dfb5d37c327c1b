#include "app/check/check.h"

#include "app/check/asking.h"
#include "app/check/toolchain.h"
#include "app/check/words.def"

/* A process for each lane. */
typedef struct {
    Runner runner;
    Program program;
    Program recorded; /* built when it is first wanted */
    bool can_record;
    Child children[MAX_THREADS];
} Processes;

static Result load(Runner *runner, Limits limits) {
    Processes *own = (Processes *)runner;
    return program_load(&own->program, &own->children[0], limits);
}

static Result ask(Runner *runner, int lane, const Puzzle *puzzle, Limits limits) {
    Processes *own = (Processes *)runner;
    return program_ask(&own->program, &own->children[lane], puzzle, limits);
}

static void inspect(Runner *runner, const Puzzle *puzzle, ResultKind kind, Limits limits,
                    Inspection *out) {
    program_inspect(&((Processes *)runner)->program, puzzle, kind, limits, out);
}

static bool record(Runner *runner, const Puzzle *puzzle, Limits limits, Buffer *out) {
    Processes *own = (Processes *)runner;
    if (!own->recorded.toolchain)
        own->can_record = program_open_for_recording(&own->program, &own->recorded);
    if (own->can_record)
        program_record(&own->recorded, &(Child){0}, puzzle, limits, out);
    return out->length > 0;
}

static bool is_complete(const CheckRequest *request, Error *error) {
    if (!request->command)
        return request->path || request->text || refuse(error, E_NOTHING_TO_CHECK);
    if (request->path)
        return refuse(error, E_FILE_AND_COMMAND);
    return request->plan.type || refuse(error, E_COMMAND_NEEDS_PUZZLE, puzzle_names().text);
}

static bool check_program(Processes *own, const CheckRequest *request, Progress *progress,
                          Report *out, Error *error) {
    const Program *program = &own->program;
    own->runner = program_describe(program, request, progress);
    own->runner.load = program->toolchain ? load : NULL;
    own->runner.ask = ask;
    own->runner.inspect = inspect;
    own->runner.record = program->toolchain && program->toolchain->recorded_as ? record : NULL;
    sentences_add_all(&own->runner.notes, &program->source.notes);
    own->runner.file = request->name ? request->name : request->path;
    return check_solution(&own->runner, request->plan, out, error);
}

bool check_run(const CheckRequest *request, Progress *progress, Report *out, Error *error) {
    *out = (Report){0};
    if (!is_complete(request, error))
        return false;
    Processes *own = calloc(1, sizeof *own);
    if (!own)
        return give_up(error, E_NO_MEMORY);
    const bool has_verdict = program_open(request, progress, &own->program, error) &&
                             check_program(own, request, progress, out, error);
    for (int i = 0; i < MAX_THREADS; i++)
        child_stop(&own->children[i]);
    if (!has_verdict)
        toolchain_blame_age(&own->program, error);
    program_close(&own->recorded);
    program_close(&own->program);
    free(own->runner.notes.items);
    free(own);
    return progress_cancelled(progress) ? give_up(error, E_CANCELLED) : has_verdict;
}
