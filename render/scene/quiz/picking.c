#include "render/scene/quiz/picking.h"

#include <string.h>

/* A search may have billions of steps, so only a sample of them is looked at. */
enum {
    SAMPLED_ATTEMPTS = 16,
    STEPS_PER_ATTEMPT = 18,
    STEPS_OF_PRELUDE = 80,
    SCANNED_ATTEMPTS = 400
};

typedef struct {
    Pick pick;
    int64_t attempt;
    uint32_t answer;   /* a digest of the right reply */
    Exposure exposure; /* all zeroes but on paper */
    bool is_first_option;
    bool is_taken;
} Candidate;

typedef struct {
    const Trace *trace;
    bool is_for_paper;
    Exposure own;               /* of the puzzle itself, on paper */
    LIST(Candidate) candidates; /* in the order of the search */
} Pool;

static const QuestionType *const *types_of(const Trace *trace) {
    return puzzle_view_of(trace->puzzle.type)->questions;
}

static int count_types(const Trace *trace) {
    int count = 0;
    while (types_of(trace)[count])
        count++;
    return count;
}

static uint32_t digest(const Reply *reply) {
    enum { PRIME = 131 };
    uint32_t sum = (uint32_t)((reply->option * PRIME + reply->cell.row) * PRIME + reply->cell.col);
    for (int row = 0; row < MAX_GRID_SIZE; row++)
        sum = sum * PRIME + (uint32_t)(reply->cells[row] ^ reply->cells[row] >> 32);
    return sum;
}

static bool tells(const Exposure *picture, const Exposure *question) {
    for (int i = 0; question->secret && i < COUNT_OF(picture->shown) && picture->shown[i]; i++) {
        if (picture->shown[i] == question->secret)
            return true;
    }
    return false;
}

static bool can_share_paper(const Exposure *a, const Exposure *b) {
    return !tells(a, b) && !tells(b, a);
}

/* `only` is the one kind that is wanted, or NULL. Without memory there are fewer to choose from,
 * and no more harm than that. */
static void consider_step(Pool *pool, int64_t position, const QuestionType *only) {
    const Scene scene = {.trace = pool->trace, .position = position, .phase = 1};
    View view;
    view_make(&view, NULL, &scene, pool->trace, DETAIL_STAGE);
    for (const QuestionType *const *type = types_of(pool->trace); *type; type++) {
        if ((only && *type != only) || (pool->is_for_paper && (*type)->kind == REPLY_PIECE))
            continue;
        Question question;
        memset(&question, 0, sizeof question);
        if (!(*type)->pose(&view, &question))
            continue;
        const Exposure exposure =
            pool->is_for_paper ? view.puzzle->expose(&view, *type) : (Exposure){0};
        if (!can_share_paper(&exposure, &pool->own))
            continue;
        const Candidate candidate = {{position, *type},
                                     view.now.attempt,
                                     digest(&question.right),
                                     exposure,
                                     .is_first_option = (*type)->kind == REPLY_OPTION &&
                                                        question.right.option == 0};
        if (!list_push(&pool->candidates, candidate))
            return;
    }
}

/* Both ends, and steps evenly between them. */
static void consider_span(Pool *pool, Span span, int64_t most) {
    const int64_t length = span.last - span.first;
    const int64_t gaps = min_int64(length, most - 1);
    for (int64_t i = 0; i <= gaps; i++)
        consider_step(pool, span.first + (gaps ? i * length / gaps : 0), NULL);
}

/* The step after the winning attempt is asked about with that attempt still on show. */
static bool shows_winner(const Trace *trace, int64_t attempt) {
    const Solution *answer = survey_answer(trace_survey(trace));
    return answer && (attempt == answer->attempt || attempt == answer->attempt + 1);
}

static bool may_ask_on(const Pool *pool, int64_t attempt) {
    return !pool->is_for_paper || !shows_winner(pool->trace, attempt);
}

static bool has_kind(const Pool *pool, const QuestionType *type) {
    for (int i = 0; i < pool->candidates.count; i++) {
        if (pool->candidates.items[i].pick.type == type)
            return true;
    }
    return false;
}

/* A kind that the sample missed may suit the start of a rare attempt, such as the first after a
 * key has turned. */
static void seek_rare_kinds(Pool *pool) {
    const int64_t last = min_int64(trace_extent(pool->trace).attempts, SCANNED_ATTEMPTS);
    for (const QuestionType *const *type = types_of(pool->trace); *type; type++) {
        bool is_found = has_kind(pool, *type);
        for (int64_t attempt = 1; attempt <= last && !is_found; attempt++) {
            const int before = pool->candidates.count;
            if (may_ask_on(pool, attempt))
                consider_step(pool, trace_attempt_span(pool->trace, attempt).first, *type);
            is_found = pool->candidates.count > before;
        }
    }
}

static int by_position(const void *first, const void *second) {
    const Pick *a = &((const Candidate *)first)->pick;
    const Pick *b = &((const Candidate *)second)->pick;
    if (a->position != b->position)
        return a->position < b->position ? -1 : 1;
    return strcmp(a->type->name, b->type->name);
}

/* From all over the search up to the answer, or past it if that comes very early. */
static void fill_pool(Pool *pool) {
    const Trace *trace = pool->trace;
    const Extent extent = trace_extent(trace);
    const int64_t prelude = extent.attempts ? trace_attempt_span(trace, 1).first - 1 : extent.steps;
    consider_span(pool, (Span){1, prelude}, STEPS_OF_PRELUDE);

    const int64_t answer = trace_answer_attempt(trace);
    const int64_t last = max_int64(answer, min_int64(extent.attempts, SAMPLED_ATTEMPTS));
    const int64_t count = min_int64(last, SAMPLED_ATTEMPTS);
    Rng rng = {(uint64_t)last};
    for (int64_t i = 0; i < count; i++) {
        /* One of each share, but not the same one: searches repeat with a period. */
        const int64_t first = i * last / count + 1;
        const int64_t share = (i + 1) * last / count + 1 - first;
        const bool has_answer = answer >= first && answer < first + share;
        const int64_t attempt =
            has_answer ? answer : first + (int64_t)(rng_next(&rng) % (uint64_t)share);
        if (may_ask_on(pool, attempt))
            consider_span(pool, trace_attempt_span(trace, attempt), STEPS_PER_ATTEMPT);
    }
    /* Successes are rare, and a verdict that is always the same is no question. */
    const Survey *survey = trace_survey(trace);
    if (survey->listed > 1 && may_ask_on(pool, survey->solutions[0].attempt))
        consider_step(pool, survey->solutions[0].step, NULL);
    seek_rare_kinds(pool);
    if (pool->candidates.count > 1)
        qsort(pool->candidates.items, (size_t)pool->candidates.count, sizeof(Candidate),
              by_position);
}

/* Below 0 if it cannot be asked beside those that are taken. `aim` is the part of the pool where
 * this question had best lie. */
static double merit(const Pool *pool, int index, double aim) {
    const Candidate *own = &pool->candidates.items[index];
    bool is_new_answer = true;
    bool is_new_attempt = true;
    for (int i = 0; i < pool->candidates.count; i++) {
        const Candidate *other = &pool->candidates.items[i];
        if (!other->is_taken)
            continue;
        const bool lays_piece_again =
            other->pick.type == own->pick.type && own->pick.type->kind == REPLY_PIECE;
        if (other->pick.position == own->pick.position || lays_piece_again ||
            !can_share_paper(&own->exposure, &other->exposure))
            return -1;
        is_new_answer &= other->pick.type != own->pick.type || other->answer != own->answer;
        is_new_attempt &= other->attempt != own->attempt || own->attempt == 0;
    }
    if (pool->is_for_paper && !is_new_attempt)
        return -1;
    /* The first option is the idle one, such as no turn at all. */
    return 4 * is_new_answer + is_new_attempt + !own->is_first_option +
           2 * (1 - fabs(aim - (double)index / pool->candidates.count));
}

static bool take_best(Pool *pool, const QuestionType *type, double aim) {
    Candidate *best = NULL;
    double best_merit = 0;
    for (int i = 0; i < pool->candidates.count; i++) {
        Candidate *candidate = &pool->candidates.items[i];
        const double own = candidate->pick.type == type ? merit(pool, i, aim) : -1;
        if (own > best_merit) {
            best = candidate;
            best_merit = own;
        }
    }
    if (best)
        best->is_taken = true;
    return best != NULL;
}

/* Practice always comes to the winning verdict, where laying the piece is the best question. */
static bool take_finale(Pool *pool) {
    const Solution *answer = survey_answer(trace_survey(pool->trace));
    Candidate *finale = NULL;
    for (int i = 0; answer && i < pool->candidates.count; i++) {
        Candidate *own = &pool->candidates.items[i];
        if (own->pick.position == answer->step && (!finale || own->pick.type->kind == REPLY_PIECE))
            finale = own;
    }
    if (finale)
        finale->is_taken = true;
    return finale != NULL;
}

static Picks pick(const Trace *trace, bool is_for_paper, int most) {
    Pool pool = {.trace = trace, .is_for_paper = is_for_paper};
    if (is_for_paper) {
        View view;
        view_make(&view, NULL, &(Scene){.trace = trace, .phase = 1}, trace, DETAIL_STAGE);
        pool.own = view.puzzle->expose(&view, NULL);
    }
    fill_pool(&pool);
    const int types = count_types(trace);
    int taken = take_finale(&pool);
    /* The kinds take turns, from the start of the search to its end. */
    for (int turn = 0, slot = 0; taken < most && turn < most * types; turn++) {
        if (take_best(&pool, types_of(trace)[turn % types], (double)slot / most)) {
            taken++;
            slot++;
        }
    }
    Picks picks = {0};
    for (int i = 0; i < pool.candidates.count; i++) {
        if (pool.candidates.items[i].is_taken)
            picks.at[picks.count++] = pool.candidates.items[i].pick;
    }
    free(pool.candidates.items);
    return picks;
}

Picks pick_for_paper(const Trace *trace, int most) {
    return pick(trace, true, min_int(most, MAX_PICKS));
}

/* Soon after a position, and of the kind whose turn it is if there is one. */
static bool pick_nearby(const Trace *trace, Span span, int turn, Pick *out) {
    const int types = count_types(trace);
    const int64_t ended = trace_attempts_ended(trace, span.first);
    if (ended + 2 <= trace_extent(trace).attempts)
        span.last = min_int64(span.last, trace_attempt_span(trace, ended + 2).last);
    Pool pool = {.trace = trace};
    consider_span(&pool, span, STEPS_OF_PRELUDE);
    bool is_found = false;
    for (int i = 0; i < types && !is_found; i++)
        is_found = take_best(&pool, types_of(trace)[(turn + i) % types], 0);
    for (int i = 0; i < pool.candidates.count; i++) {
        if (pool.candidates.items[i].is_taken)
            *out = pool.candidates.items[i].pick;
    }
    free(pool.candidates.items);
    return is_found;
}

bool next_question(const Trace *trace, int64_t after_position, int asked_so_far, Pick *out) {
    const Picks round = pick(trace, false, MAX_PICKS);
    int next = 0;
    while (next < round.count && round.at[next].position <= after_position)
        next++;
    /* One who began in the middle makes up for the questions that lay before it. */
    const int64_t last =
        next < round.count ? round.at[next].position - 1 : trace_extent(trace).steps;
    if (asked_so_far < next &&
        pick_nearby(trace, (Span){after_position + 1, last}, asked_so_far, out))
        return true;
    if (next < round.count)
        *out = round.at[next];
    return next < round.count;
}
