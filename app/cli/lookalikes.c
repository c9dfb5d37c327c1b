#include "app/cli/syntax.h"

#include "app/cli/words.def"
#include "solver/base/names.h"
#include "solver/base/utf8.h"

/* NULL for a character that is what it seems. */
static const Wording *complaint_about(uint32_t character) {
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212 || character == 0xFF0D)
        return E_LONG_DASH;
    if (character >= 0x2018 && character <= 0x201F)
        return E_CURLY_QUOTE;
    return character == 0xA0 || character == 0x3000 ? E_ODD_SPACE : NULL;
}

bool check_lookalikes(const char *word, Error *error) {
    for (const char *at = word; *at;) {
        const uint32_t character = utf8_next(&at);
        if (complaint_about(character))
            return refuse(error, complaint_about(character), quote_path(word).text,
                          phrase_printf("U+%04X", character).text);
    }
    return true;
}

const char *after_dashes(const char *word) {
    for (const char *next = word; *word; word = next) {
        const uint32_t character = utf8_next(&next);
        if (character != '-' && complaint_about(character) != E_LONG_DASH)
            break;
    }
    return word;
}
