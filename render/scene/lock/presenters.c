/* How each of the lock's methods is shown. */
#include "render/scene/lock/code/listings.h"
#include "render/scene/lock/parts.h"

#define WORDING DEFINE_WORDING
#include "render/scene/lock/words.def"
#undef WORDING

const Wording *verdict_word(Verdict verdict) {
    static const Wording *const WORDS[] = {[VERDICT_NONE] = L_NOT_TRIED,
                                           [VERDICT_OPENS] = L_OPENS,
                                           [VERDICT_CLASH] = L_CLASH,
                                           [VERDICT_GAP] = L_GAP,
                                           [VERDICT_UNFILLED] = L_UNFILLED};
    return WORDS[verdict];
}

Color verdict_ink(const Theme *theme, Verdict verdict) {
    if (verdict == VERDICT_OPENS)
        return theme->good;
    return verdict == VERDICT_CLASH ? theme->bad
           : verdict == VERDICT_GAP ? theme->key
                                    : theme->muted;
}

Phrase placement_text(Placement at) {
    return phrase_printf("%d° %s", at.rotation * DEGREES_PER_TURN, pair_text(at.row, at.col).text);
}

void count_lock(const View *view, Fact facts[MAX_FACTS]) {
    const Snapshot *now = &view->now;
    facts[0] = attempt_fact(view);
    facts[1] =
        (Fact){SAY(view, L_HOLES_FILLED), phrase_printf("%s / %s", figure(now->lock.filled).text,
                                                        figure(view_lock(view)->hole_count).text)};
    facts[2] = (Fact){SAY(view, L_PLACEMENT),
                      now->attempt ? placement_text(now->choice.placement) : (Phrase){"–"}};
}

#define LOCK_PARTS                                                                                 \
    .draw_stage = draw_lock_stage, .draw_map = draw_lock_map, .narrate = narrate_lock,             \
    .count = count_lock

static const Presenter OFFSETS = {&METHOD_OFFSETS, LOCK_PARTS, .listing = &LISTING_OFFSETS};
static const Presenter PADDED = {&METHOD_PADDED, LOCK_PARTS, .listing = &LISTING_PADDED};
static const Presenter BITMASK = {&METHOD_BITMASK, LOCK_PARTS, .listing = &LISTING_BITMASK};

static void draw_cell(Picture *picture, const Theme *theme, Rect cell, const GridKind *grid,
                      int value) {
    const double seam = cell.w >= 16 ? cell.w * 0.04 : 0; /* a thinner one would come and go */
    draw_box(picture, rect_inset(cell, seam, seam), 2.5 * seam,
             grid->is_key ? tint(theme->tile, theme->key_bump) : theme->lock_bump);
    if (value != grid->blank)
        draw_disc(picture, rect_centre(cell), cell.w * 0.36,
                  grid->is_key ? theme->key_bump : theme->hole);
}

const PuzzleView LOCK_VIEW = {
    .type = &PUZZLE_LOCK,
    .presenters = (const Presenter *const[]){&OFFSETS, &PADDED, &BITMASK, NULL},
    .diagrams = (const Diagram *const[]){NULL},
    .questions = (const QuestionType *const[]){NULL},
    .first_example = "lock",
    .draw_cell = draw_cell,
    .key_title = D_KEY,
    .board_title = D_LOCK,
    .edit_hint = D_LOCK_HINT,
    .where_hint = P_WHERE_IN_LOCK,
    .respond = respond_in_lock,
};
