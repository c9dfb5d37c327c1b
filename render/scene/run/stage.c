/* A run's stage: its grids, and where no panel shows them, the step's line and its values. */
#include "render/scene/run/parts.h"

/* Each has two rows where one would seldom hold it. */
static void draw_line_and_variables(const View *view, Rect *area) {
    const double size = view->text_size;
    const bool is_narrow = area->w < 32 * size && area->h > 20 * size;
    const double line = (is_narrow ? 3 : 1.7) * size;
    Rect strip = cut_bottom(area, line + (is_narrow ? 3.2 : 1.7) * size, 0);
    draw_lit_line(view, cut_top(&strip, line, 0.2 * size));
    draw_variables(view, strip);
}

static void draw_stage(const View *own, Rect area) {
    View view = *own;
    if (view.detail == DETAIL_STAGE)
        draw_line_and_variables(&view, &area);
    /* Names and remarks carry the picture, so they grow where there is room. */
    view.text_size = clamp(fmin(area.w, area.h) / 32, view.text_size, fmax(view.text_size, 17));
    Seat seats[MAX_SEATS];
    const int count = seat_grids(&view, area, seats);
    for (int i = 0; i < count; i++)
        draw_seat(&view, seats, count, i);
    if (count == 0)
        draw_text(view.picture, area, WORD(&view, R_NO_GRIDS),
                  centred(pen(FONT_REGULAR, view.text_size + 2, view.theme->muted)));
}

static Response respond(const View *view, const Gesture *gesture) {
    const Run *run = view_run(view);
    const int which = (int)gesture->hotspot.value;
    if (gesture->hotspot.part == PART_LINE)
        return (Response){RESPONSE_STEP, .step = run_next_execution(run, which, view_step(view)),
                          .name = SAY(view, R_NEVER_EXECUTED, which)};
    const Cell cell = hotspot_cell(&gesture->hotspot, gesture->at);
    return (Response){
        RESPONSE_STEP,
        .step = run_next_change_of_cell(
            run, which, (Cell){max_int(0, cell.row), max_int(0, cell.col)}, view_step(view)),
        .name = SAY(view, R_NEVER_CHANGES, quote_name(run, run->places.items[which].name).text,
                    cell.row, cell.col)};
}

const Presenter RUN_PRESENTER = {
    .draw_stage = draw_stage, .narrate = narrate_run, .respond = respond};
