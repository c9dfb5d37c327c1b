#include "solver/source/probes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_STATEMENT = 200 };

static const char SPACES[] = " \t\r\n\f\v";

static const char *past(const char *text, const char *closing) {
    const char *found = strstr(text, closing);
    return found ? found + strlen(closing) : strchr(text, '\0');
}

/* At the first `closing` or line's end that no backslash escapes. */
static const char *unescaped(const char *text, char closing) {
    for (; *text && *text != closing && (*text != '\n' || closing == '`'); text++) {
        if (*text == '\\' && text[1])
            text += text[1] == '\r' && text[2] == '\n' ? 2 : 1;
    }
    return text;
}

char *source_skeleton(const char *source) {
    char *skeleton = strdup(source);
    char previous = '\n'; /* but for indentation */
    for (char *at = skeleton; at && *at;) {
        const bool parts_digits = *at == '\'' && at > skeleton && isdigit((unsigned char)at[-1]);
        const bool is_quote = strchr("\"'`", *at) && !parts_digits;
        const char *end = strncmp(at, "\"\"\"", 3) == 0    ? past(at + 3, "\"\"\"") - 1
                          : is_quote                       ? unescaped(at + 1, *at)
                          : strncmp(at, "/*", 2) == 0      ? past(at + 2, "*/")
                          : strncmp(at, "//", 2) == 0      ? at + strcspn(at, "\n")
                          : *at == '#' && previous == '\n' ? unescaped(at, '\n')
                                                           : NULL;
        if (*at != ' ' && *at != '\t')
            previous = *at;
        for (at += is_quote || !end; end && at < end; at++)
            *at = *at == '\n' ? '\n' : ' ';
        at += is_quote && *at && *at != '\n';
    }
    return skeleton;
}

const char *skip_brackets(const char *open) {
    int depth = 0;
    do
        depth += (strchr("([{", *open) != NULL) - (strchr(")]}", *open) != NULL);
    while (*open && *++open && depth > 0);
    return open;
}

size_t word_length(const char *text) {
    const unsigned char *end = (const unsigned char *)text;
    while (isalnum(*end) || *end == '_' || *end == '$' || *end >= 0x80)
        end++;
    return (size_t)((const char *)end - text);
}

bool has_word(const char *text, const char *end, const char *word) {
    for (; text < end; text += word_length(text) ? word_length(text) : 1) {
        if (word_length(text) == strlen(word) && strncmp(text, word, strlen(word)) == 0)
            return true;
    }
    return false;
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, SPACES);
}

/* Past `word`, if that is next; else NULL. */
static const char *take(const char *text, const char *word) {
    text = skip_spaces(text);
    const size_t length = word_length(text);
    return length == strlen(word) && strncmp(text, word, length) == 0 ? text + length : NULL;
}

/* Past `word` and its parentheses, if they are next; else NULL. */
static const char *take_head(const char *text, const char *word) {
    text = take(text, word);
    return text && *skip_spaces(text) == '(' ? skip_brackets(skip_spaces(text)) : NULL;
}

static const char *take_label(const char *text) {
    const char *colon = skip_spaces(text + word_length(text));
    return colon > text && colon[0] == ':' && colon[1] != ':' ? colon + 1 : NULL;
}

/* Where a loop's body starts, if a loop is next; else NULL. */
static const char *take_loop_head(const char *text) {
    const char *body = take_head(text, "for");
    body = body ? body : take_head(text, "while");
    return body ? body : take(text, "do");
}

/* A statement with no keyword of its own ends at a semicolon, or with the block after a head such
 * as a switch's or a macro's. */
static const char *skip_plain(const char *text, const Probes *probes) {
    static const char JOINING[] = "+-*/%&|^<>=?:,.";
    const char *end = text;
    for (; *text && !strchr(";)]}", *text); text = skip_spaces(end)) {
        const bool is_new_line = memchr(end, '\n', (size_t)(text - end));
        if (is_new_line && probes->needs_no_semicolons && !strchr(JOINING, *text) &&
            !strchr("([{", *text) && (!strchr(JOINING, end[-1]) || end[-1] == end[-2]))
            return end;
        const bool is_block = *text == '{' && end[-1] == ')';
        end = strchr("([{", *text) ? skip_brackets(text) : text + 1;
        if (is_block && !take(end, "catch") && !take(end, "finally"))
            return end;
    }
    return *text == ';' ? text + 1 : end;
}

static const char *skip_statement(const char *text, const Probes *probes, int depth) {
    text = skip_spaces(text);
    const char *inner = take_head(text, "if");
    if (*text == '{' || depth > DEEPEST_STATEMENT)
        return skip_brackets(text);
    if (inner) {
        const char *end = skip_statement(inner, probes, depth + 1);
        return take(end, "else") ? skip_statement(take(end, "else"), probes, depth + 1) : end;
    }
    inner = take_label(text) ? take_label(text) : take_loop_head(text);
    if (!inner)
        return skip_plain(text, probes);
    const char *end = skip_statement(inner, probes, depth + 1);
    const char *test = take(text, "do") ? take_head(end, "while") : NULL;
    return !test ? end : *skip_spaces(test) == ';' ? skip_spaces(test) + 1 : test;
}

typedef struct {
    const char *source, *skeleton;
    const char *copied; /* how much of the skeleton is in `out` */
    int line;           /* at that place */
    const Probes *probes;
    Buffer out;
} Rewriting;

static int count_lines(const char *from, const char *to) {
    int count = 0;
    for (; from < to; from++)
        count += *from == '\n';
    return count;
}

static void copy_up_to(Rewriting *work, const char *place) {
    buffer_add_bytes(&work->out, work->source + (work->copied - work->skeleton),
                     (size_t)(place - work->copied));
    work->line += count_lines(work->copied, place);
    work->copied = place;
}

static void add_probe(Rewriting *work, const char *probe, int first, int last) {
    for (; *probe; probe++) {
        if (*probe == '@')
            buffer_printf(&work->out, "%d, %d", first, last);
        else
            buffer_add_char(&work->out, *probe);
    }
}

/* From where it has got to, up to `limit`. A label stays with its loop, for `continue`. */
static void rewrite(Rewriting *work, const char *limit, int depth) {
    const Probes *probes = work->probes;
    for (const char *at = work->copied; at < limit && depth < DEEPEST_STATEMENT;) {
        const bool is_case = *at == '.' || (word_length(at) && take(at, "case"));
        const char *loop = word_length(at) && !take(at, "default") && take_label(at)
                               ? skip_spaces(take_label(at))
                               : at;
        const char *body = word_length(at) && !is_case ? take_loop_head(loop) : NULL;
        const char *end = body ? skip_statement(loop, probes, depth) : NULL;
        if (!body || end > limit) {
            at += word_length(at) ? word_length(at) : 1;
            at = is_case ? skip_spaces(at) + word_length(skip_spaces(at)) : at;
            continue;
        }
        copy_up_to(work, at);
        const int first = work->line + count_lines(at, loop);
        const int last = work->line + count_lines(at, end);
        add_probe(work, probes->before, first, last);
        copy_up_to(work, body);
        add_probe(work, probes->before_body, first, last);
        rewrite(work, skip_statement(body, probes, depth + 1), depth + 1);
        add_probe(work, probes->after_body, first, last);
        copy_up_to(work, end);
        add_probe(work, probes->after, first, last);
        at = end;
    }
    copy_up_to(work, limit);
}

char *source_with_probes(const char *source, const Probes *probes) {
    char *skeleton = source_skeleton(source);
    if (!skeleton)
        return NULL;
    Rewriting work = {source, skeleton, skeleton, 1, probes, {0}};
    rewrite(&work, strchr(skeleton, '\0'), 0);
    free(skeleton);
    return buffer_finish(&work.out);
}
