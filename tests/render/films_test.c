/* Every frame of a film, as a decoder sees it, against the same scene painted alone. */
#include <cairo/cairo.h>
#include <gif_lib.h>
#include <stdio.h>
#include <unistd.h>
#include <zlib.h>

#include "app/lessons/lessons.h"
#include "render/export/frames.h"
#include "render/export/plan.h"
#include "render/export/walk.h"
#include "render/scene/puzzle_view.h"
#include "tests/support/puzzles.h"

/* Neither side is even, or a whole number of tiles. */
enum { WIDTH = 323, HEIGHT = 183, PIXELS = WIDTH * HEIGHT, FPS = 25, FAINTEST_IN_A_GIF = 48 };

typedef struct {
    uint32_t *pixels;
    int hundredths; /* when it comes on the screen */
} Still;

typedef struct {
    const ExportPlan *plan;
    LIST(Still) stills;
    int64_t right_pngs;
} Film;

static Path gif_path;
static Canvas *lone_canvas;
static int films_checked;

static uint32_t *paint_alone(const Scene *scene) {
    Picture *picture = canvas_picture(lone_canvas);
    picture_begin(picture, 1, 1, 1, (Color){0}); /* nothing outlives a new size */
    canvas_paint(lone_canvas);
    scene_compose(picture, scene, WIDTH, HEIGHT);
    uint32_t *pixels = malloc(PIXELS * sizeof *pixels);
    assert_non_null(pixels);
    return memcpy(pixels, canvas_paint(lone_canvas).at, PIXELS * sizeof *pixels);
}

static void paint_stills(Film *film) {
    double seconds = 0;
    for (Walk walk = {.plan = film->plan}; walk_on(&walk);) {
        Scene scene = walk.scene;
        for (int frame = 1; frame <= walk.segment->tween + 1; frame++) {
            scene.phase = (double)frame / (walk.segment->tween + 1);
            assert_true(
                list_push(&film->stills, (Still){paint_alone(&scene), (int)lround(100 * seconds)}));
            seconds += fmax(1.0 / FPS, scene.phase == 1 ? walk_rest(&walk) : 0);
        }
    }
    assert_int_equal(film->stills.count, film->plan->frame_count);
}

static cairo_status_t read_bytes(void *context, unsigned char *bytes, unsigned size) {
    Bytes *unread = context;
    if (size > unread->size)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(bytes, unread->at, size);
    *unread = (Bytes){unread->at + size, .size = unread->size - size};
    return CAIRO_STATUS_SUCCESS;
}

/* Cairo reads it with libpng, which checks every sum, into pixels like a canvas's. This runs on any
 * thread, where a test cannot fail, so it counts. */
static bool judge_png(void *context, const Frame *frame, const Bytes *png, Error *error) {
    (void)error;
    Film *film = context;
    Bytes unread = *png;
    cairo_surface_t *decoded = cairo_image_surface_create_from_png_stream(read_bytes, &unread);
    film->right_pngs +=
        cairo_image_surface_get_width(decoded) == WIDTH &&
        cairo_image_surface_get_height(decoded) == HEIGHT &&
        memcmp(cairo_image_surface_get_data(decoded), film->stills.items[frame->index].pixels,
               PIXELS * sizeof(uint32_t)) == 0;
    cairo_surface_destroy(decoded);
    return true;
}

enum { MATCHES = 65521 };

typedef struct {
    bool is_known;
    uint32_t pixel;
    int entry;
} Match;

/* A GIF as a browser plays it. */
typedef struct {
    GifFileType *gif;
    int next, hundredths; /* the image that is to come, and when */
    int screen[PIXELS];   /* entries, or NO_TRANSPARENT_COLOR where nothing is drawn */
    int judged[PIXELS];   /* the screen when it was last judged */
    Color matte;
    Match matches[MATCHES];
} Screening;

static GraphicsControlBlock control_of(GifFileType *gif, int index) {
    GraphicsControlBlock control;
    assert_true(DGifSavedExtensionToGCB(gif, index, &control));
    return control;
}

static void draw_gif_image(Screening *screening, int index, bool wipes) {
    const SavedImage *image = &screening->gif->SavedImages[index];
    const GifImageDesc *place = &image->ImageDesc;
    const int unchanged = control_of(screening->gif, index).TransparentColor;
    for (int i = 0; i < place->Width * place->Height; i++) {
        const int at = (place->Top + i / place->Width) * WIDTH + place->Left + i % place->Width;
        if (wipes || image->RasterBits[i] != unchanged)
            screening->screen[at] = wipes ? NO_TRANSPARENT_COLOR : image->RasterBits[i];
    }
}

static void show_next_image(Screening *screening) {
    GifFileType *gif = screening->gif;
    const int before = (screening->next + gif->ImageCount - 1) % gif->ImageCount;
    const int index = screening->next++ % gif->ImageCount;
    if (control_of(gif, before).DisposalMode == DISPOSE_BACKGROUND)
        draw_gif_image(screening, before, true);
    draw_gif_image(screening, index, false);
    screening->hundredths += control_of(gif, index).DelayTime;
}

static int best_entry(const ColorMapObject *map, uint32_t pixel, Color matte) {
    const Color painted = {(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel,
                           (uint8_t)(pixel >> 24)};
    if (painted.a < FAINTEST_IN_A_GIF)
        return NO_TRANSPARENT_COLOR;
    const int through = 255 - painted.a;
    int best = 0;
    int least = INT32_MAX;
    for (int i = 1; i < map->ColorCount; i++) {
        const int red = painted.r + matte.r * through / 255 - map->Colors[i].Red;
        const int green = painted.g + matte.g * through / 255 - map->Colors[i].Green;
        const int blue = painted.b + matte.b * through / 255 - map->Colors[i].Blue;
        const int off = 3 * red * red + 4 * green * green + 2 * blue * blue;
        best = off < least ? i : best;
        least = min_int(least, off);
    }
    return best;
}

/* Each colour's best entry is worked out once for a film. */
static int known_entry(Screening *screening, uint32_t pixel) {
    Match *match = &screening->matches[pixel % MATCHES];
    if (!match->is_known || match->pixel != pixel)
        *match =
            (Match){true, pixel, best_entry(screening->gif->SColorMap, pixel, screening->matte)};
    return match->entry;
}

/* A row that is as it was in both the screen and the still `before` has been judged. */
static void judge_screen(Screening *screening, const Still *still, const Still *before) {
    for (int start = 0; start < PIXELS; start += WIDTH) {
        const uint32_t *pixels = &still->pixels[start];
        const int *entries = &screening->screen[start];
        int *judged = &screening->judged[start];
        if (before && memcmp(entries, judged, WIDTH * sizeof *entries) == 0 &&
            memcmp(pixels, &before->pixels[start], WIDTH * sizeof *pixels) == 0)
            continue;
        for (int x = 0, expected = 0; x < WIDTH; x++) {
            if (x == 0 || pixels[x] != pixels[x - 1])
                expected = known_entry(screening, pixels[x]);
            if (entries[x] != expected)
                fail_msg("film %d at %d0 ms: pixel (%d, %d)", films_checked, still->hundredths, x,
                         start / WIDTH);
        }
        memcpy(judged, entries, WIDTH * sizeof *entries);
    }
}

static void judge_gif(const Film *film) {
    static Screening screening;
    memset(&screening, 0, sizeof screening);
    screening.gif = DGifOpenFileName(gif_path.text, NULL);
    assert_true(screening.gif && DGifSlurp(screening.gif));
    for (int i = 0; i < PIXELS; i++)
        screening.screen[i] = NO_TRANSPARENT_COLOR;
    screening.matte = THEMES[film->plan->request.look.theme].background;
    const Still *stills = film->stills.items;
    for (int i = 0; i < film->stills.count; i++) {
        while (screening.hundredths <= stills[i].hundredths)
            show_next_image(&screening);
        judge_screen(&screening, &stills[i], i ? &stills[i - 1] : NULL);
    }
    assert_int_equal(screening.next, screening.gif->ImageCount);
    show_next_image(&screening); /* as the loop begins again */
    judge_screen(&screening, stills, &stills[film->stills.count - 1]);
    DGifCloseFile(screening.gif, NULL);
}

/* Each film has another number of threads than the last. */
static void check_film(ExportPlan *plan) {
    static const int THREADS[] = {1, 2, 3, 2, 5};
    set_frame_threads(THREADS[films_checked % COUNT_OF(THREADS)]);
    Film film = {.plan = plan};
    Error error;
    paint_stills(&film);
    assert_true(run_png_frames(plan, judge_png, &film, NULL, &error));
    assert_int_equal(film.right_pngs, plan->frame_count);
    assert_true(export_run(plan, NULL, &error));
    judge_gif(&film);
    for (int i = 0; i < film.stills.count; i++)
        free(film.stills.items[i].pixels);
    free(film.stills.items);
    export_plan_free(plan);
    films_checked++;
}

static ExportRequest small_film(Look look, const char *at) {
    ExportRequest request = EXPORT_DEFAULTS;
    request.path = gif_path.text;
    request.look = look;
    request.steps.at = at;
    request.width = WIDTH;
    request.height = HEIGHT;
    request.tween = 2;
    request.fps = FPS;
    return request;
}

static TracePair plan_search(const ExportRequest *request, const Method *method, ExportPlan *plan) {
    const SavedPuzzle saved = {.puzzle = puzzle_of_size(&(Rng){7}, method->type, 3, 3)};
    TracePair traces;
    Error error;
    assert_true(traces_open(&traces, method, NULL, &saved.puzzle));
    assert_true(traces_complete(traces, NULL, &error));
    if (!export_plan(request, traces, &saved, NULL, plan, &error))
        fail_msg("%s: no plan", method->name);
    return traces;
}

static void check_search(const ExportRequest *request, const Method *method) {
    ExportPlan plan;
    const TracePair traces = plan_search(request, method, &plan);
    check_film(&plan);
    traces_close(traces);
}

/* Themes, languages and transparency take turns. */
static Look next_look(Layout layout) {
    return (Look){(ThemeName)(films_checked % THEME_COUNT), layout,
                  (Language)(films_checked / 2 % LANGUAGE_COUNT),
                  .transparent = (films_checked + films_checked / LAYOUT_COUNT) % 2};
}

TEST(every_method_in_every_layout) {
    for (int i = 0; i < count_methods() * LAYOUT_COUNT; i++) {
        const ExportRequest request = small_film(next_look((Layout)(i % LAYOUT_COUNT)), "2,end");
        check_search(&request, method_at(i / LAYOUT_COUNT));
    }
}

TEST(every_diagram) {
    for (int i = 0; method_at(i); i++) {
        const Method *method = method_at(i);
        const bool is_first = i == 0 || method_at(i - 1)->type != method->type;
        for (const Diagram *const *diagram = puzzle_view_of(method->type)->diagrams; *diagram;
             diagram++) {
            ExportRequest request =
                small_film(next_look(LAYOUT_FIGURE), (*diagram)->beats ? NULL : "2,end");
            request.diagram = (*diagram)->name;
            request.tween = 1;
            if ((*diagram)->method ? (*diagram)->method == method : is_first)
                check_search(&request, method);
        }
    }
}

TEST(a_lessons_cuts_between_slides) {
    static const char TEXT[] =
        "# Cuts\n\n"
        "## Words\n\nOnly words.\n\n"
        "## A key\n\n```quarterturn\nlock --at 2,3\n```\n\n"
        "## Dark\n\n```quarterturn\nclocks-lesson --at 2 --theme dark\n```\n\n"
        "## Asked\n\n```quarterturn\nclocks-lesson --at 7 --ask\n```\n\n"
        "## The end\n\nWords again.\n";
    Lesson lesson;
    Error error;
    assert_true(lesson_parse(TEXT, sizeof TEXT - 1, NULL, 0, &lesson, &error));
    for (int i = 0; i < 2; i++) {
        const ExportRequest request =
            small_film((Look){THEME_LIGHT, LAYOUT_FIGURE, .transparent = i}, NULL);
        ExportPlan plan;
        assert_true(export_plan_lesson(&request, &lesson, NULL, &plan, &error));
        assert_true(plan.segment_count >= 5);
        check_film(&plan);
    }
    lesson_free(&lesson);
}

static bool sum_png(void *sum, const Frame *frame, const Bytes *png, Error *error) {
    (void)frame;
    (void)error;
    *(uLong *)sum = crc32_z(*(uLong *)sum, png->at, png->size);
    return true;
}

static uLong sum_files(const ExportPlan *plan, int threads) {
    Error error;
    uLong sum = 0;
    set_frame_threads(threads);
    assert_true(run_png_frames(plan, sum_png, &sum, NULL, &error));
    assert_true(export_run(plan, NULL, &error));
    FILE *gif = fopen(gif_path.text, "rb");
    uint8_t block[4096];
    for (size_t got; (got = fread(block, 1, sizeof block, gif));)
        sum = crc32_z(sum, block, got);
    fclose(gif);
    return sum;
}

TEST(the_bytes_are_the_same_on_any_number_of_threads) {
    ExportRequest request = small_film((Look){.transparent = true}, "1,2,3,end");
    request.tween = 4;
    ExportPlan plan;
    const TracePair traces = plan_search(&request, method_at(0), &plan);
    const uLong on_one = sum_files(&plan, 1);
    for (int threads = 2; threads <= MAX_THREADS; threads *= 2)
        assert_int_equal(sum_files(&plan, threads), on_one);
    export_plan_free(&plan);
    traces_close(traces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_in_every_layout),
        cmocka_unit_test(every_diagram),
        cmocka_unit_test(a_lessons_cuts_between_slides),
        cmocka_unit_test(the_bytes_are_the_same_on_any_number_of_threads),
    };
    const char *scratch = getenv("TMPDIR");
    Path home = path_join(scratch ? scratch : "/tmp", "quarterturn-test-XXXXXX");
    if (!mkdtemp(home.text))
        return EXIT_FAILURE;
    gif_path = path_join(home.text, "film.gif");
    lone_canvas = canvas_open();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_close(lone_canvas);
    unlink(gif_path.text);
    rmdir(home.text);
    return failures;
}
