#include "app/web/module/module.h"

#include <ctype.h>
#include <string.h>

#include "app/viewer/model/offers.h"

typedef struct {
    const char *name;
    KeyCode code;
} NamedKey;

/* Tab and the F keys are missing, as each is a browser's own. */
static const NamedKey BY_KEY[] = {
    {"ArrowLeft", KEY_LEFT}, {"ArrowRight", KEY_RIGHT},   {"ArrowUp", KEY_UP},
    {"ArrowDown", KEY_DOWN}, {"Home", KEY_HOME},          {"End", KEY_END},
    {"PageUp", KEY_PAGE_UP}, {"PageDown", KEY_PAGE_DOWN}, {"Backspace", KEY_BACKSPACE},
    {"Delete", KEY_DELETE},  {"Enter", KEY_ENTER},        {"Escape", KEY_ESCAPE},
    {.name = NULL}};
static const NamedKey BY_PLACE[] = {{"BracketLeft", '['}, {"BracketRight", ']'}, {"Comma", ','},
                                    {"Period", '.'},      {"Minus", '-'},        {"Equal", '='},
                                    {"Space", KEY_SPACE}, {.name = NULL}};

static KeyCode look_up(const NamedKey *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->code;
}

/* A letter of another script, or one that an input method holds, is what a US keyboard has there.
 */
static KeyCode code_of(BrowserKey pressed) {
    const unsigned char first = (unsigned char)pressed.key[0];
    if (first && first < KEY_DELETE && !pressed.key[1])
        return (KeyCode)tolower(first);
    if (first < KEY_DELETE && strcmp(pressed.key, "Process") != 0)
        return look_up(BY_KEY, pressed.key);
    char sign = '\0';
    if (sscanf(pressed.code, "Key%c", &sign) == 1 || sscanf(pressed.code, "Digit%c", &sign) == 1)
        return (KeyCode)tolower(sign);
    return look_up(BY_PLACE, pressed.code);
}

/* With Alt, some layouts type a sign. Ctrl+V comes back as a paste, which needs no permission. */
static bool is_shortcut(const Viewer *viewer, BrowserKey pressed, Key key) {
    if (pressed.alt)
        return key.control || pressed.key[1] || !ispunct((unsigned char)pressed.key[0]);
    return key.control && (key.code == 'v' || (key.shift && key.code != 'z') ||
                           !offer_for_key(viewer->top, key).run);
}

bool press_key(Viewer *viewer, BrowserKey pressed) {
    const Key key = {code_of(pressed), pressed.control, pressed.shift, pressed.is_repeat};
    const TextField *field = viewer_typing(viewer);
    const bool ends_typing =
        field &&
        (key.code == KEY_ESCAPE || (key.code == KEY_ENTER && (key.control || !field->has_lines)));
    return (ends_typing ||
            (!field && key.code != KEY_NONE && !is_shortcut(viewer, pressed, key))) &&
           viewer_handle(viewer, &(UserEvent){USER_KEY, .key = key});
}
