#include "app/desktop/keyboard.h"

#include <ctype.h>

#include "solver/base/utf8.h"

enum { LEVEL_KEYS = KMOD_SHIFT | KMOD_ALT | KMOD_MODE };

static bool is_modifier(SDL_Keysym keysym) {
    return (keysym.scancode >= SDL_SCANCODE_LCTRL && keysym.scancode <= SDL_SCANCODE_RGUI) ||
           keysym.scancode == SDL_SCANCODE_MODE || keysym.sym == SDLK_MODE;
}

/* A watcher runs as each event is queued, so text input is on before the next key is read. */
static int watch_modifiers(void *unused, SDL_Event *event) {
    (void)unused;
    if (event->type == SDL_KEYDOWN && is_modifier(event->key.keysym) &&
        event->key.keysym.mod & LEVEL_KEYS)
        SDL_StartTextInput();
    return 0;
}

void keyboard_open(void) {
    SDL_StopTextInput();
    SDL_AddEventWatch(watch_modifiers, NULL);
}

/* Where a layout has a letter of another script, the key stands for what a US keyboard has there.
 */
static KeyCode code_by_place(SDL_Scancode place) {
    static const char SIGNS[] = "-=[]\\\\;'`,./"; /* from SDL_SCANCODE_MINUS on */
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return (KeyCode)('a' + place - SDL_SCANCODE_A);
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
        return (KeyCode) "1234567890"[place - SDL_SCANCODE_1];
    if (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH)
        return (KeyCode)SIGNS[place - SDL_SCANCODE_MINUS];
    return KEY_NONE;
}

static KeyCode code_of(SDL_Keysym keysym) {
    static const char JAMO[] =
        "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ"; /* on a to z */
    static const struct {
        SDL_Keycode sdl;
        KeyCode own;
    } NAMED[] = {{SDLK_LEFT, KEY_LEFT},
                 {SDLK_RIGHT, KEY_RIGHT},
                 {SDLK_UP, KEY_UP},
                 {SDLK_DOWN, KEY_DOWN},
                 {SDLK_HOME, KEY_HOME},
                 {SDLK_END, KEY_END},
                 {SDLK_PAGEUP, KEY_PAGE_UP},
                 {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
                 {SDLK_F1, KEY_F1},
                 {SDLK_F5, KEY_F5},
                 {SDLK_F11, KEY_F11},
                 {SDLK_KP_ENTER, KEY_ENTER},
                 {SDLK_KP_PLUS, '+'},
                 {SDLK_KP_MINUS, '-'},
                 {SDLK_KP_0, '0'}};
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (keysym.sym == NAMED[i].sdl)
            return NAMED[i].own;
    }
    if (keysym.sym >= SDLK_KP_1 && keysym.sym <= SDLK_KP_9)
        return (KeyCode)('1' + keysym.sym - SDLK_KP_1);
    const char *cursor = JAMO;
    for (KeyCode letter = 'a'; *cursor; letter++) {
        if (utf8_next(&cursor) == (uint32_t)keysym.sym)
            return letter;
    }
    return keysym.sym > 0 && keysym.sym <= KEY_DELETE ? (KeyCode)keysym.sym
                                                      : code_by_place(keysym.scancode);
}

static void type_text(Viewer *viewer, UserEventKind kind, const char *text) {
    viewer_handle(viewer, &(UserEvent){kind, .bytes = text, .size = strlen(text)});
}

/* On X11, SDL takes two very quick presses for one key held down. No keyboard repeats that soon. */
static bool is_held(const Keyboard *keyboard, const SDL_KeyboardEvent *event) {
    enum { SOONEST_REPEAT = 100 };
    return event->repeat && event->keysym.sym == keyboard->last_key &&
           SDL_TICKS_PASSED(event->timestamp, keyboard->last_key_time + SOONEST_REPEAT);
}

/* A key's text is queued right behind it. */
static bool text_follows(void) {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
           next.type == SDL_TEXTINPUT;
}

static void press(Keyboard *keyboard, Viewer *viewer, const SDL_KeyboardEvent *event) {
    const SDL_Keysym keysym = event->keysym;
    const bool is_untyped = keyboard->early_keys > 0 && !text_follows();
    keyboard->early_keys -= keyboard->early_keys > 0;
    keyboard->text_is_a_key = !keyboard->is_typing && text_follows();
    if (is_modifier(keysym))
        return;
    const bool has_alt_gr = keysym.mod & (KMOD_RALT | KMOD_MODE);
    const Key key = {code_of(keysym), keysym.mod & (KMOD_CTRL | KMOD_GUI) && !has_alt_gr,
                     keysym.mod & KMOD_SHIFT, is_held(keyboard, event)};
    const bool types = key.code > ' ' && key.code <= '~' && !key.control;
    const bool is_letter = key.code >= 'a' && key.code <= 'z';
    keyboard->was_repeat = key.is_repeat;
    keyboard->awaits_sign =
        types && keysym.mod & LEVEL_KEYS && !(is_letter && !(keysym.mod & (KMOD_ALT | KMOD_MODE)));
    if (keyboard->is_typing && is_untyped && (types || key.code == KEY_SPACE))
        type_text(viewer, USER_TYPES, (char[]){(char)key.code, '\0'});
    else if (!keyboard->awaits_sign && key.code != KEY_NONE && !(keysym.mod & KMOD_LALT))
        viewer_handle(viewer, &(UserEvent){USER_KEY, .key = key});
    if (!key.is_repeat) {
        keyboard->last_key = keysym.sym;
        keyboard->last_key_time = SDL_GetTicks();
    }
}

void keyboard_handle(Keyboard *keyboard, Viewer *viewer, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        press(keyboard, viewer, &event->key);
    } else if (event->type == SDL_TEXTEDITING) {
        type_text(viewer, USER_COMPOSES, event->edit.text);
    } else if (keyboard->is_typing && !keyboard->text_is_a_key) {
        type_text(viewer, USER_TYPES, event->text.text);
    } else if (keyboard->awaits_sign) {
        const unsigned char sign = (unsigned char)event->text.text[0];
        keyboard->awaits_sign = false;
        if (sign < KEY_DELETE && !isalpha(sign))
            viewer_handle(
                viewer,
                &(UserEvent){USER_KEY, .key = {(KeyCode)sign, .is_repeat = keyboard->was_repeat}});
    }
    keyboard->text_is_a_key &= event->type != SDL_TEXTINPUT;
}

void keyboard_follow(Keyboard *keyboard, const Viewer *viewer, double density) {
    Rect field;
    const bool was_typing = keyboard->is_typing;
    keyboard->is_typing = viewer_field(viewer, &field);
    if (keyboard->is_typing && !was_typing) {
        keyboard->early_keys = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
        SDL_StartTextInput();
    }
    if (keyboard->is_typing) /* where an input method lists its candidates */
        SDL_SetTextInputRect(&(SDL_Rect){(int)(field.x / density), (int)(field.y / density),
                                         (int)(field.w / density), (int)(field.h / density)});
    else if (SDL_IsTextInputActive() && !(SDL_GetModState() & (SDL_Keymod)LEVEL_KEYS) &&
             !SDL_HasEvent(SDL_TEXTINPUT))
        SDL_StopTextInput(); /* which would drop any text that is still queued */
}
