#include "render/scene/code/listing.h"

#include <stdio.h>

#include "render/scene/code/dialect.h"
#include "solver/base/embedded.h"

extern const EmbeddedFile LISTING_FILES[];

void watch_text(Phrase *row, const char *name, const char *value) {
    /* Two columns at least, so that a minus or a second digit does not move what follows. */
    phrase_join(row, "  ", phrase_printf("%s = %-2s", name, value).text);
}

void watch_number(Phrase *row, const char *name, int64_t value) {
    watch_text(row, name, phrase_number(value, NUMBERS_PLAIN).text);
}

static void append(CodeLine *line, const char *text, size_t length) {
    const size_t used = strlen(line->text);
    snprintf(line->text + used, sizeof line->text - used, "%.*s", (int)length, text);
}

/* Returns the end of the $NAME. One that names no wording is left as it is. */
static const char *append_wording(CodeLine *line, const char *dollar, const NamedWording *words,
                                  Language language) {
    const size_t length = strspn(dollar + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    while (words->name && (strncmp(words->name, dollar + 1, length) != 0 || words->name[length]))
        words++;
    const char *text = words->name ? words->wording.text[language] : dollar;
    append(line, text, words->name ? strlen(text) : length + 1);
    return dollar + 1 + length;
}

/* Returns the start of the next line. */
static const char *read_line(const char *text, const Listing *listing, Language language,
                             CodeLine *line) {
    *line = (CodeLine){.indent = (int)strspn(text, " ")};
    text += line->indent;
    const char *end = text + strcspn(text, "@\n");
    const char *next = end + strcspn(end, "\n");
    if (*end == '@') {
        line->tags = end;
        line->repeats = lists_word(listing->repeated, end, strcspn(end, " \n"));
        while (strchr(" #/", end[-1]))
            end--;
    }
    while (text < end) {
        const char *dollar = memchr(text, '$', (size_t)(end - text));
        append(line, text, (size_t)((dollar ? dollar : end) - text));
        text = dollar ? append_wording(line, dollar, listing->words, language) : end;
    }
    return next + (*next == '\n');
}

void listing_read(const Method *method, CodeLanguage code, Language language, CodeText *out) {
    const Listing *listing = presenter_of(method)->listing;
    const char *text = embedded_text(
        LISTING_FILES, phrase_printf("%s.%s", method->name, DIALECTS[code].extension).text);
    for (out->count = 0; text && *text && out->count < MAX_CODE_LINES; out->count++)
        text = read_line(text, listing, language, &out->lines[out->count]);
}

int listing_lit_line(const CodeText *source, const View *view) {
    const char *step =
        view->now.position == 0 ? "start" : view->presenter->listing->name_step(view);
    const Phrase tag = phrase_printf("@%s", step);
    for (int i = 0; i < source->count; i++) {
        const char *tags = source->lines[i].tags;
        if (tags && lists_word(tags, tag.text, strlen(tag.text)))
            return i;
    }
    return -1;
}

char *listing_text(const Method *method, CodeLanguage code, Language language) {
    CodeText source;
    listing_read(method, code, language, &source);
    size_t size = 1;
    for (int i = 0; i < source.count; i++)
        size += (size_t)source.lines[i].indent + strlen(source.lines[i].text) + 1;
    char *text = calloc(size, 1);
    size_t used = 0;
    for (const CodeLine *line = source.lines; text && line < source.lines + source.count; line++)
        used += (size_t)snprintf(text + used, size - used, "%*s%s\n", line->indent, "", line->text);
    return text;
}
