#include "solver/input/context.h"

#include "solver/input/vocabulary.h"

enum {
    LONGEST_SIGNATURE = 80, /* in tokens. It keeps the time linear */
    SHORTEST_DOCUMENT = 8,  /* in words */
    CLEAR_MAJORITY = 2 /* a puzzle that is named over this many times as often is the subject */
};

typedef struct {
    int words, digits;
    int mentions[PUZZLE_TYPE_COUNT];
    bool is_solved[PUZZLE_TYPE_COUNT]; /* by a solution that is defined here */
} Census;

static const char *const DEFINERS[] = {"def", "function", "fun", "func", "fn", "lambda", NULL};
static const char *const QUALIFIERS[] = {"throws", "const", "noexcept", NULL};

static bool is_one_of(Token token, const char *const *words) {
    while (*words && !token_is_word(token, *words))
        words++;
    return *words;
}

/* The last token of a list of parameters in parentheses, or else `token` itself. */
static Token pass_parameters(Token token) {
    const Token first = token;
    int depth = 0;
    for (int i = 0; i < LONGEST_SIGNATURE; i++, token = token_next(token)) {
        depth += token_is_mark(token, "(") - token_is_mark(token, ")");
        if (depth <= 0)
            return token;
    }
    return first;
}

/* `solution = function`, `= lambda` or `= (key, lock) =>`. */
static bool is_function_value(Token value) {
    const Token arrow = token_next(pass_parameters(value));
    return is_one_of(value, DEFINERS) || (token_is_mark(arrow, "=") && *arrow.end == '>') ||
           (token_is_mark(arrow, ":") && token_is_mark(value, "("));
}

/* Unlike a call or a mention, a definition has a keyword or a type before it, and a body after. */
static bool is_defined(Token before, Token name) {
    const Token opener = token_next(name);
    if (token_is_mark(opener, "="))
        return is_function_value(token_next(opener));
    const Token closer = pass_parameters(opener);
    if (!token_is_mark(opener, "(") || !token_is_mark(closer, ")"))
        return false;
    const Token after = token_next(closer);
    if (is_one_of(before, DEFINERS))
        return after.kind == TOKEN_NEWLINE || token_is_mark(after, ":{=-") ||
               token_is_mark(token_next(after), "{");
    return (before.kind == TOKEN_WORD || token_is_mark(before, "]>")) &&
           (token_is_mark(token_skip(after, ""), "{") || is_one_of(after, QUALIFIERS));
}

/* The puzzle that a definition's parameters name, or else the one that has as many grids. */
static const PuzzleType *read_signature(Token name) {
    Token opener = token_next(name);
    for (int i = 0; i < 2 && !token_is_mark(opener, "("); i++) /* = function ( */
        opener = token_next(opener);
    const Token closer = pass_parameters(opener);
    int count = 0;
    for (Token token = opener; token.start < closer.start; token = token_next(token)) {
        if (word_kind(token))
            return type_of_kind(word_kind(token));
        count += token_is_mark(token, "(,") - token_is_word(token, "self");
    }
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        if (count_grids(PUZZLE_TYPES[i]) == count)
            return PUZZLE_TYPES[i];
    }
    return NULL;
}

static uint32_t hash_name(Token name) {
    uint32_t hash = 0;
    for (const char *at = name.start; at < name.end; at++)
        hash = hash * 131U + (uint8_t)*at;
    return hash;
}

/* Notes the arguments, if they are a variable for each grid of this puzzle. */
static void read_call(Context *context, Token mark, const PuzzleType *type) {
    int count = context->handed_count;
    for (const GridKind *const *kind = type->grids; *kind; kind++) {
        const Token name = token_skip(token_next(mark), "");
        mark = token_skip(token_next(name), "");
        if (name.kind != TOKEN_WORD || !token_is_mark(mark, kind[1] ? "," : ")") ||
            count == MAX_HANDED)
            return;
        context->handed[count++] = (Handed){hash_name(name), *kind};
    }
    context->handed_count = count;
}

static void read_solution(Context *context, Census *census, Token before, Token name,
                          bool is_live) {
    const bool is_definition = is_defined(before, name);
    if (is_definition && is_live) {
        const PuzzleType *type = read_signature(name);
        context->defines_solution = true;
        if (type)
            census->is_solved[puzzle_type_index(type)] = true;
    } else if (!is_definition && is_among(*name.end, "(,")) { /* or map(solution, cases) */
        context->calls_solution = true;
        for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
            read_call(context, token_next(name), PUZZLE_TYPES[i]);
    }
}

static void read_layer(Context *context, Census *census, const char *text, bool is_live) {
    Token before = {.kind = TOKEN_END};
    for (Token token = token_first(text, 1); token.kind != TOKEN_END; token = token_next(token)) {
        if (token.kind == TOKEN_NUMBER)
            census->digits += token_length(token);
        if (token.kind == TOKEN_WORD) {
            const GridKind *kind = word_kind(token);
            census->words += !is_collection_word(token);
            if (kind && !kind->is_key) /* any text may have a key idea, or a key to sort by */
                census->mentions[puzzle_type_index(type_of_kind(kind))]++;
            if (token_is_word(token, "solution") && *token.start == 's') /* not the class */
                read_solution(context, census, before, token, is_live);
        }
        before = token.kind == TOKEN_NEWLINE ? before : token;
    }
}

Context context_of(const char *code, const char *comments) {
    Context context = {0};
    Census census = {0};
    read_layer(&context, &census, code, true);
    read_layer(&context, &census, comments, false);
    context.has_words = census.words > 0;
    context.is_document = context.defines_solution ||
                          (census.words >= SHORTEST_DOCUMENT && census.words > census.digits);
    bool any_is_solved = false;
    int most = 0;
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        any_is_solved |= census.is_solved[i];
        most = max_int(most, census.mentions[i]);
    }
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
        context.rules_out[i] =
            any_is_solved ? !census.is_solved[i] : most > CLEAR_MAJORITY * census.mentions[i];
    context.has_subject = any_is_solved || most > 0;
    return context;
}

bool context_allows(const Context *context, const PuzzleType *type) {
    return !context->rules_out[puzzle_type_index(type)];
}

const GridKind *context_handed_as(const Context *context, Token variable) {
    const uint32_t hash = hash_name(variable);
    for (int i = 0; i < context->handed_count && variable.kind == TOKEN_WORD; i++) {
        const Handed handed = context->handed[i];
        if (handed.name_hash == hash && context_allows(context, type_of_kind(handed.kind)))
            return handed.kind;
    }
    return NULL;
}
