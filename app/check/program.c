#include "app/check/program.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/check/toolchain.h"
#include "app/check/words.def"
#include "app/cli/words.def"
#include "solver/base/embedded.h"

extern const EmbeddedFile HARNESS_FILES[];

enum { SOURCE_MEGABYTES = 4, MAX_SOURCE_BYTES = SOURCE_MEGABYTES << 20 };

static bool read_file(const CheckRequest *request, Source *out, Error *error) {
    const char *path = request->path;
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    char *bytes = file ? malloc(MAX_SOURCE_BYTES + 1) : NULL;
    const size_t size = bytes ? fread(bytes, 1, MAX_SOURCE_BYTES + 1, file) : 0;
    bool is_read = false;
    if (bytes && ferror(file) && errno == EISDIR)
        refuse(error, E_INPUT_IS_FOLDER, quote_path(path).text);
    else if (!bytes || ferror(file))
        refuse(error, E_CANNOT_READ, quote_path(path).text, strerror(errno));
    else if (size > MAX_SOURCE_BYTES)
        refuse(error, E_SOURCE_TOO_LONG, quote_path(path).text, SOURCE_MEGABYTES);
    else
        is_read =
            source_read(file == stdin ? NULL : path, bytes, size, request->plan.type, out, error);
    free(bytes);
    if (file && file != stdin)
        fclose(file);
    return is_read;
}

static bool fill_workspace(const Program *program, Error *error) {
    for (const EmbeddedFile *file = HARNESS_FILES; file->name; file++) {
        if (!workspace_write(&program->workspace, file->name, file->text, "", error))
            return false;
    }
    return workspace_write(&program->workspace, program_language(program)->copy,
                           program->source.code, program->toolchain->ending, error);
}

bool program_open(const CheckRequest *request, const Progress *progress, Program *out,
                  Error *error) {
    const char *path = request->path;
    out->progress = progress;
    if (!workspace_open(&out->workspace, !request->command, error))
        return false;
    if (request->command)
        return run_with(out, WORDS("/bin/sh", "-c", request->command));
    if (!(path ? read_file(request, &out->source, error)
               : source_read(NULL, request->text, strlen(request->text), request->plan.type,
                             &out->source, error)))
        return false;
    if (!path || strcmp(path, "-") == 0 ||
        !realpath(path_beside(path_join("", path), ".").text, out->home.text))
        out->home = out->workspace.folder;
    out->toolchain = &TOOLCHAINS[out->source.language];
    return fill_workspace(out, error) && toolchain_build(out, error);
}

/* What the copy says is renamed by the original. `probes` may be NULL. */
static bool build_copy(const Program *program, const Probes *probes, Program *copy) {
    char *code =
        probes ? source_with_probes(program->source.code, probes) : strdup(program->source.code);
    copy->toolchain = program->toolchain;
    copy->source = (Source){program->source.language, code, .name = program->source.name};
    copy->home = program->home;
    copy->cpp = program->cpp;
    copy->progress = program->progress;
    Error ignored;
    return code && workspace_open(&copy->workspace, true, &ignored) &&
           fill_workspace(copy, &ignored) && toolchain_build(copy, &ignored);
}

bool program_open_for_watching(const Program *program, const Probes *probes, Program *out) {
    *out = (Program){.is_for_watching = true};
    return build_copy(program, probes, out);
}

bool program_open_for_recording(const Program *program, Program *out) {
    *out = (Program){.is_for_recording = true};
    return build_copy(program, NULL, out);
}

void program_close(Program *program) {
    workspace_close(&program->workspace);
    source_free(&program->source);
}

/* A command names its own files, and so runs where the user is. */
Launch program_launch(const Program *program) {
    return (Launch){program->arguments, program->workspace.environment,
                    .folder = program->toolchain ? program->workspace.folder.text : NULL,
                    .is_harness = program->toolchain};
}

Runner program_describe(const Program *program, const CheckRequest *request, Progress *progress) {
    return (Runner){.name = program->source.name.text,
                    .source = program->source.code,
                    .language = program->source.language,
                    .installer = program->toolchain ? program->toolchain->installer : NULL,
                    .progress = progress,
                    .timeout = request->timeout > 0 ? request->timeout : USUAL_CASE_SECONDS};
}
