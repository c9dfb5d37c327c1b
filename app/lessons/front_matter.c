/* A blog's settings at the top of a post: YAML between lines of ---, or TOML between lines of +++.
 */
#include "app/lessons/markdown.h"

#include <ctype.h>
#include <string.h>

static bool is_line_of(const char *line, const char *marks) {
    const size_t length = strlen(marks);
    return strncmp(line, marks, length) == 0 && is_blank_line(line + length);
}

/* Where the value of a "key: value" line starts, or NULL. */
static const char *value_in(const char *line) {
    const char *sign = line + strcspn(line, ":=\n");
    return *line != '#' && (*sign == ':' || *sign == '=') ? sign + 1 : NULL;
}

/* A lesson may start with a rule, and have another after its first slide. What lies between is
 * taken for settings only if it starts with a key and has one after any ## line. */
static size_t length_of_settings(const char *source, const char *first, const char *closing) {
    bool has_key = false;
    bool awaits_key = false;
    bool has_prose = false;
    const char *line = first;
    for (; !is_line_of(line, closing) && !is_line_of(line, "..."); line = line_after(line)) {
        if (!*line || starts_with(line, "```"))
            return 0;
        const bool is_key = value_in(line) && !isspace((unsigned char)*line);
        has_prose |= !is_key && !strchr("#-[]{} \t\n", *line);
        if (has_prose && (awaits_key || !has_key))
            return 0;
        has_key |= is_key;
        awaits_key = starts_with(line, "## ") || (awaits_key && !is_key);
    }
    return awaits_key || (!has_key && line > first) ? 0 : (size_t)(line_after(line) - source);
}

size_t front_matter_length(const char *source) {
    const char *opening = source + strspn(source, "\n");
    if (is_line_of(opening, "---"))
        return length_of_settings(source, line_after(opening), "---");
    return is_line_of(opening, "+++") ? length_of_settings(source, line_after(opening), "+++") : 0;
}

int front_matter_value(const char *source, const char *key, Buffer *out) {
    const char *end = source + front_matter_length(source);
    int number = 1;
    for (const char *line = source; line < end; line = line_after(line), number++) {
        const char *value = value_in(line);
        if (!value || !starts_with(line, key) || !strchr(" \t:=", line[strlen(key)]))
            continue;
        value += strspn(value, " \t");
        const bool is_quoted = *value == '"' || *value == '\'';
        size_t length =
            is_quoted ? strcspn(value + 1, (char[]){*value, '\n', 0}) : strcspn(value, "\n");
        const char *comment = strstr(value, " #");
        if (!is_quoted && comment && comment < value + length)
            length = (size_t)(comment - value);
        while (length > 0 && value[is_quoted + length - 1] == ' ')
            length--;
        buffer_add_bytes(out, value + is_quoted, length);
        return number;
    }
    return 0;
}
