#include "render/picture/look.h"
#include <string.h>

const char *const THEME_NAMES[THEME_COUNT] = {"dark", "light", "print"};
const char *const LAYOUT_NAMES[LAYOUT_COUNT] = {"full", "figure", "board", "bare"};
const char *const CODE_LANGUAGE_NAMES[CODE_LANGUAGE_COUNT] = {"pseudo", "python", "java", "cpp"};
const char *const LANGUAGE_NAMES[LANGUAGE_COUNT] = {"en", "ko"};

/* clang-format off */
#define RGB(hex) {(hex) >> 16, (hex) >> 8 & 0xFF, (hex) & 0xFF, 0xFF}

const Theme THEMES[THEME_COUNT] = {
    [THEME_DARK] = {
        .background = RGB(0x12161D), .panel = RGB(0x1A202A), .tile = RGB(0x262E3C),
        .face = RGB(0x263042), .text = RGB(0xE9EDF3), .muted = RGB(0xA3AEC0),
        .accent = RGB(0x6BB2FF), .key = RGB(0xF4B443), .good = RGB(0x3ED19A), .bad = RGB(0xFF8A82),
        .on_ink = RGB(0x10141A), .line = RGB(0x364052), .rim = RGB(0x62728C),
        .key_bump = RGB(0xF4B443), .on_key_bump = RGB(0x10141A),
        .lock_bump = RGB(0x505F77), .on_lock_bump = RGB(0xFFFFFF),
        .hole = RGB(0x0A0D12), .on_hole = RGB(0xE9EDF3), .key_plate = RGB(0x3D3320),
    },
    [THEME_LIGHT] = {
        .background = RGB(0xFFFFFF), .panel = RGB(0xF3F5F9), .tile = RGB(0xE4E9F1),
        .face = RGB(0xFFFFFF), .text = RGB(0x18202E), .muted = RGB(0x4F5B6F),
        .accent = RGB(0x1058C0), .key = RGB(0x8A4F00), .good = RGB(0x066B47), .bad = RGB(0xB3261E),
        .on_ink = RGB(0xFFFFFF), .line = RGB(0xCDD4E0), .rim = RGB(0x95A2B8),
        .key_bump = RGB(0xF5A91F), .on_key_bump = RGB(0x18202E),
        .lock_bump = RGB(0xB6C2D6), .on_lock_bump = RGB(0x18202E),
        .hole = RGB(0x273245), .on_hole = RGB(0xFFFFFF), .key_plate = RGB(0xFDEFD3),
    },
    [THEME_PRINT] = {
        .background = RGB(0xFFFFFF), .panel = RGB(0xFFFFFF), .tile = RGB(0xEDEDED),
        .face = RGB(0xFFFFFF), .text = RGB(0x000000), .muted = RGB(0x4A4A4A),
        .accent = RGB(0x1C1C1C), .key = RGB(0x333333), .good = RGB(0x111111), .bad = RGB(0x000000),
        .on_ink = RGB(0xFFFFFF), .line = RGB(0xBDBDBD), .rim = RGB(0x777777),
        .key_bump = RGB(0x555555), .on_key_bump = RGB(0xFFFFFF),
        .lock_bump = RGB(0xC9C9C9), .on_lock_bump = RGB(0x000000),
        .hole = RGB(0xFFFFFF), .on_hole = RGB(0x000000), .key_plate = RGB(0xF2F2F2),
        .panel_edge = RGB(0xBDBDBD),
    },
};
/* clang-format on */

Color tint(Color ground, Color ink) {
    return color_mix(ground, ink, 0.14);
}

Color look_background(const Look *look) {
    return look->transparent ? (Color){0} : THEMES[look->theme].background;
}

void look_begin(const Look *look, Picture *picture, int width, int height) {
    assert(width > 0 && height > 0);
    const double side = sqrt((double)width * height);
    double scale = side / sqrt(1280 * 720);
    if (look->layout ==
        LAYOUT_FULL) /* between these two sizes, the panels shrink before the text */
        scale =
            fmax(side / sqrt(1600 * 900), fmin(side / sqrt(1200 * 675), mix(1, side / 1200, 0.5)));
    const double narrowest = look->layout == LAYOUT_FULL ? 880 : 640;
    scale = fmin(scale, fmin(width / narrowest, height / (narrowest * 0.75)));
    picture_begin(picture, width, height, scale, look_background(look));
}

bool look_add_title(const Look *look, Buffer *out) {
    const size_t length = look->title ? strlen(look->title) : 0;
    if (length > 0)
        buffer_add_clean(out, look->title, length, "");
    return length > 0;
}
