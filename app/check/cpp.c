/* Building C++, and reading what its sanitizers say. */
#include <stdlib.h>
#include <string.h>

#include "app/check/toolchain.h"
#include "app/check/words.def"
#include "solver/base/basics.h"
#include "solver/source/language.h"

/* From the start of the first line that holds `part`; or NULL. */
static const char *line_with(const char *text, const char *part) {
    const char *found = strstr(text, part);
    while (found && found > text && found[-1] != '\n')
        found--;
    return found;
}

/* An error deep in a library's template is traced to the user's line before it is stated. */
static Phrase quote_errors(const Program *program, const char *text) {
    const char *first = line_with(text, "error");
    if (!first || strncmp(first, program_language(program)->copy,
                          strlen(program_language(program)->copy)) != 0) {
        const char *cause = line_with(text, "required from here");
        first = cause ? cause : text;
    }
    return source_quote(&program->source, first);
}

/* Every standard but the first is a second chance, and comes with the usual headers. */
static const char *const STANDARDS[] = {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"};

static bool compile_cpp(const Program *program, Child *compiler, Error *error) {
    static const char *const SANITIZED[] = {
        "-g1",
        "-fsanitize=address,undefined",
        "-fno-sanitize=return",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_DEBUG",
        "-no-pie", /* an older sanitizer fails at random where a kernel puts code far away */
    };
    const CppBuild *build = &program->cpp;
    /* Only Visual C++ takes such a main, unless it has another name. */
    const bool has_void_main =
        text_matches("^" SPACE "*void" SPACE "+main" SPACE "*\\(", program->source.code);
    const char *arguments[MAX_RUN_ARGUMENTS] = {
        program->tool.text,
        STANDARDS[build->standard],
        build->leniency || program->is_for_watching ? "-O0" : "-O2",
        build->standard ? "-DUSUAL_HEADERS" : "-UUSUAL_HEADERS",
        has_void_main ? "-Dmain=void_main" : "-Umain",
        "-Wreturn-type",
        "-pthread",
        "-iquote",
        program->home.text,
        "-include",
        "harness.hpp",
        program_language(program)->copy,
        "harness.cpp",
        "-o",
        "learner",
        "-ldl"};
    const char **next = arguments;
    while (*next)
        next++;
    for (int i = 0; program->is_for_watching && i < COUNT_OF(SANITIZED); i++)
        *next++ = SANITIZED[i];
    *next = build->leniency;
    return compile(program, arguments, compiler, error);
}

/* Compilers make a crash or an endless loop of a missing return, unless they are told not to. Each
 * has its own word for that, and refuses the others at once. */
static bool forgive_missing_return(Program *program, Child *compiler, Error *error) {
    static const char *const LENIENCIES[] = {"-fno-strict-return", "-fno-unreachable-traps", "-O0"};
    const char *warning = line_with(compiler->streams[STREAM_ERRORS].text, "[-Wreturn-type");
    if (!warning || program->is_for_watching)
        return true;
    const Phrase quoted =
        source_quote(&program->source, phrase_word(warning, strcspn(warning, "\n")).text);
    sentences_add(&program->source.notes, SENTENCE(W_MISSING_RETURN, quoted.text));
    for (int i = 0; i < COUNT_OF(LENIENCIES) && (i == 0 || compiler->status != 0); i++) {
        program->cpp.leniency = LENIENCIES[i];
        if (!compile_cpp(program, compiler, error))
            return false;
    }
    return true;
}

/* Tells the harness of the namespace, if any, in which the word solution comes last. */
static bool write_namespace(const Program *program, Error *error) {
    char *skeleton = source_skeleton(program->source.code);
    Buffer opening = {0}, path = {0}, text = {0};
    int depth = 0;
    for (const char *at = skeleton, *end = at ? strchr(at, '\0') : NULL; at && at < end;) {
        const char *name = NULL, *open = NULL;
        for (; (at = strstr(at, "namespace")) && at < end; at++) {
            const char *after = at + strlen("namespace"), *mark = after + strcspn(after, "{;=(");
            const char *word = *mark == '{' ? strstr(mark, "solution") : NULL;
            if (word && word < skip_brackets(mark) &&
                word_length(after + strspn(after, " \t")) > 0) {
                name = after, open = mark;
                at = skip_brackets(mark) - 1;
            }
        }
        if (!open)
            break;
        buffer_printf(&opening, "namespace%.*s{", (int)(open - name), name);
        buffer_printf(&path, "::%.*s", (int)(open - name), name);
        depth++;
        at = open, end = skip_brackets(open);
    }
    if (depth > 0)
        buffer_printf(&text, "%s QUARTERTURN_SERVE_FROM(%s)", buffer_text(&opening),
                      buffer_text(&path));
    while (depth-- > 0)
        buffer_add_char(&text, '}');
    const bool is_written =
        workspace_write(&program->workspace, "namespace.hpp", buffer_text(&text), "\n", error);
    buffer_free(&opening), buffer_free(&path), buffer_free(&text);
    free(skeleton);
    return is_written;
}

/* The judge's C++ has changed over the years, and its headers include more than ours may. */
bool build_cpp(Program *program, Error *error) {
    Child compiler = {0};
    const char *said = compiler.streams[STREAM_ERRORS].text;
    Phrase errors = {""};
    if (!write_namespace(program, error))
        return false;
    for (; program->cpp.standard < COUNT_OF(STANDARDS); program->cpp.standard++) {
        if (!compile_cpp(program, &compiler, error) ||
            (compiler.status == 0 && !forgive_missing_return(program, &compiler, error)))
            return false;
        if (compiler.status == 0)
            return run_with(program, WORDS("./learner"));
        if (program->is_for_watching)
            return false;
        if (program->cpp.standard == 0)
            errors = quote_errors(program, said);
    }
    /* A brace that is never closed is blamed on the harness, so the file is tried without it. */
    if (strstr(errors.text, "ending.hpp") &&
        workspace_write(&program->workspace, program_language(program)->copy, program->source.code,
                        "", error) &&
        compile(program,
                WORDS(program->tool.text, STANDARDS[0], "-fsyntax-only", "-iquote",
                      program->home.text, program_language(program)->copy),
                &compiler, error) &&
        compiler.status != 0)
        errors = quote_errors(program, said);
    return refuse(error, E_DOES_NOT_COMPILE, program->source.name.text, errors.text);
}

/* The learner's own prints come before a report, and may look like one. */
static const char *past_last(const char *text, const char *part) {
    const char *last = NULL;
    for (const char *found; (found = strstr(text, part));)
        last = text = found + strlen(part);
    return last;
}

/* On one line. False if there is no report, or it is only of the watch's end. */
static bool add_summary(const char *report, Buffer *out) {
    static const struct {
        const char *proof, *start, *end, *lead;
    } FORMS[] = {
        {"\nIn function:\n", "\nError: ", "\n\n", ""},
        {"terminate called after", "  what():  ", "\n", ""},
        {"terminate called after", "terminate called ", "\n", "terminate called "},
        {"' failed.\n", ": Assertion ", "\n", "Assertion "},
        {": runtime error: ", ": runtime error: ", "\n", ""},
        {"SUMMARY: ", "SUMMARY: AddressSanitizer: ", " ", "AddressSanitizer: "},
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *start =
            strstr(report, FORMS[i].proof) ? past_last(report, FORMS[i].start) : NULL;
        const char *end = start ? strstr(start, FORMS[i].end) : NULL;
        if (!end)
            continue;
        buffer_add(out, FORMS[i].lead);
        for (; start < end; start++) {
            if (*start != '\n' || start[-1] != ' ')
                buffer_add_char(out, *start == '\n' ? ' ' : *start);
        }
        return true;
    }
    return false;
}

void read_sanitizers(const char *report, bool has_timed_out, ResultKind kind, Inspection *out) {
    static const char FRAME[] = "learner.cpp:";
    const char *stack = strstr(report, "\n#0 ");
    const char *frame = strstr(stack ? stack : report, FRAME);
    const int line = frame ? (int)strtol(frame + strlen(FRAME), NULL, 10) : 0;
    /* The sanitizers need more stack than the program did. */
    const bool is_our_doing = kind == RESULT_VALUE && strstr(report, "stack-overflow");
    Buffer summary = {0};
    if (has_timed_out) {
        out->line = stack && result_is_stop(kind) ? line : 0;
    } else if (line > 0 && !is_our_doing && add_summary(report, &summary)) {
        out->line = line;
        buffer_printf(&out->complaint, "    at %s%d\n", FRAME, line);
        buffer_add(&out->complaint, phrase_excerpt(buffer_text(&summary), LONGEST_EXCERPT).text);
    }
    buffer_free(&summary);
}
