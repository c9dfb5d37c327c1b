#include "render/scene/code/dialect.h"

#include <ctype.h>
#include <string.h>

#include "render/scene/code/words.def"
#include "solver/base/utf8.h"

const Dialect DIALECTS[CODE_LANGUAGE_COUNT] = {
    [CODE_PSEUDO] = {L_PSEUDOCODE, "txt", "#", "else for if in return"},
    [CODE_PYTHON] = {L_PYTHON, "py", "#",
                     "and continue def else for from if import in not or return while"},
    [CODE_JAVA] = {L_JAVA, "java", "//",
                   "boolean class continue else final for if import int long new public return "
                   "static void while"},
    [CODE_CPP] = {L_CPP, "cpp", "//",
                  "auto bool const continue else for if include int long namespace return using "
                  "void while"},
};

static const char LITERALS[] = "true false null True False";

bool lists_word(const char *list, const char *word, size_t length) {
    while (*list && *list != '\n') {
        const size_t listed = strcspn(list, " \n");
        if (listed == length && strncmp(list, word, length) == 0)
            return true;
        list += listed + (list[listed] == ' ');
    }
    return false;
}

Lexeme read_lexeme(const Dialect *dialect, const char *text) {
    if (strncmp(text, dialect->comment, strlen(dialect->comment)) == 0)
        return (Lexeme){SYNTAX_COMMENT, text + strlen(text)};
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
