/* A trace can be billions of lines, so this writes them without printf. No name or text of a
 * Record needs escaping. */
#include <string.h>

#include "solver/trace/record.h"

static char *put_number(char *out, int64_t number) {
    char digits[20];
    int count = 0;
    if (number < 0) {
        *out++ = '-';
        number = -number;
    }
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (count > 0)
        *out++ = digits[--count];
    return out;
}

static char *put_list(char *out, const int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        *out++ = i ? ',' : '[';
        out = put_number(out, numbers[i]);
    }
    return stpcpy(out, "]");
}

static char *put_quoted(char *out, const char *text) {
    return stpcpy(stpcpy(stpcpy(out, "\""), text), "\"");
}

static char *put_value(char *out, const Field *field, const int64_t *numbers) {
    switch (field->kind) {
    case FIELD_NULL:
        return stpcpy(out, "null");
    case FIELD_BOOL:
        return stpcpy(out, numbers[0] ? "true" : "false");
    case FIELD_NUMBER:
        return put_number(out, numbers[0]);
    case FIELD_TEXT:
        return put_quoted(out, field->text);
    case FIELD_LIST:
        return put_list(out, numbers, field->count);
    case FIELD_GRID:
        break;
    }
    for (int first = 0; first < field->count; first += field->width) {
        *out++ = first ? ',' : '[';
        out = put_list(out, &numbers[first], field->width);
    }
    return stpcpy(out, "]");
}

size_t record_to_json(const Record *record, char out[RECORD_JSON_CAPACITY]) {
    char *end = out;
    for (int i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        *end++ = i ? ',' : '{';
        end = stpcpy(put_quoted(end, field->name), ":");
        end = put_value(end, field, &record->numbers[field->first]);
    }
    return (size_t)(stpcpy(end, "}") - out);
}
