#include "app/window/keys.h"

#include <ctype.h>

#include "solver/base/utf8.h"

static const char UNSHIFTED[] = "`1234567890-=[]\\;',./";
static const char SHIFTED[] = "~!@#$%^&*()_+{}|:\"<>?";

/* The standard Korean keyboard's letters on the keys a to z. */
static const char JAMO[] = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";

static SDL_Keycode latin_code(SDL_Keysym keysym) {
    const char *cursor = JAMO;
    for (SDL_Keycode letter = 'a'; *cursor; letter++) {
        if (utf8_next(&cursor) == (uint32_t)keysym.sym)
            return letter;
    }
    const bool is_foreign =
        keysym.sym == SDLK_UNKNOWN || (keysym.sym >= 0x80 && !(keysym.sym & SDLK_SCANCODE_MASK));
    if (is_foreign && keysym.scancode >= SDL_SCANCODE_A && keysym.scancode <= SDL_SCANCODE_Z)
        return 'a' + (SDL_Keycode)(keysym.scancode - SDL_SCANCODE_A);
    switch (keysym.sym) {
    case SDLK_KP_ENTER:
        return SDLK_RETURN;
    case SDLK_KP_PLUS:
        return '+';
    case SDLK_KP_MINUS:
        return '-';
    default:
        return keysym.sym;
    }
}

Key key_from_event(const SDL_KeyboardEvent *event) {
    Key key = {.code = latin_code(event->keysym),
               .control = event->keysym.mod & (KMOD_CTRL | KMOD_GUI),
               .shift = event->keysym.mod & KMOD_SHIFT};
    const char *sign = key.code > 0 && key.code < 0x80 ? strchr(UNSHIFTED, key.code) : NULL;
    if (sign && key.shift)
        key.code = (unsigned char)SHIFTED[sign - UNSHIFTED];
    return key;
}

char key_character(Key key) {
    if (key.control || key.code < ' ' || key.code > '~')
        return 0;
    return (char)(key.shift ? toupper(key.code) : key.code);
}
