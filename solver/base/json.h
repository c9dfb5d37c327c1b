/* JSON, read a token at a time and with no tree, since a run's file has millions of values. */
#pragma once

#include "solver/base/buffer.h"

/* After a failure `at` stays where it was found, and each call gives false, 0 or nothing. */
typedef struct {
    const char *at, *end;
    bool has_failed;
} JsonReader;

/* Always false. */
bool json_fail(JsonReader *json);
/* The first character of the next token, or 0 at the end. */
char json_peek(JsonReader *json);
/* Moves past that mark if it is next. */
bool json_take(JsonReader *json, char mark);
/* The same, but anything else is a failure. */
bool json_expect(JsonReader *json, char mark);

/* Walks a list or an object, whose two marks are `brackets`:
 * for (int i = 0; json_has_item(json, "[]", i); i++) */
bool json_has_item(JsonReader *json, const char *brackets, int index);

int32_t json_integer(JsonReader *json, int32_t least, int32_t most);
/* Adds a string's text, as valid UTF-8 with no NUL. */
void json_string(JsonReader *json, Buffer *out);
/* A string's index among `words`, or -1. With `is_key`, the colon is taken too. */
int json_word(JsonReader *json, const char *const *words, int count, bool is_key);
/* Adds any value with its spaces left out; with NULL, skips it. */
void json_copy(JsonReader *json, Buffer *out);

/* Adds a text as a string, quotes and all. */
void buffer_add_json(Buffer *buffer, const char *text);
