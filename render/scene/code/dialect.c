#include "render/scene/code/dialect.h"

#include <ctype.h>
#include <string.h>

#include "render/scene/code/words.def"
#include "solver/base/utf8.h"

const Dialect DIALECTS[CODE_LANGUAGE_COUNT] = {
    [CODE_PSEUDO] = {L_PSEUDOCODE, "txt", "#", "else for if in return", ""},
    [CODE_PYTHON] =
        {L_PYTHON, "py", "#",
         "and as assert async await break class continue def del elif else except finally for from "
         "global if import in is lambda nonlocal not or pass raise return try while with yield",
         "\"'"},
    [CODE_JAVA] = {L_JAVA, "java", "//",
                   "boolean break byte case catch char class continue default do double else enum "
                   "extends final finally float for if implements import instanceof int interface "
                   "long new package private protected public return short static super switch "
                   "this throw throws try var void while",
                   "\"'"},
    [CODE_CPP] = {L_CPP, "cpp", "//",
                  "auto bool break case catch char class const constexpr continue default define "
                  "delete do double else enum float for if include inline int long namespace new "
                  "private public return short sizeof static struct switch template this throw try "
                  "typedef typename unsigned using void while",
                  "\"'"},
};

static const char LITERALS[] = "true false null nullptr True False None";

bool lists_word(const char *list, const char *word, size_t length) {
    while (*list && *list != '\n') {
        const size_t listed = strcspn(list, " \n");
        if (listed == length && strncmp(list, word, length) == 0)
            return true;
        list += listed + (list[listed] == ' ');
    }
    return false;
}

/* Past the next `closer`, or else at the text's end. */
static const char *end_after(const char *text, const char *closer) {
    const char *found = strstr(text, closer);
    return found ? found + strlen(closer) : text + strlen(text);
}

/* Only a string in triple quotes goes past its line. */
static const char *end_of_string(const char *text) {
    const char quote = *text++;
    if (text[0] == quote && text[1] == quote)
        return end_after(text + 2, (char[]){quote, quote, quote, '\0'});
    while (*text && *text != quote && *text != '\n')
        text += text[0] == '\\' && text[1] ? 2 : 1;
    return text + (*text == quote);
}

Lexeme read_lexeme(const Dialect *dialect, const char *text) {
    if (strncmp(text, dialect->comment, strlen(dialect->comment)) == 0)
        return (Lexeme){SYNTAX_COMMENT, text + strcspn(text, "\n")};
    if (dialect->comment[0] == '/' && strncmp(text, "/*", 2) == 0)
        return (Lexeme){SYNTAX_COMMENT, end_after(text + 2, "*/")};
    if (strchr(dialect->quotes, *text))
        return (Lexeme){SYNTAX_LITERAL, end_of_string(text)};
    const char *end = text;
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    const size_t length = (size_t)(end - text);
    if (length == 0) {
        utf8_next(&end);
        return (Lexeme){SYNTAX_PLAIN, end};
    }
    const bool is_number = isdigit((unsigned char)*text) && !islower((unsigned char)end[-1]);
    if (is_number || lists_word(LITERALS, text, length))
        return (Lexeme){SYNTAX_LITERAL, end};
    return (Lexeme){lists_word(dialect->keywords, text, length) ? SYNTAX_KEYWORD : SYNTAX_PLAIN,
                    end};
}
