/* What a user does, in the viewer's own terms. A host translates its platform's events into these.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "render/picture/geometry.h"

/* A key that types something is that character: a sign as the keyboard's layout has it, and a
 * letter as the small Latin one on the key, whatever an input method makes of it. */
typedef enum {
    KEY_NONE,
    KEY_BACKSPACE = '\b',
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 0x1B,
    KEY_SPACE = ' ',
    KEY_DELETE = 0x7F,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F5,
    KEY_F11
} KeyCode;

typedef struct {
    KeyCode code;
    bool control; /* or Cmd */
    bool shift, is_repeat;
} Key;

typedef enum {
    USER_KEY,
    USER_TYPES,    /* `bytes`, into the field that has the focus */
    USER_COMPOSES, /* `bytes` is an input method's unfinished syllable */
    USER_PASTES,   /* `bytes` */
    USER_DROPS,    /* `bytes`, and the `name` of their file if they have one */
    USER_POINTS,
    USER_PRESSES,
    USER_RELEASES,
    USER_LEAVES, /* the pointer is gone, or its press is void, as when a second finger lands */
    USER_ZOOMS,  /* by `doublings` about `at`, and pans by `shift` */
    USER_QUITS
} UserEventKind;

typedef struct {
    UserEventKind kind;
    Key key;
    Point at, shift; /* in pixels */
    double doublings;
    const char *bytes; /* with a NUL after the last of them */
    size_t size;
    const char *name;
} UserEvent;

/* How an arrow key moves, as x and y; (0, 0) for any other. */
static inline Point key_direction(Key key) {
    return (Point){(key.code == KEY_RIGHT) - (key.code == KEY_LEFT),
                   (key.code == KEY_DOWN) - (key.code == KEY_UP)};
}
