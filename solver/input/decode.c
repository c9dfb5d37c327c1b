#include "solver/input/decode.h"

#include <stdlib.h>
#include <string.h>

#include "solver/base/basics.h"
#include "solver/base/utf8.h"
#include "solver/input/notebook.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

enum { SNIFFED_BYTES = 4096, END_OF_FILE_MARK = 0x1A, ESCAPE = 0x1B };

/* UTF-16 shows in its byte order mark, or else in the zero that goes with each ASCII letter. */
static const char *sixteen_bit_encoding(const unsigned char *bytes, size_t size) {
    if (size >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE)
        return "UTF-16LE";
    if (size >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF)
        return "UTF-16BE";
    const size_t sniffed = size < SNIFFED_BYTES ? size : SNIFFED_BYTES;
    size_t zeroes[2] = {0, 0};
    for (size_t i = 0; i < sniffed; i++)
        zeroes[i % 2] += bytes[i] == 0;
    const bool little = zeroes[1] > zeroes[0];
    if (zeroes[little] * 4 > sniffed && zeroes[!little] * 8 < zeroes[little])
        return little ? "UTF-16LE" : "UTF-16BE";
    return NULL;
}

static bool is_prose(const char *text) {
    for (; *text; text++) {
        const unsigned char byte = (unsigned char)*text;
        if (byte < '\t' ||
            (byte > '\r' && byte < ' ' && byte != END_OF_FILE_MARK && byte != ESCAPE))
            return false;
    }
    return true;
}

/* What a character stands for: itself, some ASCII, or with 0 nothing. */
static uint32_t plain_form(uint32_t character) {
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    static const struct {
        uint32_t first, last, plain;
    } FORMS[] = {
        {'\v', '\r', '\n'},     {0x1A, 0x1B, ' '},     {0x85, 0x85, '\n'},
        {0xA0, 0xA0, ' '},      {0xAD, 0xAD, 0},       {0xD7, 0xD7, 'x'},
        {0x2000, 0x200A, ' '},  {0x200B, 0x200F, 0},   {0x2010, 0x2015, '-'},
        {0x2018, 0x2019, '\''}, {0x201C, 0x201D, '"'}, {0x2028, 0x2029, '\n'},
        {0x202A, 0x202E, 0},    {0x202F, 0x202F, ' '}, {0x205F, 0x205F, ' '},
        {0x2060, 0x2069, 0},    {0x2212, 0x2212, '-'}, {0x2500, 0x257F, '|'},
        {0x3000, 0x3000, ' '},  {0x3001, 0x3001, ','}, {0x3009, 0x3009, ':'},
        {0xFEFF, 0xFEFF, 0},
    };
    if (character >= ' ' && character < 0x80)
        return character;
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return character - FULL_WIDTH_FIRST + '!';
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        if (character >= FORMS[i].first && character <= FORMS[i].last)
            return FORMS[i].plain;
    }
    return character;
}

/* No plain form is longer than its character, so this works in place. */
static void make_plain(char *text) {
    enum { FIRST_ARROW = 0x2190, LAST_ARROW = 0x21FF };
    char *end = text;
    for (const char *cursor = text; *cursor;) {
        if (cursor[0] == '\r' && cursor[1] == '\n')
            cursor++;
        const uint32_t plain = plain_form(utf8_next(&cursor));
        if (plain == UTF8_INVALID)
            *end++ = '?';
        else if (plain >= FIRST_ARROW && plain <= LAST_ARROW)
            end = stpcpy(end, "->");
        else if (plain)
            end += utf8_put(plain, end);
    }
    *end = '\0';
}

char *decode_text(const char *bytes, size_t size, Error *error) {
    char *text = malloc(3 * size + 1);
    if (!text) {
        give_up(error, E_NO_MEMORY);
        return NULL;
    }
    const char *wide = sixteen_bit_encoding((const unsigned char *)bytes, size);
    ptrdiff_t length = convert_to_utf8(wide ? wide : "UTF-8", bytes, size, text);
    if (length < 0 && !wide)
        length = convert_to_utf8("CP949", bytes, size, text);
    /* Any other 8-bit encoding still has its digits and brackets where ASCII has them. */
    if (length < 0 && !wide)
        length = convert_to_utf8("ISO-8859-1", bytes, size, text);
    if (length < 0 || memchr(text, '\0', (size_t)length)) {
        free(text);
        refuse(error, E_NOT_TEXT);
        return NULL;
    }
    text[length] = '\0';
    const size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(text, BYTE_ORDER_MARK, mark) == 0)
        memmove(text, text + mark, (size_t)length - mark + 1);
    return text;
}

/* Takes over `text`, and returns it or what stands for it. */
static char *unwrap_notebook(char *text, Error *error) {
    Notebook notebook;
    const bool is_read = notebook_read(text, &notebook, error);
    if (!is_read || notebook.cells.count > 0) {
        free(text);
        text = is_read ? notebook_as_script(&notebook) : NULL;
    }
    if (is_read && !text)
        give_up(error, E_NO_MEMORY);
    notebook_free(&notebook);
    return text;
}

char *decode_plain_text(const char *bytes, size_t size, Error *error) {
    char *text = decode_text(bytes, size, error);
    if (text && !is_prose(text)) {
        free(text);
        refuse(error, E_NOT_TEXT);
        return NULL;
    }
    text = text ? unwrap_notebook(text, error) : NULL;
    if (text)
        make_plain(text);
    return text;
}
