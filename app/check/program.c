#include "app/check/program.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/check/toolchain.h"
#include "app/check/words.def"
#include "app/cli/words.def"
#include "solver/base/embedded.h"
#include "solver/input/decode.h"
#include "solver/source/words.def"

extern const EmbeddedFile HARNESS_FILES[];

enum { SOURCE_MEGABYTES = 4, MAX_SOURCE_BYTES = SOURCE_MEGABYTES << 20 };

static char *read_source(const char *path, Error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    char *bytes = file ? malloc(MAX_SOURCE_BYTES + 1) : NULL;
    const size_t size = bytes ? fread(bytes, 1, MAX_SOURCE_BYTES + 1, file) : 0;
    char *source = NULL;
    if (bytes && ferror(file) && errno == EISDIR)
        refuse(error, E_INPUT_IS_FOLDER, quote_path(path).text);
    else if (!bytes || ferror(file))
        refuse(error, E_CANNOT_READ, quote_path(path).text, strerror(errno));
    else if (size > MAX_SOURCE_BYTES)
        refuse(error, E_SOURCE_TOO_LONG, quote_path(path).text, SOURCE_MEGABYTES);
    else
        source = decode_text(bytes, size, error);
    free(bytes);
    if (file && file != stdin)
        fclose(file);
    return source;
}

static bool fill_workspace(const Program *program, Error *error) {
    for (const EmbeddedFile *file = HARNESS_FILES; file->name; file++) {
        if (!workspace_write(&program->workspace, file->name, file->text, "", error))
            return false;
    }
    return workspace_write(&program->workspace, program->toolchain->copy, program->source,
                           program->toolchain->ending, error);
}

static void name_program(Program *program, const char *path) {
    const bool is_named = path && strcmp(path, "-") != 0;
    const char *slash = is_named ? strrchr(path, '/') : NULL;
    program->name = quote_path(!is_named ? "solution" : slash ? slash + 1 : path);
    if (!is_named || !realpath(path_beside(path_join("", path), ".").text, program->home.text))
        program->home = program->workspace.folder;
}

bool program_open(const CheckRequest *request, const Progress *progress, Program *out,
                  Error *error) {
    out->progress = progress;
    if (!workspace_open(&out->workspace, error))
        return false;
    if (request->command) {
        out->arguments[0] = "/bin/sh";
        out->arguments[1] = "-c";
        out->arguments[2] = request->command;
        return true;
    }
    name_program(out, request->path);
    out->source = request->path ? read_source(request->path, error)
                                : decode_text(request->text, strlen(request->text), error);
    if (!out->source)
        return false;
    out->toolchain = toolchain_for(request->path, out->source);
    if (!out->toolchain)
        return refuse(error, E_UNKNOWN_LANGUAGE, out->name.text);
    return fill_workspace(out, error) && toolchain_build(out, error);
}

static bool build_copy(Program *copy) {
    Error ignored;
    return copy->source && workspace_open(&copy->workspace, &ignored) &&
           fill_workspace(copy, &ignored) && toolchain_build(copy, &ignored);
}

bool program_open_for_watching(const Program *program, const Probes *probes, Program *out) {
    *out = (Program){program->toolchain,
                     probes ? source_with_probes(program->source, probes) : strdup(program->source),
                     program->name,
                     program->home,
                     .cpp = program->cpp,
                     .is_for_watching = true,
                     .progress = program->progress};
    return build_copy(out);
}

bool program_open_for_recording(const Program *program, Program *out) {
    *out = (Program){program->toolchain, strdup(program->source),  program->name,
                     program->home,      .is_for_recording = true, .progress = program->progress};
    return build_copy(out);
}

void program_close(Program *program) {
    workspace_close(&program->workspace);
    free(program->source);
}

/* A command names its own files, and so runs where the user is. */
Launch program_launch(const Program *program) {
    return (Launch){program->arguments, program->workspace.environment,
                    .folder = program->toolchain ? program->workspace.folder.text : NULL,
                    .is_harness = program->toolchain};
}

Notation program_notation(const Program *program) {
    return program->toolchain ? program->toolchain->notation : (Notation){"", "[]", ""};
}
