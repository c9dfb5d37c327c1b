#include "app/viewer/screen/bars.h"

#include "app/viewer/dialogs/dialogs.h"

/* The one with no word of its own names the code that is on show. */
static Phrase button_label(Action offer) {
    static const Wording *const CODES[CODE_LANGUAGE_COUNT] = {B_PSEUDO, B_PYTHON, B_JAVA, B_CPP};
    const Wording *button = offer.control->button;
    return SAY(&offer.mode->viewer->look,
               button ? button : CODES[mode_scene(offer.mode).look.code]);
}

static void add_offer(Ui *ui, Rect *row, Action offer, bool is_from_right) {
    const Phrase label = button_label(offer);
    if (button_width(ui, label.text) <= row->w)
        (is_from_right ? add_button_right : add_button_left)(
            ui, row, label.text, offer_is_on(offer) ? BUTTON_CHOSEN : BUTTON_FRAMED,
            offer_widget(offer));
}

Rect draw_bar_buttons(Mode *mode, Bar bar, Rect row) {
    const Offers offers = offers_of(mode);
    for (int i = 0; i < offers.count; i++) {
        if (offers.actions[i].control->bar == bar)
            add_offer(&mode->viewer->ui, &row, offers.actions[i], false);
    }
    return row;
}

void draw_bar_title(Ui *ui, Rect *row, const char *title, const char *count) {
    Pen bold = pen(FONT_BOLD, ui->is_compact ? 15 : 20, ui->theme->text);
    bold.role = NOTE_TITLE;
    const Pen small = counting(pen(FONT_REGULAR, 15, ui->theme->muted));
    const double count_width = text_width(ui->picture, count, small);
    const double room = (ui->is_compact ? row->w : row->w * 0.6) - count_width - 14;
    /* A user's title may be any length, and is only a label here. */
    Phrase shown = phrase_excerpt(title, LONGEST_EXCERPT);
    for (size_t length = 100; length > 1 && text_width(ui->picture, shown.text, bold) > room;
         length--)
        shown = phrase_excerpt(title, length);
    draw_text(ui->picture, cut_left(row, text_width(ui->picture, shown.text, bold), 14), shown.text,
              bold);
    draw_text(ui->picture,
              ui->is_compact ? cut_right(row, count_width, 0) : cut_left(row, count_width, 14),
              count, small);
}

void draw_way_to_lesson(Mode *watching, Rect *row) {
    Ui *ui = &watching->viewer->ui;
    if (watching->below && watching->below->type->draw_over_visit)
        watching->below->type->draw_over_visit(watching->below, row);
    else if (watching->below)
        add_button_left(ui, row, SAY(ui, B_TO_LESSON).text, BUTTON_PRIMARY,
                        (Widget){action_of(watching, mode_close, 0), C_TO_LESSON, .keys = "Esc"});
}

/* The mode's heading, and at the right end the menu and the few controls that have a button there.
 * Those give way where the heading needs their room. */
void draw_top_bar(Mode *mode, Rect row) {
    Ui *ui = &mode->viewer->ui;
    note_section(ui->picture, SECTION_TOP_BAR);
    const Rect corner =
        cut_right(&row, ui->is_compact ? row.h : button_width(ui, WORD(ui, H_MENU)), BUTTON_GAP);
    Mode *head = mode;
    while (!head->type->draw_heading)
        head = head->below;
    if (head->playback && !ui->is_compact) /* whose tabs stand in for a title */
        note_text(ui->picture, NOTE_TITLE, (Rect){row.x, 0, 1, 1}, head->type->title(head).text);
    head->type->draw_heading(head, &row);

    Offers shown = {.count = 0};
    const Offers offers = offers_of(mode);
    double width = -BUTTON_GAP;
    for (int i = 0; !ui->is_compact && i < offers.count; i++) {
        const Action offer = offers.actions[i];
        if (offer.control->bar != BAR_TOP || (offer.mode != mode && !mode->playback))
            continue;
        const double own = button_width(ui, button_label(offer).text) + BUTTON_GAP;
        if (width + own <= row.w) {
            shown.actions[shown.count++] = offer;
            width += own;
        }
    }
    row = cut_right(&row, width + 0.01, 0);
    for (int i = 0; i < shown.count; i++)
        add_offer(ui, &row, shown.actions[i], false);
    const Widget menu = widget_named(key_widget(mode, '?'), WORD(ui, H_MENU));
    if (ui->is_compact)
        draw_icon_button(ui, corner, SYMBOL_MENU, BUTTON_BARE, menu);
    else
        draw_button(ui, corner, WORD(ui, H_MENU), BUTTON_FRAMED, menu);
    note_section(ui->picture, SECTION_STAGE);
}

/* It lies in the top right corner, on a ground of their own. */
static void draw_stage_button(Ui *ui, Rect stage, Action offer) {
    Rect row = cut_top(&stage, button_height(ui), 0);
    row = cut_right(&row, button_width(ui, button_label(offer).text), 0);
    draw_box(ui->picture, row, 8, ui->theme->background);
    draw_button(ui, row, button_label(offer).text, BUTTON_FRAMED, offer_widget(offer));
}

void draw_mode_scene(Mode *mode, Rect area) {
    Ui *ui = &mode->viewer->ui;
    const Scene scene = mode_scene(mode);
    const int first = ui->picture->hotspots.count;
    scene_draw(ui->picture, &scene, area);
    const Offers offers = offers_of(mode);
    bool has_stage = false;
    for (int i = ui->picture->hotspots.count; i-- > first;) {
        Hotspot place = ui->picture->hotspots.items[i];
        const Section outer = note_section(ui->picture, place.section);
        for (int j = offers.count - 1; j >= 0; j--) {
            const Bar bar = offers.actions[j].control->bar;
            if (place.kind == HOT_CODE && bar == BAR_CODE)
                add_offer(ui, &place.rect, offers.actions[j], true);
            else if (place.kind == HOT_STAGE && bar == BAR_STAGE && !has_stage)
                draw_stage_button(ui, place.rect, offers.actions[j]);
        }
        has_stage |= place.kind == HOT_STAGE;
        note_section(ui->picture, outer);
    }
}

enum { ALL_MOVES = 7 };

/* With fewer than all, those at the two ends are left to the timeline. */
static void draw_moves(Mode *mode, Rect *row, int count, double width) {
    const bool is_playing = mode->playback->player.is_playing;
    const struct {
        Symbol symbol;
        KeyCode code;
    } moves[] = {{SYMBOL_FIRST, KEY_HOME}, {SYMBOL_FAR_BACK, KEY_PAGE_UP},
                 {SYMBOL_BACK, KEY_LEFT},  {is_playing ? SYMBOL_PAUSE : SYMBOL_PLAY, KEY_SPACE},
                 {SYMBOL_ON, KEY_RIGHT},   {SYMBOL_FAR_ON, KEY_PAGE_DOWN},
                 {SYMBOL_LAST, KEY_END}};
    for (int i = (ALL_MOVES - count) / 2; i < (ALL_MOVES + count) / 2; i++) {
        const bool is_play = moves[i].code == KEY_SPACE;
        const Rect place = cut_left(row, width / count, 0);
        const double side = row->h + (is_play ? 4 : 0);
        draw_icon_button(
            &mode->viewer->ui, rect_around(rect_centre(place), side, side), moves[i].symbol,
            is_play ? BUTTON_PRIMARY : BUTTON_BARE,
            widget_named(key_widget(mode, moves[i].code),
                         is_play ? WORD(&mode->viewer->ui, is_playing ? B_PAUSE : B_PLAY) : ""));
    }
}

static double rate_of(const Mode *mode) {
    return player_rate(&mode->playback->player, playback_traces(mode->playback));
}

static void draw_speed(Mode *mode, Rect row) {
    Ui *ui = &mode->viewer->ui;
    const double rate = rate_of(mode);
    const Phrase text = rate < 1 ? SAY(ui, T_SECONDS_A_STEP, lround(1 / rate))
                                 : SAY(ui, T_STEPS_A_SECOND, llround(rate));
    const Rect plus = cut_right(&row, row.h, 0);
    draw_icon_button(ui, cut_left(&row, row.h, 0), SYMBOL_MINUS, BUTTON_FRAMED,
                     key_widget(mode, '-'));
    draw_text(ui->picture, rect_inset(row, 5, 0), text.text,
              centred(pen(FONT_REGULAR, 15, ui->theme->text)));
    draw_icon_button(ui, plus, SYMBOL_PLUS, BUTTON_FRAMED, key_widget(mode, '+'));
}

/* Past the fastest comes the slowest. */
static void next_speed(Mode *mode, int64_t unused) {
    (void)unused;
    Player *player = &mode->playback->player;
    const double before = rate_of(mode);
    player_change_speed(player, playback_traces(mode->playback), 1);
    if (rate_of(mode) == before)
        player_change_speed(player, playback_traces(mode->playback), -player->speed);
}

static void draw_speed_button(Mode *mode, Rect area) {
    enum { THOUSAND = 1000 };
    static const char *const UNITS[] = {"", "k", "M"};
    Ui *ui = &mode->viewer->ui;
    double rate = rate_of(mode);
    int unit = 0;
    for (; rate >= THOUSAND && unit + 1 < COUNT_OF(UNITS); unit++)
        rate /= THOUSAND;
    const Phrase number = phrase_printf("%g%s", rate < 1 ? rate : round(rate), UNITS[unit]);
    draw_button(ui, area, SAY(ui, B_SPEED, number.text).text, BUTTON_FRAMED,
                widget_of(mode, next_speed, 0));
}

static void draw_position(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    const TracePair traces = playback_traces(mode->playback);
    const Phrase total = traces_is_final(traces) ? figure(traces_steps(traces)) : (Phrase){"…"};
    const Pen style = flush_right(counting(pen(FONT_REGULAR, 15, ui->theme->text)));
    const Rect area = cut_right(
        row,
        text_width(ui->picture, SAY(ui, L_STEP_OF, traces_steps(traces), total.text).text, style),
        14);
    if (key_widget(mode, 'g').action.run)
        ui_claim(ui, area, key_widget(mode, 'g'));
    draw_text(ui->picture, area,
              SAY(ui, L_STEP_OF, mode->playback->player.position, total.text).text, style);
}

/* Long work takes the place of the buttons. False if there is none. */
static bool draw_work(Mode *mode, Rect row) {
    Ui *ui = &mode->viewer->ui;
    const Task *export = mode->viewer->export;
    const Surveying *surveying = &mode->playback->surveying;
    if (!export && !surveying->is_busy)
        return false;
    if (export)
        add_button_right(ui, &row, SAY(ui, B_CANCEL).text, BUTTON_FRAMED,
                         widget_of(mode, cancel_export, 0));
    const int percent =
        export ? (int)(100 * progress_fraction(&export->progress)) : surveying_percent(surveying);
    draw_text(ui->picture, cut_left(&row, fmin(130, row.w * 0.7), 8),
              SAY(ui, export ? T_EXPORTING : T_SEARCHING, percent).text,
              counting(pen(FONT_REGULAR, 15, ui->theme->muted)));
    draw_progress(ui, cut_left(&row, 200, 0), percent / 100.0);
    return true;
}

static void show_pane(Mode *mode, int64_t pane) {
    mode->viewer->pane = (Pane)pane;
}

/* Outside the search, a thumb needs the way back more than it needs the other panels. */
static void draw_panes(Mode *mode, Rect row) {
    static const Wording *const NAMES[PANE_COUNT] = {NULL, B_BOARD, B_MAP, B_CODE};
    Ui *ui = &mode->viewer->ui;
    if (mode->type->passing == KEYS_YIELD && mode->below) {
        mode->viewer->pane = PANE_STAGE;
        draw_bar_buttons(mode, BAR_BOTTOM, row);
        return;
    }
    /* A run has no map, and the way to its next clue takes that room. */
    const bool is_run = playback_traces(mode->playback).trace->run;
    const Widget next_clue = key_widget(mode, 'n');
    if (is_run && next_clue.action.run)
        add_button_right(ui, &row, SAY(ui, B_NEXT_CLUE).text, BUTTON_FRAMED, next_clue);
    const Pane shown = is_run && mode->viewer->pane == PANE_MAP ? PANE_STAGE : mode->viewer->pane;
    for (int pane = PANE_STAGE, left = PANE_COUNT - 1 - is_run; pane < PANE_COUNT; pane++) {
        if (!is_run || pane != PANE_MAP)
            add_button_sharing(ui, &row, left--, SAY(ui, NAMES[pane]).text,
                               pane == (int)shown ? BUTTON_CHOSEN : BUTTON_FRAMED,
                               widget_of(mode, show_pane, pane));
    }
}

/* A wide screen has one row for all of it. */
static void draw_compact_playback(Mode *mode, Rect area) {
    enum { SPEED_WIDTH = 62, PANES_WIDTH = 186, ROOMY_ROW = 780 };
    const bool is_wide = area.w > 1.5 * area.h;
    const int count = is_wide && area.w < ROOMY_ROW ? ALL_MOVES - 2 : ALL_MOVES;
    Rect moves = cut_bottom(&area, THUMB_SIZE, BUTTON_GAP);
    Rect timeline = is_wide ? moves : cut_bottom(&area, THUMB_SIZE, BUTTON_GAP);
    const Rect panes = is_wide ? cut_right(&timeline, PANES_WIDTH, BUTTON_GAP)
                               : cut_bottom(&area, THUMB_SIZE, BUTTON_GAP);
    const Rect speed = cut_right(&timeline, SPEED_WIDTH, BUTTON_GAP);
    if (is_wide)
        moves = cut_left(&timeline, count * (THUMB_SIZE + 2), 0);
    draw_mode_scene(mode, area);
    note_section(mode->viewer->ui.picture, SECTION_BOTTOM_BAR);
    if (!draw_work(mode, panes))
        draw_panes(mode, panes);
    draw_timeline(mode, timeline);
    draw_speed_button(mode, speed);
    draw_moves(mode, &moves, count, moves.w);
}

void draw_playback(Mode *mode, Rect area) {
    Ui *ui = &mode->viewer->ui;
    if (ui->is_compact) {
        draw_compact_playback(mode, area);
        return;
    }
    Rect row = cut_bottom(&area, button_height(ui), 4);
    const Rect timeline = cut_bottom(&area, 30, 2);
    draw_mode_scene(mode, area);
    note_section(ui->picture, SECTION_BOTTOM_BAR);
    draw_timeline(mode, timeline);
    draw_moves(mode, &row, ALL_MOVES, 262);
    cut_left(&row, 12, 0);
    const Rect speed = cut_right(&row, 2 * row.h + 124, 14);
    draw_position(mode, &row);
    if (!draw_work(mode, row))
        draw_bar_buttons(mode, BAR_BOTTOM, row);
    draw_speed(mode, speed);
}
