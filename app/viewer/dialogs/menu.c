#include "app/viewer/dialogs/dialogs.h"

#include "app/viewer/model/offers.h"
#include "app/viewer/widgets/ui.h"

enum { ENTRY_HEIGHT = 31, FRAME_HEIGHT = 178 };

typedef struct {
    Mode mode;
    int page;
} Menu;

static void draw_entry(Ui *ui, Rect line, Action offer) {
    const Phrase label = SAY(ui, offer.control->label);
    if (ui_claim(ui, line, widget_named((Widget){.action = offer}, label.text)))
        draw_box(ui->picture, line, 6, ui->theme->tile);
    line = rect_inset(line, 4, 2);
    const Rect cap = cut_left(&line, 62, 10);
    draw_frame(ui->picture, cap, 5, 1, ui->theme->rim);
    draw_text(ui->picture, cap, offer.control->keys,
              centred(pen(FONT_BOLD, 14, ui->theme->accent)));
    draw_text(ui->picture, line, label.text, pen(FONT_REGULAR, 15, ui->theme->text));
}

static int count_in(const Offers *offers, ControlGroup group) {
    int count = 0;
    for (int i = 0; i < offers->count; i++)
        count += offers->actions[i].control->group == group;
    return count;
}

static int longest_column(const Offers *offers) {
    int most = 1;
    for (ControlGroup group = 0; group < GROUP_COUNT; group++)
        most = max_int(most, count_in(offers, group));
    return most;
}

static void draw_columns(Ui *ui, Rect area, const Offers *offers) {
    enum { GAP = 14 };
    static const Wording *const TITLES[GROUP_COUNT] = {H_MOVE, H_LOOK, H_MAKE};
    const double width = (area.w + GAP) / GROUP_COUNT - GAP;
    for (ControlGroup group = 0; group < GROUP_COUNT; group++) {
        Rect column = cut_left(&area, width, GAP);
        if (count_in(offers, group) > 0)
            draw_text(ui->picture, rect_inset(cut_top(&column, 22, 6), 4, 0),
                      SAY(ui, TITLES[group]).text, pen(FONT_BOLD, 15, ui->theme->muted));
        const double height = column.h / longest_column(offers);
        for (int i = 0; i < offers->count; i++) {
            if (offers->actions[i].control->group == group)
                draw_entry(ui, cut_top(&column, height, 0), offers->actions[i]);
        }
    }
}

static void turn_page(Mode *mode, int64_t unused) {
    (void)unused;
    ((Menu *)mode)->page++;
}

/* A thumb has no use for keys, and what it wants most comes first. */
static void draw_buttons(Menu *menu, Rect area, const Offers *offers) {
    static const ControlGroup ORDER[GROUP_COUNT] = {GROUP_LOOK, GROUP_MAKE, GROUP_MOVE};
    Ui *ui = &menu->mode.viewer->ui;
    Offers sorted = {.count = 0};
    const Wording *labels[MAX_OFFERS] = {NULL};
    for (int i = 0; i < GROUP_COUNT * offers->count; i++) {
        const Action offer = offers->actions[i % offers->count];
        const KeyCode code = offer.control->codes[0];
        if (offer.control->group == ORDER[i / offers->count] && code != KEY_ESCAPE && code != '?') {
            labels[sorted.count] = offer.control->label;
            sorted.actions[sorted.count++] = offer;
        }
    }
    const ListPage list = lay_out_list(ui, area, sorted.count, (Point){160, THUMB_SIZE}, menu->page,
                                       action_of(&menu->mode, turn_page, 0));
    for (int i = list.first; i < list.end; i++)
        draw_button(ui, list_entry(&list, i), SAY(ui, labels[i]).text, BUTTON_FRAMED,
                    (Widget){.action = sorted.actions[i]});
}

static void draw(Mode *mode, Rect area) {
    (void)area;
    Ui *ui = &mode->viewer->ui;
    const Offers offers = offers_of(mode->below);
    const Action close = action_of(mode, mode_close, 0);
    if (ui->is_compact) {
        draw_buttons((Menu *)mode, draw_dialog(ui, 900, 900, SAY(ui, H_MENU).text, close), &offers);
        return;
    }
    Rect inside = draw_dialog(ui, 1060, FRAME_HEIGHT + ENTRY_HEIGHT * longest_column(&offers),
                              SAY(ui, H_TITLE).text, close);
    draw_paragraph(ui->picture, cut_bottom(&inside, 62, 6), SAY(ui, H_MOUSE).text,
                   pen(FONT_REGULAR, 15, ui->theme->muted));
    draw_columns(ui, inside, &offers);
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
