/* How a scene is to look: its theme, layout and language. */
#pragma once

#include "render/picture/picture.h"
#include "solver/base/buffer.h"

typedef enum { THEME_DARK, THEME_LIGHT, THEME_PRINT, THEME_COUNT } ThemeName;
typedef enum { LAYOUT_FULL, LAYOUT_FIGURE, LAYOUT_BOARD, LAYOUT_BARE, LAYOUT_COUNT } Layout;
typedef enum { CODE_PSEUDO, CODE_PYTHON, CODE_JAVA, CODE_CPP, CODE_LANGUAGE_COUNT } CodeLanguage;

extern const char *const THEME_NAMES[THEME_COUNT];
extern const char *const LAYOUT_NAMES[LAYOUT_COUNT];
extern const char *const CODE_LANGUAGE_NAMES[CODE_LANGUAGE_COUNT];
extern const char *const LANGUAGE_NAMES[LANGUAGE_COUNT];

/* Each ink can be read on each ground, and `on_ink` on each ink. */
typedef struct {
    Color background, panel, tile, face;       /* grounds */
    Color text, muted, accent, key, good, bad; /* inks */
    Color on_ink;
    Color line, rim;
    Color key_bump, on_key_bump, lock_bump, on_lock_bump, hole, on_hole;
    Color key_plate;  /* the ground of the key, on which `key` and `text` can be read */
    Color panel_edge; /* clear, except on paper */
} Theme;

extern const Theme THEMES[THEME_COUNT];

typedef struct {
    ThemeName theme;
    Layout layout;
    Language language;
    CodeLanguage code;
    bool digits, transparent;
    bool fits;         /* it frames only what the selected steps use */
    double text_scale; /* 0 stands for 1 */
    const char *title; /* or NULL */
} Look;

#define LEAST_TEXT_SCALE 0.5
#define MOST_TEXT_SCALE 3.0

static inline double look_text_scale(const Look *look) {
    return look->text_scale > 0 ? look->text_scale : 1;
}

/* Begins a picture at the scale that keeps text in proportion, and readable when small. */
void look_begin(const Look *look, Picture *picture, int width, int height);
Color look_background(const Look *look);

/* A ground with a little of an ink in it. */
Color tint(Color ground, Color ink);
/* Adds the title, whole and as one line of text. False if there is none. */
bool look_add_title(const Look *look, Buffer *out);
