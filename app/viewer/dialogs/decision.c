#include "app/viewer/dialogs/decision.h"

#include <ctype.h>
#include <string.h>

#include "render/picture/styled.h"

static Phrase label_of(const Ui *ui, const Wording *label, const char *key) {
    return ui->is_compact ? SAY(ui, label) : phrase_printf("%s (%s)", SAY(ui, label).text, key);
}

static Phrase way_label(const Ui *ui, const Way *way) {
    return label_of(ui, way->label, (char[]){(char)toupper((int)way->key), '\0'});
}

void draw_decision(Mode *mode, const Decision *decision) {
    enum { WIDTH = 680, FRAME = 150 };
    Ui *ui = &mode->viewer->ui;
    const Pen style = pen(FONT_REGULAR, 17, ui->theme->text);
    const double width = fmin(WIDTH, picture_bounds(ui->picture).w) - 70;
    const double height = paragraph_height(ui->picture, width, decision->text.text, style);
    Rect inside = draw_dialog(ui, WIDTH, FRAME + height, SAY(ui, decision->title).text,
                              action_of(mode, mode_close, 0));
    Rect buttons = cut_bottom(&inside, button_height(ui), 8);
    draw_paragraph(ui->picture, inside, decision->text.text, style);
    for (const Way *way = decision->ways; way < decision->ways + MAX_WAYS && way->label; way++)
        add_button_right(ui, &buttons, way_label(ui, way).text,
                         way->is_safe ? BUTTON_PRIMARY : BUTTON_FRAMED,
                         (Widget){.action = way->action});
    add_button_right(ui, &buttons,
                     label_of(ui, decision->ways[0].label ? B_CANCEL : B_CLOSE, "Esc").text,
                     BUTTON_FRAMED, widget_of(mode, mode_close, 0));
}

bool decision_takes_key(Mode *mode, const Decision *decision, Key key) {
    if (key.is_repeat || key.control)
        return false;
    for (const Way *way = decision->ways; way < decision->ways + MAX_WAYS && way->label; way++) {
        if (key.code == way->key || (key.code == KEY_ENTER && way->is_safe)) {
            act(way->action);
            return true;
        }
    }
    const bool cancels = key.code == KEY_ESCAPE || key.code == 'n';
    if (cancels)
        mode_close(mode, 0);
    return cancels;
}

void decision_speak(const Mode *mode, const Decision *decision, Buffer *out) {
    const Ui *ui = &mode->viewer->ui;
    buffer_add(out, SAY(ui, decision->title).text);
    buffer_join(out, " ", unstyled(decision->text.text).text);
    for (const Way *way = decision->ways; way < decision->ways + MAX_WAYS && way->label; way++)
        buffer_join(out, " ", way_label(ui, way).text);
}

typedef struct {
    Mode mode;
    Decision decision;
} Deciding;

static void draw(Mode *mode, Rect area) {
    (void)area;
    draw_decision(mode, &((Deciding *)mode)->decision);
}

static bool take_key(Mode *mode, Key key) {
    return decision_takes_key(mode, &((Deciding *)mode)->decision, key);
}

static void speak(const Mode *mode, Buffer *out) {
    decision_speak(mode, &((const Deciding *)mode)->decision, out);
}

static const ModeType DECIDING = {sizeof(Deciding), .is_dialog = true,    .draw = draw,
                                  .speak = speak,   .take_key = take_key, .passing = KEYS_STOP};

void ask_to_decide(Viewer *viewer, const Decision *decision) {
    Deciding *deciding = mode_open(viewer, &DECIDING);
    if (deciding)
        deciding->decision = *decision;
}

void ask_to_replace(Viewer *viewer, const char *path, Action replace) {
    ask_to_decide(viewer,
                  &(Decision){Q_REPLACE,
                              SAY(&viewer->look, Q_REPLACE_TEXT, phrase_excerpt(path, 60).text),
                              {{B_REPLACE, 'y', .action = replace}}});
}

Phrase style_refusal(const char *text) {
    size_t length = strcspn(text, "\n");
    Phrase styled = phrase_printf("%.*s", (int)length, text);
    for (text += length; *text++; text += length) {
        length = strcspn(text, "\n");
        if (strlen(styled.text) + length + sizeof CODE("\n") >= PHRASE_CAPACITY)
            break;
        phrase_join(&styled, "\n", phrase_printf(CODE("%.*s"), (int)length, text).text);
    }
    return styled;
}
