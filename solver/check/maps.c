#include "solver/check/explain.h"

/* Patterns that leave more than this part of the misses unexplained would be a false lead. */
static const double MOST_LEFT_OVER = 1.0 / 3;

/* The squares to ask, and room for their cases. */
typedef struct {
    bool is_wanted[MAX_SQUARES];
    int place[MAX_SQUARES]; /* of each square's case among the trials, or −1 */
    Trial trials[MAX_SQUARES];
} Questions;

static bool misses(const MapType *type, const Trial *trial) {
    return trial_verdict(trial) != CHECK_PASSED &&
           (!type->needs_an_answer || trial->result.answer.kind == trial->expected.kind);
}

/* Marks the wanted squares by their cases of one set. False if any reached a limit. */
static bool ask_squares(const Inquiry *inquiry, Questions *asked, int set, CaseMap *map) {
    int count = 0;
    for (int i = 0; i < map_square_count(map); i++) {
        const int twin = map_twin(map, i);
        Puzzle puzzle;
        asked->place[i] = twin < i && asked->is_wanted[twin] ? asked->place[twin] : -1;
        if (asked->place[i] < 0 && asked->is_wanted[i] &&
            map_case(map, i, set, &puzzle, &(Choice){0})) {
            asked->place[i] = count;
            asked->trials[count++] = trial_of(puzzle);
        }
    }
    progress_begin_stage(inquiry->runner->progress, count, W_STAGE_MAP);
    const Batch batch = {asked->trials, count, is_costly,
                         .deadline = steady_seconds() + 2 * SHRINKING_SECONDS,
                         .timeout = explaining_seconds(inquiry)};
    if (runner_run(inquiry->runner, batch) < count)
        return false;
    for (int i = 0; i < map_square_count(map); i++) {
        const Trial *trial = asked->place[i] < 0 ? NULL : &asked->trials[asked->place[i]];
        if (trial)
            map->marks[i] = misses(map->type, trial)               ? SQUARE_MISSED
                            : trial_verdict(trial) == CHECK_PASSED ? SQUARE_RIGHT
                                                                   : SQUARE_UNASKED;
    }
    return true;
}

static int count_covered(const CaseMap *map, Patterns patterns, SquareMark mark) {
    int count = 0;
    for (int i = 0; i < map_square_count(map); i++)
        count += map->marks[i] == mark && map_covers(map, patterns, map_square(map, i));
    return count;
}

/* Those in which no square is right, each of which adds to the ones before it. */
static Patterns find_patterns(const CaseMap *map) {
    Patterns found = 0;
    for (int pattern = 0; pattern < map->type->pattern_count; pattern++) {
        const Patterns more = found | pattern_bit(pattern);
        if (count_covered(map, pattern_bit(pattern), SQUARE_RIGHT) == 0 &&
            count_covered(map, more, SQUARE_MISSED) > count_covered(map, found, SQUARE_MISSED))
            found = more;
    }
    return found;
}

static bool explains_most(const CaseMap *map, Patterns patterns) {
    const int missed = map_count(map, SQUARE_MISSED);
    return missed - count_covered(map, patterns, SQUARE_MISSED) <= MOST_LEFT_OVER * missed;
}

/* One case for a square can mislead, so a pattern must hold on a second set too. */
static Patterns confirm_patterns(const Inquiry *inquiry, Questions *asked, const CaseMap *map) {
    if (!map_has_shape(map) || !explains_most(map, find_patterns(map)))
        return 0;
    CaseMap second = *map;
    for (int i = 0; i < map_square_count(map); i++)
        asked->is_wanted[i] = map->marks[i] == SQUARE_MISSED;
    const Patterns patterns = ask_squares(inquiry, asked, 1, &second) ? find_patterns(&second) : 0;
    return explains_most(map, patterns) ? patterns : 0;
}

typedef enum { HOLDS_THROUGHOUT, HOLDS_AT_ITS_SIZE, DOES_NOT_HOLD } Reach;

/* A small case that the program got right may hinge on the very squares that it seems to miss. */
static Reach reach_of(const Inquiry *inquiry, const CaseMap *map, Patterns patterns) {
    Reach reach = HOLDS_THROUGHOUT;
    for (int i = 0; map->type->hinges_on && i < inquiry->count; i++) {
        const Puzzle *puzzle = &inquiry->trials[i].puzzle;
        if (trial_verdict(&inquiry->trials[i]) != CHECK_PASSED ||
            !map->type->hinges_on(puzzle, patterns))
            continue;
        if (puzzle->board.size == map->size && puzzle->key.size == map->key_size)
            return DOES_NOT_HOLD;
        reach = HOLDS_AT_ITS_SIZE;
    }
    return map->type->hinges_on && inquiry->count == 0 ? HOLDS_AT_ITS_SIZE : reach;
}

/* False if the misses have no pattern. */
static bool say_pattern(Inquiry *inquiry, Questions *asked, const CaseMap *map) {
    const Patterns patterns = confirm_patterns(inquiry, asked, map);
    const Reach reach = patterns ? reach_of(inquiry, map, patterns) : DOES_NOT_HOLD;
    if (reach == DOES_NOT_HOLD)
        return false;
    Sentence sentence;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const Phrase words = map->type->describe(map, patterns, language);
        sentence.in[language] =
            reach == HOLDS_THROUGHOUT
                ? words
                : PHRASE(language, map->type->at_this_size, words.text, map->size, map->key_size);
    }
    report_add(inquiry->report, FINDING_PATTERN, sentence);
    inquiry->depends_on_size |= reach == HOLDS_AT_ITS_SIZE;
    return true;
}

/* A program that never gives an answer misses every square, which shows nothing. */
static bool ever_answers(const Inquiry *inquiry) {
    bool answers = inquiry->failure.result.answer.kind == inquiry->failure.expected.kind;
    for (int i = 0; i < inquiry->count; i++)
        answers |= inquiry->trials[i].result.answer.kind == inquiry->trials[i].expected.kind;
    return answers;
}

static bool is_explained(const Report *report) {
    return report_knows_cause(report) || report_has(report, FINDING_WEAK_CLUE);
}

void make_maps(Inquiry *inquiry) {
    const MapType *const *types = inquiry->list.type->judge->maps;
    Questions *asked = ever_answers(inquiry) ? malloc(sizeof *asked) : NULL;
    for (int i = 0; asked && i < MAX_MAPS && types[i]; i++) {
        CaseMap map = map_near(types[i], &inquiry->failure.puzzle, inquiry->list.seed);
        for (int square = 0; square < MAX_SQUARES; square++)
            asked->is_wanted[square] = true;
        if (!ask_squares(inquiry, asked, 0, &map) || map_count(&map, SQUARE_MISSED) == 0)
            continue;
        /* Beside a cause that is known, a few stray squares of a second map would only distract. */
        if (say_pattern(inquiry, asked, &map) || i == 0 || !is_explained(inquiry->report))
            inquiry->report->maps[i] = map;
    }
    free(asked);
}

void say_tallies(Report *report) {
    for (const CaseMap *map = report->maps; !is_explained(report) && map < report->maps + MAX_MAPS;
         map++) {
        const int missed = map_has_shape(map) ? map_count(map, SQUARE_MISSED) : 0;
        if (missed > 0)
            report_add(report, FINDING_TALLY,
                       SENTENCE(map->type->tally, missed, missed + map_count(map, SQUARE_RIGHT)));
    }
}
