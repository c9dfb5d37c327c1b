#include "solver/source/language.h"

#include <regex.h>
#include <string.h>

#define JAVA_WATCH                                                                                 \
    "((java.util.function.IntBinaryOperator) java.lang.System.getProperties()"                     \
    ".get(\"quarterturn.watch\")).applyAsInt"

static const Probes JAVA_PROBES = {"{" JAVA_WATCH "(@); try {",
                                   "} finally {" JAVA_WATCH "(0, 0);}}", "", "", false};
static const Probes CPP_PROBES = {"{::quarterturn::Loop quarterturn_loop(@);", "}", "", "", false};
static const Probes JAVASCRIPT_PROBES = {"{const $depth = $watch.enter(@); try {",
                                         "} finally {$watch.leave($depth);}}", "{$watch.tick(@);",
                                         "}", true};

const LanguageFacts LANGUAGE_FACTS[SOURCE_LANGUAGE_COUNT] = {
    [SOURCE_PYTHON] = {"Python", "learner.py", {"", "[]", ""}, NULL},
    [SOURCE_JAVA] = {"Java", "Learner.java", {"int[][] ", "{}", ";"}, &JAVA_PROBES},
    [SOURCE_CPP] = {"C++", "learner.cpp", {"vector<vector<int>> ", "{}", ";"}, &CPP_PROBES},
    [SOURCE_JAVASCRIPT] = {"JavaScript", "learner.js", {"const ", "[]", ";"}, &JAVASCRIPT_PROBES},
};

#define OTHER SOURCE_LANGUAGE_COUNT
#define SOLUTION SPACE "+solution" SPACE "*\\(" SPACE "*"

/* A language comes before any that it could be taken for. */
static const KnownLanguage KNOWN[] = {
    {"Scala", OTHER, "scala", "def" SOLUTION ".*\\[(Vector|Array)\\[Int"},
    {"Python", SOURCE_PYTHON, "py[3w]?",
     "^" SPACE "*(def" SOLUTION "([^)]|\n)*\\)[^:\n]*:|solution" SPACE "*=" SPACE "*lambda)"},
    {"C#", OTHER, "cs", "^using +System[.;]|[sS]olution *\\( *int *\\[,]"},
    {"Java", SOURCE_JAVA, "java",
     SOLUTION "(final" SPACE "+)?int[[:alnum:]_ ]*\\[" SPACE "*][[:alnum:]_ ]*\\[" SPACE "*]"},
    {"C++", SOURCE_CPP, "cpp|cc|cxx|c\\+\\+",
     "^" SPACE "*using" SPACE "+namespace" SPACE "+std|std::vector|" SOLUTION "vector *<"},
    {"Kotlin", OTHER, "kts?", "fun" SOLUTION},
    {"Swift", OTHER, "swift", "func" SOLUTION "[^)]*:"},
    {"Go", OTHER, "go", "func" SOLUTION},
    {"Rust", OTHER, "rs", "fn" SOLUTION},
    {"TypeScript", OTHER, "[cm]?ts",
     "^(export +)?(function|const|let) .*: *(number|boolean)[][ ,)]"},
    {"PHP", OTHER, "php", "function" SOLUTION "\\$"},
    {"JavaScript", SOURCE_JAVASCRIPT, "[cm]?js",
     "function" SOLUTION "|(const|let|var)" SPACE "+solution" SPACE "*="},
    {"C", OTHER, "c", SOLUTION "int *(\\*|[[:alnum:]_]+ *\\[)"},
    {"Ruby", OTHER, "rb", "^def" SOLUTION "[^)]*\\)" SPACE "*\n(.*\n)*end"},
    {"Dart", OTHER, "dart", NULL},
    {"Haskell", OTHER, "hs", NULL},
    {"Julia", OTHER, "jl", NULL},
    {"Lua", OTHER, "lua", NULL},
    {"Perl", OTHER, "pl", NULL},
    {"R", OTHER, "r", NULL},
};

static bool matches_with(const char *pattern, const char *text, int flags) {
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | flags) != 0)
        return false;
    const bool is_match = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return is_match;
}

bool text_matches(const char *pattern, const char *text) {
    return matches_with(pattern, text, REG_NEWLINE);
}

static bool ends_in(const char *path, const char *endings) {
    return path && matches_with(phrase_printf("\\.(%s)$", endings).text, path, REG_ICASE);
}

const KnownLanguage *language_by_name(const char *path) {
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (ends_in(path, KNOWN[i].endings))
            return &KNOWN[i];
    }
    return NULL;
}

const KnownLanguage *language_by_text(const char *text) {
    char *skeleton = source_skeleton(text);
    const KnownLanguage *found = NULL;
    for (const KnownLanguage *known = KNOWN; !found && known < KNOWN + COUNT_OF(KNOWN); known++) {
        const bool is_read_whole = !skeleton || known->checked_as == SOURCE_PYTHON;
        if (known->signature && text_matches(known->signature, is_read_whole ? text : skeleton))
            found = known;
    }
    free(skeleton);
    return found;
}

bool is_named_as_program(const char *path) {
    return language_by_name(path);
}

bool is_named_as_document(const char *path) {
    return ends_in(path, "md|mdx|markdown|ipynb");
}
