#include "solver/source/source.h"

#include <ctype.h>
#include <string.h>

#include "solver/base/path.h"
#include "solver/input/decode.h"
#include "solver/puzzle/type.h"
#include "solver/source/blocks.h"
#include "solver/source/language.h"
#include "solver/source/words.def"

bool solution_names_grids(const char *code, const PuzzleType *type) {
    enum { LONGEST_HEAD = 400 };
    for (const char *at = code; (at = strstr(at, "solution")); at++) {
        const char *end = at;
        while (*end && !strchr(")#{", *end) && end < at + LONGEST_HEAD &&
               (*end != '\n' || memchr(at, '(', (size_t)(end - at))))
            end++;
        const GridKind *const *kind = type->grids;
        while (*kind && has_word(at, end, (*kind)->name))
            kind++;
        if (!*kind)
            return true;
    }
    return false;
}

/* NULL if the block has no solution. A fence's own word is often wrong, or missing. */
static const KnownLanguage *language_of_block(const CodeBlock *block) {
    const char *code = buffer_text(&block->code);
    return strstr(code, "solution") ? language_by_text(code) : NULL;
}

/* A post may be about several problems, each with its solution, and in several languages. */
static int rank_block(const CodeBlock *block, const PuzzleType *wanted) {
    const KnownLanguage *language = language_of_block(block);
    bool fits = false;
    for (int i = 0; language && i < PUZZLE_TYPE_COUNT; i++)
        fits |= (!wanted || wanted == PUZZLE_TYPES[i]) &&
                solution_names_grids(block->code.at, PUZZLE_TYPES[i]);
    return !language ? 0 : 1 + (language->checked_as != SOURCE_LANGUAGE_COUNT) + 2 * fits;
}

typedef struct {
    int count;  /* of blocks with a solution */
    int chosen; /* the last of the best */
    int end;    /* the next with a solution; else past the last block */
} BlockChoice;

static BlockChoice choose_block(const CodeBlocks *blocks, const PuzzleType *wanted) {
    BlockChoice choice = {0};
    for (int i = 0, best = 1; i < blocks->list.count; i++) {
        const int rank = rank_block(&blocks->list.items[i], wanted);
        if (rank >= best) {
            best = rank;
            choice.chosen = i;
            choice.end = blocks->list.count;
        } else if (rank > 0) {
            choice.end = min_int(choice.end, i);
        }
        choice.count += rank > 0;
    }
    return choice;
}

static int count_lines(const Buffer *text) {
    int count = 0;
    for (const char *at = buffer_text(text); (at = strchr(at, '\n')); at++)
        count++;
    return count;
}

static void note_cells(Source *source) {
    Sentence note = SENTENCE(W_LINES_OF_CELL, source->cells.items[0].number);
    for (Language language = 0; source->cells.count > 1 && language < LANGUAGE_COUNT; language++) {
        Buffer starts = {0};
        for (int i = 0; i < source->cells.count; i++) {
            const CellPlace cell = source->cells.items[i];
            buffer_join(&starts, ", ",
                        PHRASE(language, W_CELL_START, cell.first_line, cell.number).text);
        }
        note.in[language] = PHRASE(language, W_LINES_OF_CELLS,
                                   phrase_excerpt(buffer_text(&starts), LONGEST_EXCERPT).text);
        buffer_free(&starts);
    }
    sentences_add(&source->notes, note);
}

static char *join_blocks(CodeBlocks *blocks, BlockChoice choice, SourceLanguage language,
                         Source *out) {
    CodeBlock *chosen = &blocks->list.items[choice.chosen];
    chosen->is_taken = true;
    if (language == SOURCE_PYTHON || language == SOURCE_JAVASCRIPT)
        take_needed_blocks(blocks, choice.chosen, choice.end);
    const bool lacks_class = language == SOURCE_JAVA && !strstr(chosen->code.at, "class ");
    Buffer code = {0};
    buffer_add(&code, lacks_class ? "import java.util.*; class Solution { " : "");
    for (int i = 0, line = 1; i < blocks->list.count; i++) {
        const CodeBlock *block = &blocks->list.items[i];
        if (!block->is_taken)
            continue;
        if (blocks->are_cells)
            code.ran_out |= !list_push(&out->cells, (CellPlace){block->place, line});
        for (; !blocks->are_cells && line < block->place; line++)
            buffer_add_char(&code, '\n');
        buffer_add(&code, buffer_text(&block->code));
        line += count_lines(&block->code);
    }
    buffer_add(&code, lacks_class ? "}\n" : "");
    if (choice.count > 1)
        sentences_add(&out->notes,
                      SENTENCE(blocks->are_cells ? W_LAST_OF_SEVERAL_CELLS : W_LAST_OF_SEVERAL,
                               choice.count, chosen->place));
    if (out->cells.count > 0)
        note_cells(out);
    return buffer_finish(&code);
}

/* Short enough to stand in a message beside a tool's words. */
static Phrase name_of(const char *name) {
    return phrase_excerpt(phrase_word(name, strlen(name)).text, LONGEST_EXCERPT);
}

/* Of a text whose name does not settle it. A document's code takes the text's place. */
static bool read_by_text(const PuzzleType *wanted, Source *out, const KnownLanguage **language,
                         bool *is_document, Error *error) {
    CodeBlocks blocks;
    const bool is_read = code_blocks_read(out->code, &blocks, error);
    const BlockChoice choice = choose_block(&blocks, wanted);
    *is_document |= blocks.are_cells;
    if (is_read && choice.count > 0) {
        *language = language_of_block(&blocks.list.items[choice.chosen]);
        free(out->code);
        out->code = join_blocks(&blocks, choice, (*language)->checked_as, out);
    } else if (is_read && !(*is_document && blocks.list.count > 0)) {
        const KnownLanguage *told = language_by_text(out->code);
        const bool may_be_checked = told && told->checked_as != SOURCE_LANGUAGE_COUNT;
        *language = may_be_checked || !*language ? told : *language;
    }
    code_blocks_free(&blocks);
    return is_read && (out->code || give_up(error, E_NO_MEMORY));
}

bool source_read(const char *path, const char *bytes, size_t size, const PuzzleType *wanted,
                 Source *out, Error *error) {
    const char *slash = path ? strrchr(path, '/') : NULL;
    *out = (Source){.code = decode_text(bytes, size, error),
                    .name = name_of(!path   ? "solution"
                                    : slash ? slash + 1
                                            : path)};
    const KnownLanguage *language = language_by_name(path);
    bool is_document = is_named_as_document(path);
    if (!out->code || ((!language || language->checked_as == SOURCE_LANGUAGE_COUNT) &&
                       !read_by_text(wanted, out, &language, &is_document, error)))
        return false;
    if (!language)
        return refuse(error, is_document ? E_NO_SOLUTION_IN_DOCUMENT : E_UNKNOWN_LANGUAGE,
                      out->name.text);
    if (language->checked_as == SOURCE_LANGUAGE_COUNT)
        return refuse(error, E_OTHER_LANGUAGE, out->name.text, language->name);
    out->language = language->checked_as;
    return true;
}

void source_free(Source *source) {
    free(source->code);
    free(source->cells.items);
    free(source->notes.items);
}

bool document_has_solution(const char *bytes, size_t size) {
    Error ignored;
    CodeBlocks blocks = {0};
    char *text = decode_text(bytes, size, &ignored);
    /* One that is damaged may well have had one, and its owner should be told. */
    const bool has_one =
        text && (code_blocks_read(text, &blocks, &ignored) ? choose_block(&blocks, NULL).count > 0
                                                           : strstr(text, "solution") != NULL);
    code_blocks_free(&blocks);
    free(text);
    return has_one;
}

/* After a notebook's name goes the cell, and a line that follows is counted within it. */
static const char *add_cell(const Source *source, const char *text, Buffer *out) {
    static const char PYTHON_GAP[] = "\", line ";
    const size_t gap =
        strncmp(text, PYTHON_GAP, strlen(PYTHON_GAP)) == 0 ? strlen(PYTHON_GAP) : *text == ':';
    if (source->cells.count == 0 || gap == 0 || !isdigit((unsigned char)text[gap]))
        return text;
    char *rest = NULL;
    const long line = strtol(text + gap, &rest, 10);
    const CellPlace *cell = &source->cells.items[source->cells.count - 1];
    while (cell > source->cells.items && cell->first_line > line)
        cell--;
    buffer_printf(out, ", cell %d%.*s%ld", cell->number, (int)gap, text,
                  line - cell->first_line + 1);
    return rest;
}

void source_rename(const Source *source, const char *text, Buffer *out) {
    const char *copy = LANGUAGE_FACTS[source->language].copy;
    for (const char *found; source->code && (found = strstr(text, copy));) {
        buffer_add_bytes(out, text, (size_t)(found - text));
        buffer_add(out, source->name.text);
        text = add_cell(source, found + strlen(copy), out);
    }
    buffer_add(out, text);
}

Phrase source_quote(const Source *source, const char *text) {
    Buffer renamed = {0};
    source_rename(source, text, &renamed);
    const Phrase lines = quote_lines(buffer_text(&renamed));
    buffer_free(&renamed);
    return lines;
}
