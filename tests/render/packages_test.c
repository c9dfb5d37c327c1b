/* SDL2, SDL2_ttf and stb_image_write each do their job. This program stands between them and the
 * code that calls them, and what it tampers with must show in the result. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */
#include <SDL_ttf.h>
#include <cairo/cairo.h>
#include <dlfcn.h>
#include <stb_image_write.h>
#include <unistd.h>

#include "app/desktop/window.h"
#include "render/export/export.h"
#include "render/picture/text.h"
#include "render/picture/typeface.h"
#include "tests/support/puzzles.h"

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

enum { WIDTH = 320, HEIGHT = 180, RGB = 0xFFFFFF };

static bool blanks_letters, doubles_advances;
static SDL_Surface *presented;

SDL_Surface *TTF_RenderGlyph32_Shaded(TTF_Font *font, Uint32 ch, SDL_Color fg, SDL_Color bg) {
    return REAL(TTF_RenderGlyph32_Shaded)(font, blanks_letters ? ' ' : ch, fg, bg);
}

int TTF_GlyphMetrics32(TTF_Font *font, Uint32 ch, int *minx, int *maxx, int *miny, int *maxy,
                       int *advance) {
    const int status = REAL(TTF_GlyphMetrics32)(font, ch, minx, maxx, miny, maxy, advance);
    if (advance && doubles_advances)
        *advance *= 2;
    return status;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_FreeSurface(presented);
    presented = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, presented->pixels,
                         presented->pitch);
}

static int64_t sum_of(const uint32_t *pixels, int count) {
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += pixels[i] & RGB;
    return sum;
}

/* Of what a new window puts on the screen, which must be its canvas. */
static int64_t sum_of_window(void) {
    static Window window;
    Error error;
    setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_true(window_open(&window, &(Look){.layout = LAYOUT_FULL}, NULL, &error) &&
                window_show(&window, &error));
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    window_turn(&window);
    assert_non_null(presented);
    const Pixels painted = canvas_paint(window.canvas);
    const int64_t sum = sum_of(presented->pixels, presented->w * presented->h);
    assert_int_equal(sum, sum_of(painted.at, painted.width * painted.height));
    SDL_FreeSurface(presented);
    presented = NULL;
    window_close(&window);
    return sum;
}

TEST(sdl_shows_the_window_with_letters_from_sdl_ttf) {
    const int64_t with_letters = sum_of_window();
    blanks_letters = true;
    assert_int_not_equal(sum_of_window(), with_letters);
    blanks_letters = false;
}

static double width_of(const char *text) {
    const Picture picture = {.typeface = typeface_open()};
    const double width = text_width(&picture, text, pen(FONT_REGULAR, 20, (Color){0}));
    typeface_close(picture.typeface);
    return width;
}

TEST(sdl_ttf_measures_text) {
    const double width = width_of("Key 열쇠");
    doubles_advances = true;
    assert_near(width_of("Key 열쇠"), 2 * width, 1e-9);
    doubles_advances = false;
    assert_true(width > 60 && width < 90);
}

/* The caller removes the file. */
static Path export_titled(const char *ending, const char *title) {
    const SavedPuzzle saved = {.puzzle = puzzle_named("lock")};
    Trace *trace = searched(saved.puzzle.type->methods[0], &saved.puzzle);
    const Path path = path_join(".", phrase_printf("packages-%d%s", getpid(), ending).text);
    ExportRequest request = EXPORT_DEFAULTS;
    request.path = path.text;
    request.width = WIDTH;
    request.height = HEIGHT;
    request.look.title = title;
    request.steps.at = "1";
    ExportPlan plan;
    Error error;
    assert_true(export_plan(&request, (TracePair){trace, NULL}, &saved, NULL, &plan, &error) &&
                export_run(&plan, NULL, &error));
    export_plan_free(&plan);
    trace_close(trace);
    return path;
}

static bool title_shows(const char *ending) {
    size_t sizes[2];
    void *files[2];
    for (int i = 0; i < 2; i++) {
        const Path path = export_titled(ending, i ? "Key 열쇠" : "Lock");
        assert_non_null(files[i] = SDL_LoadFile(path.text, &sizes[i]));
        unlink(path.text);
    }
    const bool differs = sizes[0] != sizes[1] || memcmp(files[0], files[1], sizes[0]) != 0;
    SDL_free(files[0]);
    SDL_free(files[1]);
    return differs;
}

TEST(sdl_ttf_draws_the_letters_of_every_raster_export) {
    static const char *const ENDINGS[] = {".png", ".gif", ".mp4"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        assert_true(title_shows(ENDINGS[i]));
        blanks_letters = true;
        assert_false(title_shows(ENDINGS[i]));
        blanks_letters = false;
    }
}

TEST(stb_writes_a_png) {
    cairo_surface_t *images[2];
    for (int is_flipped = 1; is_flipped >= 0; is_flipped--) {
        stbi_flip_vertically_on_write(is_flipped);
        const Path path = export_titled(".png", "Lock");
        images[is_flipped] = cairo_image_surface_create_from_png(path.text);
        unlink(path.text);
    }
    const uint32_t *upright = (const uint32_t *)cairo_image_surface_get_data(images[0]);
    const uint32_t *flipped = (const uint32_t *)cairo_image_surface_get_data(images[1]);
    assert_memory_not_equal(upright, flipped, sizeof *upright * WIDTH * HEIGHT);
    for (ptrdiff_t y = 0; y < HEIGHT; y++)
        assert_memory_equal(&upright[y * WIDTH], &flipped[(HEIGHT - 1 - y) * WIDTH],
                            sizeof *upright * WIDTH);
    cairo_surface_destroy(images[0]);
    cairo_surface_destroy(images[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sdl_shows_the_window_with_letters_from_sdl_ttf),
        cmocka_unit_test(sdl_ttf_measures_text),
        cmocka_unit_test(sdl_ttf_draws_the_letters_of_every_raster_export),
        cmocka_unit_test(stb_writes_a_png),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
