/* What lies under the pointer on a search map. */
#include "render/scene/clocks/parts.h"
#include "render/scene/lock/parts.h"

static int64_t attempt_at(const Trace *trace, const Hotspot *map, Cell cell, Choice *choice) {
    if (map->kind == HOT_PLACEMENT) {
        choice->placement = (Placement){(int)map->value, cell.row, cell.col};
        return trace->method->find(trace, choice);
    }
    const int64_t run = (int64_t)cell.row * map->columns + cell.col;
    const int64_t attempt = attempt_for_run(trace_survey(trace), run, map->value);
    return attempt <= trace_extent(trace).attempts ? attempt : 0;
}

bool scene_map_choice(const Scene *scene, const Hotspot *map, Point point, Choice *choice,
                      Phrase *name) {
    const Trace *trace = scene->trace;
    const Look *look = &scene->look;
    *choice = (Choice){0};
    const int64_t attempt = attempt_at(trace, map, hotspot_cell(map, point), choice);
    if (attempt <= 0) {
        *name = phrase_printf("%s · %s", placement_text(choice->placement).text,
                              SAY(look, L_NOT_TRIED).text);
        return map->kind == HOT_PLACEMENT;
    }
    Snapshot verdict;
    trace_seek(trace, trace_attempt_span(trace, attempt).last, &verdict);
    *choice = verdict.choice;
    const Phrase tried = map->kind == HOT_PLACEMENT
                             ? placement_text(choice->placement)
                             : row_text(&choice->top_row, trace->puzzle.board.size);
    const Phrase result = verdict.verdict == VERDICT_SOLVED
                              ? SAY(look, L_SOLVED_IN, verdict.clocks.total)
                              : SAY(look, verdict_word(verdict.verdict));
    *name = SAY(look, L_MAP_ENTRY, attempt, tried.text, result.text);
    return true;
}
