#include "solver/base/json.h"

#include <string.h>

#include "solver/base/utf8.h"

enum { DEEPEST_VALUE = 32, LONGEST_WORD = 32 };

static const char ESCAPES[] = "\"\\/bfnrt", ESCAPED[] = "\"\\/\b\f\n\r\t";

bool json_fail(JsonReader *json) {
    json->has_failed = true;
    return false;
}

static char here(const JsonReader *json) {
    return json->at < json->end && !json->has_failed ? *json->at : '\0';
}

static bool take_here(JsonReader *json, char mark) {
    const bool is_there = here(json) == mark;
    json->at += is_there;
    return is_there;
}

char json_peek(JsonReader *json) {
    char next = here(json);
    for (; next == ' ' || next == '\n' || next == '\r' || next == '\t'; next = here(json))
        json->at++;
    return next;
}

bool json_take(JsonReader *json, char mark) {
    json_peek(json);
    return take_here(json, mark);
}

bool json_expect(JsonReader *json, char mark) {
    return json_take(json, mark) || json_fail(json);
}

bool json_has_item(JsonReader *json, const char *brackets, int index) {
    if (index == 0)
        return json_expect(json, brackets[0]) && !json_take(json, brackets[1]);
    return !json_take(json, brackets[1]) && json_expect(json, ',');
}

/* At least one. A number too large to hold is clamped. */
static int64_t take_digits(JsonReader *json) {
    const char *first = json->at;
    int64_t number = 0;
    for (; here(json) >= '0' && here(json) <= '9'; json->at++)
        number = number > INT32_MAX ? number : number * 10 + (*json->at - '0');
    if (json->at == first)
        json_fail(json);
    return number;
}

int32_t json_integer(JsonReader *json, int32_t least, int32_t most) {
    const int64_t sign = json_take(json, '-') ? -1 : 1;
    const int64_t number = sign * take_digits(json);
    if (number < least || number > most)
        json_fail(json);
    return json->has_failed ? 0 : (int32_t)number;
}

static uint32_t take_hex(JsonReader *json) {
    static const char DIGITS[] = "0123456789abcdef";
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++, json->at++) {
        const char *digit = here(json) >= '0' ? strchr(DIGITS, here(json) | 0x20) : NULL;
        if (!digit)
            return json_fail(json);
        unit = unit * 16 + (uint32_t)(digit - DIGITS);
    }
    return unit;
}

/* What follows a backslash. */
static uint32_t take_escape(JsonReader *json) {
    const char *known = here(json) ? strchr(ESCAPES, here(json)) : NULL;
    if (known) {
        json->at++;
        return (uint32_t)ESCAPED[known - ESCAPES];
    }
    const uint32_t unit = take_here(json, 'u') ? take_hex(json) : json_fail(json);
    if (unit < 0xD800 || unit > 0xDFFF)
        return unit ? unit : UTF8_INVALID;
    JsonReader ahead = *json;
    const uint32_t low = take_here(&ahead, '\\') && take_here(&ahead, 'u') ? take_hex(&ahead) : 0;
    if (unit > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return UTF8_INVALID;
    *json = ahead;
    return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
}

static uint32_t take_character(JsonReader *json) {
    if (take_here(json, '\\'))
        return take_escape(json);
    if ((unsigned char)here(json) < ' ')
        return json_fail(json);
    if ((unsigned char)here(json) < 0x80)
        return (uint32_t)*json->at++;
    char bytes[UTF8_MAX_BYTES + 1] = "";
    const size_t left = (size_t)(json->end - json->at);
    memcpy(bytes, json->at, left < UTF8_MAX_BYTES ? left : UTF8_MAX_BYTES);
    const char *after = bytes;
    const uint32_t character = utf8_next(&after);
    json->at += after - bytes;
    return character;
}

static void add_character(Buffer *out, uint32_t character, bool is_escaped) {
    const bool needs_escape = character < ' ' || character == '"' || character == '\\';
    char bytes[UTF8_MAX_BYTES];
    if (!is_escaped || !needs_escape)
        buffer_add_bytes(out, bytes, utf8_put(character, bytes));
    else if (strchr(ESCAPED, (int)character))
        buffer_printf(out, "\\%c", ESCAPES[strchr(ESCAPED, (int)character) - ESCAPED]);
    else
        buffer_printf(out, "\\u%04x", character);
}

static void copy_string(JsonReader *json, Buffer *out, bool is_escaped) {
    for (json_expect(json, '"'); !json->has_failed && !take_here(json, '"');) {
        const uint32_t character = take_character(json);
        if (out && !json->has_failed)
            add_character(out, character, is_escaped);
    }
}

void json_string(JsonReader *json, Buffer *out) {
    copy_string(json, out, false);
}

int json_word(JsonReader *json, const char *const *words, int count, bool is_key) {
    char room[LONGEST_WORD] = "";
    Buffer word = {room, .capacity = sizeof room, .is_fixed = true};
    json_string(json, &word);
    if (is_key)
        json_expect(json, ':');
    for (int i = 0; i < count && !json->has_failed; i++) {
        if (words[i] && strcmp(room, words[i]) == 0)
            return i;
    }
    return -1;
}

static void skip_scalar(JsonReader *json) {
    const char first = json_peek(json);
    const char *word = first == 't' ? "true" : first == 'f' ? "false" : first == 'n' ? "null" : "";
    for (const char *letter = word; *letter; letter++) {
        if (!take_here(json, *letter))
            json_fail(json);
    }
    if (*word)
        return;
    take_here(json, '-');
    if (!take_here(json, '0'))
        take_digits(json);
    if (take_here(json, '.'))
        take_digits(json);
    if (take_here(json, 'e') || take_here(json, 'E')) {
        if (!take_here(json, '+'))
            take_here(json, '-');
        take_digits(json);
    }
}

static void add_mark(Buffer *out, char mark) {
    if (out)
        buffer_add_char(out, mark);
}

static void copy_value(JsonReader *json, Buffer *out, int depth) {
    const char first = json_peek(json);
    if (first == '"') {
        add_mark(out, '"');
        copy_string(json, out, true);
        add_mark(out, '"');
    } else if ((first == '[' || first == '{') && depth < DEEPEST_VALUE) {
        const char *brackets = first == '[' ? "[]" : "{}";
        add_mark(out, first);
        for (int i = 0; json_has_item(json, brackets, i); i++) {
            if (i > 0)
                add_mark(out, ',');
            if (first == '{' && (json_peek(json) == '"' || json_fail(json))) {
                copy_value(json, out, depth);
                json_expect(json, ':');
                add_mark(out, ':');
            }
            copy_value(json, out, depth + 1);
        }
        add_mark(out, brackets[1]);
    } else {
        const char *start = json->at;
        skip_scalar(json);
        if (out)
            buffer_add_bytes(out, start, (size_t)(json->at - start));
    }
}

void json_copy(JsonReader *json, Buffer *out) {
    copy_value(json, out, 0);
}

void buffer_add_json(Buffer *buffer, const char *text) {
    buffer_add_char(buffer, '"');
    while (*text)
        add_character(buffer, utf8_next(&text), true);
    buffer_add_char(buffer, '"');
}
