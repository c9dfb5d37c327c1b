/* Records a solution on one case, with a harness that writes its steps into a file. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/check/asking.h"
#include "app/check/toolchain.h"
#include "app/check/words.def"
#include "solver/run/file.h"

/* It is all zeroes, and takes room only where it is written. NULL on a failure. */
static const char *map_steps(const Program *program) {
    const Path path = path_join(program->workspace.folder.text, "steps");
    const int file = open(path.text, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return NULL;
    const char *steps = ftruncate(file, MAX_RECORDED_BYTES) == 0
                            ? mmap(NULL, MAX_RECORDED_BYTES, PROT_READ, MAP_SHARED, file, 0)
                            : MAP_FAILED;
    close(file);
    return steps == MAP_FAILED ? NULL : steps;
}

Result program_record(const Program *program, Child *child, const Puzzle *puzzle, Limits limits,
                      Buffer *out) {
    assert(program->is_for_recording);
    const char *steps = map_steps(program);
    if (!steps)
        return (Result){RESULT_NOT_STARTED, .text = phrase_printf("%s", strerror(errno))};
    const Result end = program_ask(program, child, puzzle, limits);
    child_stop(child);
    const Recording recording = {program->source.name.text,
                                 program->toolchain->recorded_as,
                                 program->source.code,
                                 puzzle,
                                 steps,
                                 &end};
    if (end.kind != RESULT_NONE && end.kind != RESULT_UNFIT && !steps[MAX_RECORDED_BYTES - 1])
        write_run_file(&recording, out);
    munmap((void *)steps, MAX_RECORDED_BYTES);
    return end;
}

static bool record_program(const Program *program, Child *child, const CheckRequest *request,
                           const Puzzle *given, Progress *progress, Buffer *out, Error *error) {
    const Runner runner = program_describe(program, request, progress);
    const Limits limits = runner_limits(&runner, runner.timeout);
    Result end = program_load(program, child, limits);
    if (end.kind == RESULT_NOT_STARTED)
        return give_up(error, E_CANNOT_START, end.text.text);
    const PuzzleType *type =
        tell_puzzle(&runner, &end, given ? given->type : request->plan.type, error);
    Puzzle official;
    if (!type || !example_puzzle(type->examples[0], &official, error))
        return false;
    if (end.kind == RESULT_READY)
        end = program_record(program, child, given ? given : &official, limits, out);
    if (out->length > 0)
        return !out->ran_out || give_up(error, E_NO_MEMORY);
    if (end.kind == RESULT_NOT_STARTED)
        return give_up(error, E_CANNOT_START, end.text.text);
    if (end.kind == RESULT_UNFIT)
        return refuse_unfit(&runner, &end, error);
    return error_raise(error, ERROR_FOUND, BLANKS(E_NO_STEP, runner.name, end.text.text));
}

bool record_run(const CheckRequest *request, const Puzzle *puzzle, Progress *progress, Buffer *out,
                Error *error) {
    Program *program = calloc(1, sizeof *program);
    if (!program)
        return give_up(error, E_NO_MEMORY);
    program->is_for_recording = true;
    Child child = {0};
    const bool is_recorded = program_open(request, progress, program, error) &&
                             record_program(program, &child, request, puzzle, progress, out, error);
    child_stop(&child);
    if (!is_recorded)
        toolchain_blame_age(program, error);
    program_close(program);
    free(program);
    return progress_cancelled(progress) ? give_up(error, E_CANCELLED) : is_recorded;
}
