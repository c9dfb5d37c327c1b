#include "app/viewer/dialogs/dialogs.h"

#include "app/viewer/model/offers.h"
#include "app/viewer/widgets/ui.h"

enum { HEADING_HEIGHT = 26, GROUP_GAP = 10, COLUMN_GAP = 18, COLUMNS = 3 };

typedef struct {
    Mode mode;
    bool shows_moves; /* in place of every other group */
    int page;
} Menu;

/* Groups go down a column, and one that has no room there starts the next. On a small screen a
 * column is a page, and its entries stand side by side. */
typedef struct {
    Rect first; /* the column */
    int across;
    double pitch;
    int column;
    double used; /* of its height */
} Flow;

static bool is_listed(const Menu *menu, Action offer, ControlGroup group) {
    const KeyCode code = offer.control->codes[0];
    const bool only_closes_menu = code == '?' || (code == KEY_ESCAPE && group == GROUP_MOVE);
    return offer.control->group == group && menu->shows_moves == (group == GROUP_MOVE) &&
           !only_closes_menu && offer.control->bar != BAR_PIECE;
}

static int count_in(const Menu *menu, const Offers *offers, ControlGroup group) {
    int count = 0;
    for (int i = 0; i < offers->count; i++)
        count += is_listed(menu, offers->actions[i], group);
    return count;
}

static void make_room(Flow *flow, double height) {
    if (flow->used > 0 && flow->used + height > flow->first.h) {
        flow->column++;
        flow->used = 0;
    }
}

/* Empty if it is on another page. */
static Rect take_line(Flow *flow, const Menu *menu, double height) {
    make_room(flow, height);
    Rect line = {flow->first.x, flow->first.y + flow->used, flow->first.w, height};
    flow->used += height;
    if (menu->mode.viewer->ui.is_compact)
        return flow->column == menu->page ? line : (Rect){0};
    line.x += flow->column * (line.w + COLUMN_GAP);
    return line;
}

static void draw_entry(Ui *ui, Rect line, Action offer) {
    const Phrase label = SAY(ui, offer.control->label);
    const bool is_on = offer_is_on(offer);
    if (ui->is_compact) {
        draw_button(ui, rect_inset(line, 2, 2), label.text, is_on ? BUTTON_CHOSEN : BUTTON_FRAMED,
                    (Widget){.action = offer});
        return;
    }
    const Widget widget = {offer, .style = is_on ? BUTTON_CHOSEN : BUTTON_BARE};
    if (ui_claim(ui, line, widget_named(widget, label.text)))
        draw_box(ui->picture, line, 6, ui->theme->tile);
    line = rect_inset(line, 8, 2);
    const Pen key = unnoted(flush_right(pen(FONT_REGULAR, 14, ui->theme->muted)));
    const char *keys = offer.control->keys ? offer.control->keys : "";
    draw_text(ui->picture, cut_right(&line, text_width(ui->picture, keys, key), 8), keys, key);
    draw_text(ui->picture, line, label.text,
              pen(is_on ? FONT_BOLD : FONT_REGULAR, 15, ui->theme->text));
}

/* With no `ui`, it only finds how far the groups reach. */
static Flow flow_groups(const Menu *menu, const Offers *offers, Flow flow, Ui *ui) {
    static const Wording *const TITLES[GROUP_COUNT] = {H_MOVE, H_LEARN, H_MAKE,
                                                       H_FIND, H_LOOK,  H_SHARE};
    for (ControlGroup group = 0; group < GROUP_COUNT; group++) {
        const int rows = (count_in(menu, offers, group) + flow.across - 1) / flow.across;
        if (rows == 0)
            continue;
        make_room(&flow, HEADING_HEIGHT + rows * flow.pitch);
        const Rect heading = take_line(&flow, menu, HEADING_HEIGHT);
        if (ui && heading.w > 0)
            draw_text(ui->picture, rect_inset(heading, ui->is_compact ? 2 : 8, 0),
                      WORD(ui, TITLES[group]), as_heading(pen(FONT_BOLD, 15, ui->theme->accent)));
        Rect line = {0};
        for (int i = 0, placed = 0; i < offers->count; i++) {
            if (!is_listed(menu, offers->actions[i], group))
                continue;
            if (placed++ % flow.across == 0)
                line = take_line(&flow, menu, flow.pitch);
            if (ui && line.h > 0)
                draw_entry(ui, cut_left(&line, flow.first.w / flow.across, 0), offers->actions[i]);
        }
        flow.used += menu->mode.viewer->ui.is_compact ? 0 : GROUP_GAP;
    }
    return flow;
}

static void turn_page(Mode *mode, int64_t unused) {
    (void)unused;
    ((Menu *)mode)->page++;
}

static void toggle_moves(Mode *mode, int64_t unused) {
    (void)unused;
    Menu *menu = (Menu *)mode;
    menu->shows_moves = !menu->shows_moves;
    menu->page = 0;
}

static void draw_moves_button(Menu *menu, Rect *foot) {
    Ui *ui = &menu->mode.viewer->ui;
    add_button_left(ui, foot, WORD(ui, menu->shows_moves ? B_TO_MENU : B_MOVES), BUTTON_FRAMED,
                    widget_of(&menu->mode, toggle_moves, 0));
}

static void draw_pages(Menu *menu, const Offers *offers) {
    enum { LEAST_ENTRY_WIDTH = 148 };
    Ui *ui = &menu->mode.viewer->ui;
    Rect area = draw_dialog(ui, 900, 1000, WORD(ui, H_MENU), action_of(&menu->mode, mode_close, 0));
    Rect foot = cut_bottom(&area, THUMB_SIZE, 4);
    const Flow flow = {area, max_int(1, (int)(area.w / LEAST_ENTRY_WIDTH)),
                       .pitch = THUMB_SIZE + 4};
    const int pages = flow_groups(menu, offers, flow, NULL).column + 1;
    menu->page %= pages;
    flow_groups(menu, offers, flow, ui);
    draw_moves_button(menu, &foot);
    if (pages > 1)
        draw_button(ui, foot, SAY(ui, B_MORE, menu->page + 1, pages).text, BUTTON_PRIMARY,
                    widget_of(&menu->mode, turn_page, 0));
}

/* The columns are as short as they can be. */
static void draw_columns(Menu *menu, const Offers *offers) {
    enum { WIDTH = 980, FRAME_HEIGHT = 126, PITCH = 30, HELP_HEIGHT = 72 };
    Ui *ui = &menu->mode.viewer->ui;
    Flow flow = {.first.h = HEADING_HEIGHT + 3 * PITCH, .across = 1, .pitch = PITCH};
    for (ControlGroup group = GROUP_MOVE + 1; group < GROUP_COUNT; group++)
        flow.first.h = fmax(flow.first.h, HEADING_HEIGHT + PITCH * count_in(menu, offers, group));
    while (flow_groups(menu, offers, flow, NULL).column >= COLUMNS)
        flow.first.h += PITCH / 2.0;
    Rect area =
        draw_dialog(ui, WIDTH, flow.first.h + FRAME_HEIGHT + menu->shows_moves * HELP_HEIGHT,
                    WORD(ui, H_MENU), action_of(&menu->mode, mode_close, 0));
    Rect foot = cut_bottom(&area, button_height(ui), 4);
    flow.first = (Rect){area.x, area.y, (area.w + COLUMN_GAP) / COLUMNS - COLUMN_GAP, flow.first.h};
    flow_groups(menu, offers, flow, ui);
    if (menu->shows_moves)
        draw_paragraph(ui->picture, cut_bottom(&area, HELP_HEIGHT - 4, 0), WORD(ui, H_MOUSE),
                       pen(FONT_REGULAR, 15, ui->theme->muted));
    draw_moves_button(menu, &foot);
}

static void draw(Mode *mode, Rect area) {
    (void)area;
    const Offers offers = offers_of(mode->below);
    (mode->viewer->ui.is_compact ? draw_pages : draw_columns)((Menu *)mode, &offers);
}

static void speak(const Mode *mode, Buffer *out) {
    buffer_add(out, SAY(&mode->viewer->look, H_SPOKEN).text);
}

static const ModeType MENU = {sizeof(Menu), .is_dialog = true, .draw = draw, .speak = speak,
                              .passing = KEYS_YIELD};

void open_menu(Mode *mode, int64_t unused) {
    (void)unused;
    if (mode->type == &MENU)
        mode_close(mode, 0);
    else
        mode_open(mode->viewer, &MENU);
}
