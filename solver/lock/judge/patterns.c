/* The patterns of the lock's maps: a whole panel, or some lines along one edge of every panel. */
#include "solver/lock/judge/parts.h"

typedef enum { EDGE_TOP, EDGE_BOTTOM, EDGE_LEFT, EDGE_RIGHT, EDGE_COUNT } Edge;

static Edge edge_of(int pattern) {
    return (Edge)((pattern - PANEL_PATTERNS) / DEEPEST_EDGE);
}

static int depth_of(int pattern) {
    return DEEPEST_EDGE - (pattern - PANEL_PATTERNS) % DEEPEST_EDGE;
}

bool covers_lock_square(const CaseMap *map, int pattern, Square square) {
    if (pattern < PANEL_PATTERNS)
        return square.panel == pattern;
    const int last = map->type->shape(map).side - 1;
    const int distances[] = {square.row, last - square.row, square.col, last - square.col};
    return distances[edge_of(pattern)] < depth_of(pattern);
}

typedef struct {
    Phrase at[PANEL_PATTERNS + EDGE_COUNT];
    int count;
    const Wording *around_lines;
    Language language;
} Parts;

/* For one line, and for several. */
typedef const Wording *const Forms[2];

/* "the first row", "the last 2 rows". */
static void add_lines(Parts *parts, Forms words, int depth, Forms noun) {
    if (depth == 0)
        return;
    const Phrase lines = PHRASE(parts->language, words[depth > 1], noun[depth > 1], depth);
    parts->at[parts->count++] = PHRASE(parts->language, parts->around_lines, lines.text);
}

static void add_ends(Parts *parts, int first, int last, Forms noun) {
    static Forms FIRST = {W_FIRST_LINE, W_FIRST_LINES}, LAST = {W_LAST_LINE, W_LAST_LINES},
                 BOTH = {W_END_LINE, W_END_LINES};
    add_lines(parts, first == last ? BOTH : FIRST, first, noun);
    add_lines(parts, LAST, first == last ? 0 : last, noun);
}

Phrase describe_lock_patterns(const CaseMap *map, Patterns patterns, const Wording *sentence,
                              const Wording *around_lines, Language language) {
    Parts parts = {.around_lines = around_lines, .language = language};
    int depths[EDGE_COUNT] = {0};
    for (int pattern = 0; pattern < LOCK_PATTERNS; pattern++) {
        if (!(patterns & pattern_bit(pattern)))
            continue;
        if (pattern < PANEL_PATTERNS)
            parts.at[parts.count++] = map->type->panel_name(map, pattern, language);
        else
            depths[edge_of(pattern)] = max_int(depths[edge_of(pattern)], depth_of(pattern));
    }
    if (depths[EDGE_TOP] == depths[EDGE_LEFT] && depths[EDGE_BOTTOM] == depths[EDGE_RIGHT]) {
        add_ends(&parts, depths[EDGE_TOP], depths[EDGE_BOTTOM],
                 (Forms){W_ROW_AND_COLUMN, W_ROWS_AND_COLUMNS});
    } else {
        add_ends(&parts, depths[EDGE_TOP], depths[EDGE_BOTTOM], (Forms){W_ROW, W_ROWS});
        add_ends(&parts, depths[EDGE_LEFT], depths[EDGE_RIGHT], (Forms){W_COLUMN, W_COLUMNS});
    }
    return PHRASE(language, sentence, join_with_or(parts.at, parts.count, language).text);
}
