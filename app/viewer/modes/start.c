#include "app/viewer/modes/modes.h"

#include <string.h>

#include "app/viewer/model/autoplay.h"
#include "app/viewer/modes/solution.def"
#include "app/viewer/screen/bars.h"

/* The pictures come to rest, so that a page left open costs nothing. */
enum { ROUNDS = 3 };
static const double BEAT_SECONDS = 1.1, BETWEEN_ROUNDS = 2.5;

typedef struct {
    TracePair traces;
    Sequence sequence;
    Autoplay autoplay;
    int rounds;
} Card;

typedef struct {
    Mode mode;
    Card cards[PUZZLE_TYPE_COUNT];
    int shown; /* the one card that a small screen has room for */
} Start;

static const Example *first_example(int puzzle) {
    Error unused;
    return example_find(PUZZLE_VIEWS[puzzle]->first_example, &unused);
}

static bool open_card(Card *card, int index, bool reduces_motion, Error *error) {
    SavedPuzzle saved = {0};
    const Scene scene = {.look = {.layout = LAYOUT_BOARD, .fits = true},
                         .diagram = PUZZLE_VIEWS[index]->diagrams[0]};
    const SelectionRequest start = {.at = "start"};
    if (!example_puzzle(first_example(index), &saved.puzzle, error))
        return false;
    if (!traces_open(&card->traces, method_after(NULL, &saved.puzzle), NULL, &saved.puzzle))
        return give_up(error, E_NO_MEMORY);
    if (!traces_complete(card->traces, NULL, error) ||
        !sequence_make(&scene, &start, reduces_motion, card->traces, &saved, NULL, &card->sequence,
                       error))
        return false;
    sequence_frame(&card->sequence);
    autoplay_start(&card->autoplay, &card->sequence, BEAT_SECONDS);
    return true;
}

/* A puzzle of the user's own stays in its tab, and any example gives way to the first. */
static void open_tab(Viewer *viewer, int puzzle, Afterwards afterwards) {
    watching_show_tab(viewer, puzzle);
    Mode *watching = viewer->bottom;
    const Document *document = watching->document;
    if (document_example(document) && document->saved.mark_count == 0 &&
        !document_is_unsaved(document))
        watching_offer(viewer, &(Opening){.source.example = first_example(puzzle)});
    act(offer_for_key(watching, (Key){.code = afterwards == THEN_PLAY ? KEY_SPACE : 'r'}));
}

static void watch(Mode *mode, int64_t puzzle) {
    open_tab(mode->viewer, (int)puzzle, THEN_PLAY);
}

static void practise(Mode *mode, int64_t puzzle) {
    open_tab(mode->viewer, (int)puzzle, THEN_PRACTISE);
}

static void learn(Mode *mode, int64_t lesson) {
    Host *host = mode->viewer->host;
    const char *name = host->lesson_name(host, (int)lesson);
    if (name)
        open_built_in_lesson(mode->viewer, name, remembered_slide(mode->viewer, name));
}

/* A puzzle's first lesson has its name, and one on a faster way is PUZZLE-METHOD. */
static void draw_ways_in(Mode *mode, Rect row, Rect under, int puzzle) {
    Ui *ui = &mode->viewer->ui;
    Host *host = mode->viewer->host;
    const char *own = PUZZLE_TYPES[puzzle]->name;
    const size_t length = strlen(own);
    int first = -1;
    for (int i = 0; host->lesson_name(host, i); i++)
        first = strcmp(host->lesson_name(host, i), own) == 0 ? i : first;
    add_button_sharing(ui, &row, 3, SAY(ui, B_LEARN).text,
                       first < 0 ? BUTTON_DISABLED : BUTTON_PRIMARY, widget_of(mode, learn, first));
    add_button_sharing(ui, &row, 2, SAY(ui, B_WATCH).text, BUTTON_FRAMED,
                       widget_of(mode, watch, puzzle));
    add_button_sharing(ui, &row, 1, SAY(ui, B_PRACTISE).text, BUTTON_FRAMED,
                       widget_of(mode, practise, puzzle));
    for (int i = 0; host->lesson_name(host, i); i++) {
        const char *name = host->lesson_name(host, i);
        for (int j = 0; strncmp(name, own, length) == 0 && name[length] == '-' && method_at(j);
             j++) {
            if (strcmp(method_at(j)->name, name + length + 1) == 0)
                draw_button(ui, under,
                            SAY(ui, B_FASTER_WAY, method_title(method_at(j), ui->language)).text,
                            BUTTON_BARE, widget_of(mode, learn, i));
        }
    }
}

/* What a search says before its first step. */
static Phrase rules_of(const Start *start, int puzzle) {
    Scene given = start->cards[puzzle].sequence.scene;
    given.diagram = NULL;
    given.look.language = start->mode.viewer->look.language;
    const Narration told = scene_narration(&given);
    return phrase_printf(STYLE_BOLD "%s" STYLE_PLAIN " %s", told.what.text, told.why.text);
}

static void draw_card(Start *start, Rect area, int puzzle) {
    Viewer *viewer = start->mode.viewer;
    Ui *ui = &viewer->ui;
    if (!ui->is_compact)
        draw_text(ui->picture, cut_top(&area, 40, 6), SAY(ui, PUZZLE_TYPES[puzzle]->title).text,
                  as_heading(pen(FONT_BOLD, 27, ui->theme->text)));
    Rect beside = area.w > 2 * area.h ? cut_right(&area, area.w * 0.5, 12) : (Rect){0};
    Rect *text = beside.w > 0 ? &beside : &area;
    const Rect faster_way = cut_bottom(text, button_height(ui), BUTTON_GAP);
    const Rect ways = cut_bottom(text, THUMB_SIZE + 4, 12);
    const Pen style = pen(FONT_REGULAR, ui->is_compact ? 15 : 18, ui->theme->text);
    double height = 0;
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
        height =
            fmax(height, paragraph_height(ui->picture, text->w, rules_of(start, i).text, style));
    draw_paragraph(ui->picture, cut_bottom(text, height, 12), rules_of(start, puzzle).text, style);
    draw_ways_in(&start->mode, ways, faster_way, puzzle);

    Scene scene = start->cards[puzzle].autoplay.scene;
    scene.look.theme = viewer->look.theme;
    scene.look.language = viewer->look.language;
    const int hotspots = ui->picture->hotspots.count;
    Notes *notes = pause_notes(ui->picture);
    scene_draw(ui->picture, &scene, area);
    ui->picture->notes = notes;
    ui->picture->hotspots.count = hotspots; /* it is only a picture */
}

/* The menu is that of the search below, so that one changes its tab too. */
static void show_card(Mode *mode, int64_t puzzle) {
    Viewer *viewer = mode->viewer;
    if (!lesson_on_show(viewer, &(const LessonOrigin *){NULL}, &(int){0})) {
        watching_show_tab(viewer, (int)puzzle);
        toggle_start(viewer->bottom, 0);
        viewer->top->focus = mode->focus;
    }
    if (start_is_on_show(viewer))
        ((Start *)viewer->top)->shown = (int)puzzle;
}

/* A teacher's page lists its own lesson first, and that belongs to no puzzle. */
static void draw_own_lesson(Mode *mode, Rect *area) {
    Ui *ui = &mode->viewer->ui;
    const char *name = mode->viewer->host->lesson_name(mode->viewer->host, 0);
    Error unused;
    if (name && !puzzle_type_find(name, &unused))
        draw_button(ui, cut_top(area, THUMB_SIZE, 8), SAY(ui, C_TO_LESSON).text, BUTTON_PRIMARY,
                    widget_of(mode, learn, 0));
}

static void draw_way_to_check(Mode *mode, Rect row, int puzzle) {
    Ui *ui = &mode->viewer->ui;
    draw_button(ui, row, WORD(ui, B_CHECK_MINE), BUTTON_FRAMED,
                widget_of(mode, open_solution, puzzle));
}

static void draw(Mode *mode, Rect area) {
    enum { GAP = 36 };
    Start *start = (Start *)mode;
    Ui *ui = &mode->viewer->ui;
    draw_own_lesson(mode, &area);
    if (ui->is_compact) {
        Rect tabs = cut_top(&area, THUMB_SIZE, 8);
        Rect foot = area.w > area.h ? cut_right(&tabs, tabs.w / 2, 2 * BUTTON_GAP)
                                    : cut_bottom(&area, THUMB_SIZE, BUTTON_GAP);
        for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
            add_button_sharing(
                ui, &tabs, PUZZLE_TYPE_COUNT - i, SAY(ui, PUZZLE_TYPES[i]->title).text,
                i == start->shown ? BUTTON_CHOSEN : BUTTON_FRAMED, widget_of(mode, show_card, i));
        draw_card(start, area, start->shown);
        add_button_sharing(ui, &foot, 2, WORD(ui, C_OWN_PUZZLE), BUTTON_FRAMED,
                           control_key_widget(mode, 'o'));
        draw_way_to_check(mode, foot, start->shown);
        return;
    }
    area = rect_inset(area, 20, 4);
    Rect foot = cut_bottom(&area, THUMB_SIZE, 8);
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const int left = PUZZLE_TYPE_COUNT - i;
        draw_card(start,
                  ui->picture->width > ui->picture->height
                      ? cut_left(&area, (area.w + GAP) / left - GAP, GAP)
                      : cut_top(&area, (area.h + GAP) / left - GAP, GAP),
                  i);
    }
    draw_way_to_check(mode,
                      cut_left(&foot, button_width(ui, WORD(ui, B_CHECK_MINE)) + 40, BUTTON_GAP),
                      NEAREST_PUZZLE);
    add_button_left(ui, &foot, WORD(ui, C_OWN_PUZZLE), BUTTON_FRAMED,
                    control_key_widget(mode, 'o'));
    draw_wrapped(ui, rect_inset(foot, 8, 0), WORD(ui, T_START_HINT),
                 pen(FONT_REGULAR, 15, ui->theme->muted));
}

static void draw_name(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    cut_left(row, ui->is_compact ? 0 : 20, 0);
    if (lesson_on_show(mode->viewer, &(const LessonOrigin *){NULL}, &(int){0}))
        add_button_left(ui, row, SAY(ui, B_TO_LESSON).text, BUTTON_FRAMED,
                        key_widget(mode, KEY_ESCAPE));
    draw_bar_title(ui, row, "quarterturn", ui->is_compact ? "" : SAY(ui, T_TAGLINE).text);
}

static Phrase title(const Mode *mode) {
    return phrase_printf("quarterturn · %s", SAY(&mode->viewer->look, B_START_PAGE).text);
}

static void speak(const Mode *mode, Buffer *out) {
    buffer_add(out, SAY(&mode->viewer->look, T_TAGLINE).text);
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        buffer_join(out, " ", SAY(&mode->viewer->look, PUZZLE_TYPES[i]->title).text);
        buffer_join(out, ": ", unstyled(rules_of((const Start *)mode, i).text).text);
    }
}

static double card_idle_seconds(const Card *card) {
    const double own = autoplay_idle_seconds(&card->autoplay, &card->sequence);
    const bool goes_again =
        own == HUGE_VAL && card->rounds + 1 < ROUNDS && card->sequence.selection.count > 1;
    return goes_again ? fmax(0, card->autoplay.rest + BETWEEN_ROUNDS) : own;
}

static bool advance(Mode *mode, double seconds) {
    bool has_changed = false;
    for (int i = 0; mode == mode_foremost(mode->viewer) && i < PUZZLE_TYPE_COUNT; i++) {
        Card *card = &((Start *)mode)->cards[i];
        has_changed |= autoplay_advance(&card->autoplay, &card->sequence, seconds, false);
        if (autoplay_idle_seconds(&card->autoplay, &card->sequence) == HUGE_VAL &&
            card_idle_seconds(card) == 0) {
            card->rounds++;
            autoplay_start(&card->autoplay, &card->sequence, BEAT_SECONDS);
        }
    }
    return has_changed;
}

static double idle_seconds(const Mode *mode) {
    double least = HUGE_VAL;
    for (int i = 0; mode == mode_foremost(mode->viewer) && i < PUZZLE_TYPE_COUNT; i++)
        least = fmin(least, card_idle_seconds(&((const Start *)mode)->cards[i]));
    return least;
}

static void close_start(Mode *mode) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        sequence_free(&((Start *)mode)->cards[i].sequence);
        traces_close(((Start *)mode)->cards[i].traces);
    }
}

/* What lies under it plays: at first, that is the first example. */
static void play_below(Mode *mode, int64_t unused) {
    Playback *playback = mode->below->playback;
    mode_close(mode, unused);
    if (playback)
        player_toggle(&playback->player, playback_traces(playback));
}

static const Control START_CONTROLS[] = {
    {B_CLOSE, "Esc", {KEY_ESCAPE}, mode_close, .group = GROUP_MOVE},
    {C_PLAY_BELOW, "Space", {KEY_SPACE}, .run = play_below},
    {C_FIRST_LESSON, "Enter", {KEY_ENTER}, learn, .detail = 0},
    {0},
};

static const ModeType START = {
    .size = sizeof(Start),
    .draw = draw,
    .draw_heading = draw_name,
    .title = title,
    .speak = speak,
    .controls = (const Control *const[]){START_CONTROLS, NULL},
    .passing = KEYS_YIELD,
    .advance = advance,
    .idle_seconds = idle_seconds,
    .close = close_start,
};

bool is_start_mode(const Mode *mode) {
    return mode->type == &START;
}

bool start_is_on_show(const Viewer *viewer) {
    return mode_foremost(viewer)->type == &START;
}

void toggle_start(Mode *mode, int64_t unused) {
    Viewer *viewer = mode->viewer;
    if (start_is_on_show(viewer)) {
        mode_close(mode_foremost(viewer), unused);
        return;
    }
    mode_uncover(mode_foremost(viewer));
    Start *start = mode_open(viewer, &START);
    Error error;
    viewer->has_seen_start = true;
    for (int i = 0; start && i < PUZZLE_TYPE_COUNT; i++) {
        if (PUZZLE_TYPES[i] == viewer->bottom->document->saved.puzzle.type)
            start->shown = i;
        if (!open_card(&start->cards[i], i, viewer->host->reduces_motion, &error)) {
            viewer_complain(viewer, &error);
            mode_close(&start->mode, unused);
            return;
        }
    }
}
