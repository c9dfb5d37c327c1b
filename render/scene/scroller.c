#include "render/scene/panels.h"

static void draw_bar(const View *view, Rect area, int first, int shown, int count) {
    const double width = SCROLL_BAR_ROOM / 3.0;
    const Rect track = {rect_right(area) + width, area.y, width, area.h};
    const Rect thumb = {track.x, track.y + track.h * first / count, width, track.h * shown / count};
    draw_box(view->picture, track, width / 2, view->theme->tile);
    draw_box(view->picture, thumb, width / 2, view->theme->rim);
}

int scroller_first_row(const View *view, Scroller scroller, int automatic) {
    const Scene *scene = view->scene;
    const bool is_scrolled = scroll_holds(&scene->camera, scroller.name, scene->position);
    return clamp_int(is_scrolled ? (int)lround(scene->camera.scrolls[scroller.name].row)
                                 : automatic,
                     0, scroller.hidden);
}

int draw_scroller(const View *view, Scroller scroller, int shown, int automatic) {
    if (scroller.hidden == 0)
        return 0;
    const Scene *scene = view->scene;
    const Rect area = scroller.area;
    const int first = scroller_first_row(view, scroller, automatic);
    draw_bar(view, area, first, shown, shown + scroller.hidden);
    if (scene->is_live)
        picture_add_hotspot(view->picture,
                            (Hotspot){HOT_SCROLLER,
                                      {area.x, area.y, area.w + SCROLL_BAR_ROOM, area.h},
                                      {{area.x, area.y - first * scroller.pitch}, scroller.pitch},
                                      .part = (int)scroller.name,
                                      .value = scroller.hidden});
    return first;
}

Rect begin_scrolling_words(const View *view, Rect area, double height, double text_size) {
    const double pitch = text_size * LINE_HEIGHT;
    const Scroller scroller = {SCROLLER_WORDS, area, pitch, (int)ceil((height - area.h) / pitch)};
    const int first = draw_scroller(view, scroller, (int)(area.h / pitch), 0);
    picture_clip(view->picture, area);
    return (Rect){area.x, area.y - first * pitch, area.w, height + 1};
}
