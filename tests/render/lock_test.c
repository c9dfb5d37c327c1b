/* What the scenes of a lock's search say and show. */
#include <stdio.h>

#include "tests/render/lock_pictures.h"

static const Method *const METHODS[] = {&METHOD_OFFSETS, &METHOD_PADDED, &METHOD_BITMASK};
static const Theme *const THEME = &THEMES[THEME_LIGHT];

static Trace *search_of(const char *example, const Method *method) {
    const Puzzle puzzle = puzzle_named(example);
    return searched(method, &puzzle);
}

static Scene scene_at(const Trace *trace, int64_t position) {
    return (Scene){.trace = trace, .position = position, .phase = 1, .look.theme = THEME_LIGHT};
}

static Rect draw_in(Room room, const Scene *scene, View *view) {
    const Rect area = enter(room, scene, view);
    view->presenter->draw_stage(view, area);
    return area;
}

TEST(the_sentences_are_these) {
    static const struct {
        const Method *method;
        int position;
        Language language;
        const char *what, *why;
    } CASES[] = {
        {&METHOD_OFFSETS, 294, LANGUAGE_EN, "A key bump fills the hole at (1, 2).",
         "key[0][1] = 1 lies on lock[1+0][1+1] = 0. They differ, so the cell fits."},
        {&METHOD_OFFSETS, 293, LANGUAGE_KO, "(1, 1)에 있는 자물쇠의 돌기는 열쇠의 홈과 맞물립니다.",
         "key[0][0] = 0이 lock[1+0][1+0] = 1 위에 놓입니다. 값이 서로 다르므로 맞는 칸입니다."},
        {&METHOD_OFFSETS, 4, LANGUAGE_EN, "Try the key at 90° (−2, −2).",
         "A quarter turn sends (r, c) to (c, M−1−r): what was at the key's (2, 1) is now at its "
         "(1, 0)."},
        {&METHOD_OFFSETS, 6, LANGUAGE_KO, "배치 90° (−2, −2) 실패: (1, 2)의 홈이 남습니다.",
         "부딪친 곳은 없지만 홈을 하나도 채우지 못했습니다. 열쇠가 덮지 않은 홈까지 모두 채워야 "
         "합니다."},
        {&METHOD_OFFSETS, 297, LANGUAGE_EN, "The key opens the lock at 90° (1, 1).",
         "Every hole is filled (2 of 2), and no bumps meet. The answer is true, so the search "
         "stops at attempt 74."},
        {&METHOD_PADDED, 2, LANGUAGE_EN, "Add a bump to (−2, −3): 0 + 1 = 1.",
         "key[1][0] landed on board[3−2][3−3], in the margin, which only takes the overhang and is "
         "never checked."},
        {&METHOD_BITMASK, 5, LANGUAGE_EN, "Row 1: bumps 100 ≠ holes 001.",
         "With key[1] shifted to col 0, there is a key bump but no hole in col 0: bump on bump."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trace *trace = search_of("lock", CASES[i].method);
        Scene scene = scene_at(trace, CASES[i].position);
        scene.look.language = CASES[i].language;
        const Narration told = scene_narration(&scene);
        assert_says(told.what, CASES[i].what);
        assert_says(told.why, CASES[i].why);
        trace_close(trace);
    }
}

TEST(the_counter_gives_the_size_of_the_search_and_not_its_result) {
    /* Four turns at each of 5×5, 7×7 and 2×2 offsets. */
    static const char *const SIZES[] = {"0 of at most 100", "0 of at most 196", "0 of at most 16"};
    for (int i = 0; i < COUNT_OF(METHODS); i++) {
        Trace *trace = search_of("lock", METHODS[i]);
        const Scene scene = scene_at(trace, 0);
        View view;
        draw_in(ROOMS[0], &scene, &view);
        find_text(&picture, SIZES[i]);
        trace_close(trace);
    }
}

static const Shape *peg_on(int row, int col) {
    const Rect cell = lattice_cell(hotspot_of(HOT_PIECE)->lattice, row, col);
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_DISC && has_color(shape, THEME->key_bump) &&
            rect_encloses(cell, shape->rect))
            return shape;
    }
    fail_msg("no peg on (%d, %d)", row, col);
    return NULL;
}

static Phrase digits_on(int row, int col, Color ink) {
    const Rect cell = lattice_cell(hotspot_of(HOT_PIECE)->lattice, row, col);
    Phrase digits = {""};
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_TEXT && has_color(shape, ink) && rect_encloses(cell, shape->rect))
            phrase_append(&digits, &picture.letters.items[shape->text]);
    }
    return digits;
}

TEST(a_cell_under_the_key_has_both_digits) {
    Trace *trace = search_of("lock", &METHOD_OFFSETS);
    Scene scene = scene_at(trace, 293);
    scene.look.layout = LAYOUT_FIGURE;
    scene.look.digits = true;
    scene_compose(&picture, &scene, 720, 405);
    assert_string_equal(digits_on(1, 0, THEME->on_lock_bump).text, "1");
    assert_string_equal(digits_on(1, 1, THEME->on_lock_bump).text, "1");
    assert_string_equal(digits_on(1, 1, THEME->key).text, "0");
    assert_string_equal(digits_on(1, 2, THEME->on_lock_bump).text, "0");
    assert_string_equal(digits_on(1, 2, THEME->on_hole).text, "1");
    trace_close(trace);
}

TEST(a_peg_is_a_ring_until_it_is_checked) {
    Trace *trace = search_of("lock", &METHOD_OFFSETS);
    for (int position = 292; position <= 297; position++) {
        const Scene scene = scene_at(trace, position);
        View view;
        draw_in(ROOMS[0], &scene, &view);
        assert_int_equal(peg_on(1, 2)->stroke == 0, position >= 294);
        assert_int_equal(peg_on(2, 1)->stroke == 0, position >= 295);
        assert_true(peg_on(3, 1)->stroke == 0);
        find_text(&picture, position < 294 ? "0 of 2" : position < 295 ? "1 of 2" : "2 of 2");
    }
    trace_close(trace);
}

/* Whether a number in that ink lines up with a cell, above or below it or else to one side. */
static bool is_numbered(Rect cell, int number, Color ink, bool is_column) {
    const Point middle = rect_centre(cell);
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        const Point at = rect_centre(shape->rect);
        if (shape->kind == SHAPE_TEXT && has_color(shape, ink) &&
            fabs(is_column ? at.x - middle.x : at.y - middle.y) < 0.01 &&
            strcmp(&picture.letters.items[shape->text], figure(number).text) == 0)
            return true;
    }
    return false;
}

static void assert_numbered(Lattice lattice, Cell corner, int size, Color ink) {
    for (int i = 0; i < size; i++) {
        const Rect cell = lattice_cell(lattice, corner.row + i, corner.col + i);
        if (!is_numbered(cell, i, ink, true) || !is_numbered(cell, i, ink, false))
            fail_msg("%d of %d has no number", i, size);
    }
}

/* Every "(row, col)" of the caption, the placement's included. */
static void assert_named_cells_in_view(const View *view, Rect area) {
    const Lattice lattice = hotspot_of(HOT_PIECE)->lattice;
    const Phrase what = unstyled(scene_narration(view->scene).what.text);
    Phrase plain = {""};
    for (const char *at = what.text; *at; at++) {
        const bool is_minus = strncmp(at, "−", strlen("−")) == 0;
        phrase_append(&plain, is_minus ? "-" : (char[]){*at, '\0'});
        at += is_minus ? strlen("−") - 1 : 0;
    }
    Cell cell;
    for (const char *at = plain.text; (at = strchr(at, '(')); at++) {
        assert_int_equal(sscanf(at, "(%d, %d)", &cell.row, &cell.col), 2);
        assert_true(rect_encloses(area, lattice_cell(lattice, cell.row, cell.col)));
    }
}

static void check_stage(Room room, const Scene *scene) {
    const Puzzle *puzzle = &scene->trace->puzzle;
    const int largest = max_int(puzzle->key.size, puzzle->board.size);
    View view;
    const Rect area = draw_in(room, scene, &view);
    const bool has_full_size = largest <= (room.width >= 900 ? 8 : room.height >= 400 ? 4 : 0);
    assert_flawless(&view, area, has_full_size ? room.text_size : 0, "the stage");

    const Hotspot key = *hotspot_of(HOT_PIECE);
    const int size = puzzle->board.size;
    assert_true(rect_encloses(area, lattice_span(key.lattice, 0, 0, size, size)));
    assert_near(key.rect.w, puzzle->key.size * key.lattice.cell, 0.01); /* so none is cut off */
    assert_near(key.rect.h, key.rect.w, 0.01);
    if (scene->phase < 1)
        return;
    assert_named_cells_in_view(&view, area);
    if (largest > 20)
        return;
    assert_numbered(key.lattice, (Cell){0, 0}, size, THEME->muted);
    const Point inside = {key.rect.x + key.lattice.cell / 2, key.rect.y + key.lattice.cell / 2};
    assert_numbered(key.lattice, hotspot_cell(&key, inside), puzzle->key.size, THEME->key);
}

TEST(every_step_is_whole_numbered_and_legible_in_any_room) {
    static const int LARGEST[] = {3, 8, 8, 20, 64};
    Rng rng = {5};
    for (int round = 0; round < 150; round++) {
        const int most = LARGEST[round % COUNT_OF(LARGEST)];
        const Puzzle puzzle = round < 15 ? puzzle_of_size(&rng, &PUZZLE_LOCK, most, most)
                                         : any_puzzle(&rng, &PUZZLE_LOCK, most);
        Trace *trace = searched(METHODS[round % COUNT_OF(METHODS)], &puzzle);
        const int64_t steps = trace_extent(trace).steps;
        for (int i = 0; i < 30; i++) {
            const int64_t anywhere = (int64_t)(rng_next(&rng) % (uint64_t)(steps + 1));
            Scene scene = scene_at(trace, i < 5 ? min_int64(i, steps) : i == 5 ? steps : anywhere);
            scene.grain = (Grain)rng_below(&rng, GRAIN_COUNT);
            scene.phase = rng_below(&rng, 4) ? 1 : rng_below(&rng, 10) / 10.0;
            scene.look.language = (Language)rng_below(&rng, LANGUAGE_COUNT);
            scene.look.digits = rng_below(&rng, 3) == 0;
            scene.look.fits = rng_below(&rng, 3) == 0;
            check_stage(ROOMS[rng_below(&rng, COUNT_OF(ROOMS))], &scene);
        }
        trace_close(trace);
    }
}

TEST(a_turning_key_stays_inside_its_own_square) {
    Trace *trace = search_of("lock", &METHOD_OFFSETS);
    Scene scene = scene_at(trace, 4);
    scene.phase = 0.5;
    View view;
    draw_in(ROOMS[4], &scene, &view);
    int turning = 0;
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->angle == 0.5 && has_color(shape, THEME->key_plate) && ++turning)
            assert_near(shape->rect.w * sqrt(2), hotspot_of(HOT_PIECE)->rect.w, 0.01);
    }
    assert_int_equal(turning, 1);
    trace_close(trace);
}

TEST(a_fitted_look_frames_the_cells_in_use_and_a_bare_one_has_only_numbers) {
    Trace *trace = search_of("lock", &METHOD_OFFSETS);
    Scene scene = scene_at(trace, 294);
    scene.look.fits = true;
    View view;
    const Room bare = {400, 400, 19, DETAIL_BARE};
    draw_in(bare, &scene, &view);
    const Box reach = view.puzzle->reach(&view);
    assert_memory_equal(&reach, (&(Box){0, 0, 3, 3}), sizeof reach);
    const double four_cells = 4 * hotspot_of(HOT_PIECE)->lattice.cell;
    assert_true(four_cells > 330);
    int texts = 0;
    for (int i = 0; i < picture.shapes.count; i++)
        texts += picture.shapes.items[i].kind == SHAPE_TEXT;
    assert_int_equal(texts, 4 * 3);

    scene.frame = (Box){-2, -2, 4, 4};
    draw_in(bare, &scene, &view);
    assert_near(7 * hotspot_of(HOT_PIECE)->lattice.cell, four_cells, 0.01);
    trace_close(trace);
}

static double cell_in_pixels(const Scene *scene) {
    scene_compose(&picture, scene, 1920, 1080);
    return hotspot_of(HOT_PIECE)->lattice.cell * picture.scale;
}

TEST(a_slide_is_filled_by_the_lock_and_smaller_text_leaves_it_more) {
    Trace *trace = search_of("lock", &METHOD_OFFSETS);
    Scene scene = scene_at(trace, 294);
    scene.look.layout = LAYOUT_FIGURE;
    const double cell = cell_in_pixels(&scene);
    assert_true(cell >= 155);
    for (int64_t attempt = 61; attempt <= 74; attempt++) { /* along the row of offsets */
        scene.position = trace_attempt_span(trace, attempt).first;
        assert_near(cell_in_pixels(&scene), cell, 0.01);
    }
    scene.look.text_scale = LEAST_TEXT_SCALE;
    assert_true(cell_in_pixels(&scene) > cell);
    trace_close(trace);
}

static int count_texts(const char *text) {
    int count = 0;
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        count +=
            shape->kind == SHAPE_TEXT && strcmp(&picture.letters.items[shape->text], text) == 0;
    }
    return count;
}

TEST(the_largest_lock_keeps_its_numbers_and_leaves_its_sums_to_the_loupe) {
    Trace *trace = search_of("lock-largest", &METHOD_PADDED);
    Scene scene = scene_at(trace, 1);
    scene.look.layout = LAYOUT_FIGURE;
    const double cell = cell_in_pixels(&scene);
    assert_true(find_text(&picture, "19").h * picture.scale >= 0.95 * cell);
    scene.position = trace_extent(trace).steps;
    scene_compose(&picture, &scene, 1920, 1080);
    assert_in_range(count_texts("1"), 4 + 15, 4 + 25); /* on four rulers, and in the loupe */
    scene.look.digits = true;
    scene_compose(&picture, &scene, 1920, 1080);
    assert_true(count_texts("1") >= 20 * 20);
    trace_close(trace);
}

TEST(a_small_key_on_a_huge_lock_has_no_tiny_numbers) {
    const Puzzle puzzle = puzzle_of_size(&(Rng){1}, METHOD_OFFSETS.type, 64, 5);
    Trace *trace = searched(&METHOD_OFFSETS, &puzzle);
    const Scene scene = scene_at(trace, 1);
    View view;
    const Rect area = draw_in(ROOMS[0], &scene, &view);
    assert_flawless(&view, area, 12, "the stage");
    trace_close(trace);
}

TEST(a_short_legend_has_the_failure_on_show) {
    Trace *trace = search_of("lock", &METHOD_OFFSETS);
    const Room low = {1200, 400, 19, DETAIL_STAGE};
    Scene scene = scene_at(trace, 3);
    View view;
    draw_in(low, &scene, &view);
    assert_true(picture_says(&picture, "clash") && !picture_says(&picture, "hole left open"));
    scene.position = 6;
    draw_in(low, &scene, &view);
    assert_true(picture_says(&picture, "hole left open") && !picture_says(&picture, "clash"));
    trace_close(trace);
}

TEST(the_bits_lie_under_the_locks_columns) {
    Trace *trace = search_of("lock", &METHOD_BITMASK);
    const Scene scene = scene_at(trace, 5);
    View view;
    draw_in(ROOMS[0], &scene, &view);
    const Lattice lattice = hotspot_of(HOT_PIECE)->lattice;
    const double lines[] = {rect_centre(find_text(&picture, "bumps")).y,
                            rect_centre(find_text(&picture, "holes")).y};
    char words[2][4] = {"???", "???"};
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        const Point at = rect_centre(shape->rect);
        for (int bit = 0; shape->kind == SHAPE_TEXT && bit < 6; bit++) {
            if (fabs(at.y - lines[bit / 3]) < 0.01 &&
                fabs(at.x - rect_centre(lattice_cell(lattice, 0, bit % 3)).x) < 0.01)
                words[bit / 3][bit % 3] = picture.letters.items[shape->text];
        }
    }
    assert_string_equal(words[0], "100");
    assert_string_equal(words[1], "001");
    trace_close(trace);
}

TEST(the_loupe_ends_on_a_hole) {
    Trace *trace = search_of("lock-largest", &METHOD_BITMASK);
    const Scene scene = scene_at(trace, trace_extent(trace).steps);
    View view;
    draw_in(ROOMS[0], &scene, &view);
    int first = 0;
    while (trace->puzzle.board.cells[first / 20][first % 20] != HOLE)
        first++;
    find_text(&picture, phrase_printf("Around (%d, %d)", first / 20, first % 20).text);
    trace_close(trace);
}

TEST(the_map_stays_in_its_area_from_the_smallest_lock_to_the_largest) {
    static const Room MAPS[] = {{340, 140, 14, DETAIL_PANELS},
                                {460, 300, 14, DETAIL_PANELS},
                                {320, 420, 14, DETAIL_PANELS}};
    static const int SIZES[] = {1, 3, 20, 64};
    Rng rng = {2};
    for (int i = 0; i < COUNT_OF(SIZES) * COUNT_OF(METHODS); i++) {
        const int size = SIZES[i / COUNT_OF(METHODS)];
        const Puzzle puzzle = puzzle_of_size(&rng, &PUZZLE_LOCK, size, size);
        Trace *trace = searched(METHODS[i % COUNT_OF(METHODS)], &puzzle);
        for (int j = 0; j < COUNT_OF(MAPS) * LANGUAGE_COUNT; j++) {
            Scene scene = scene_at(trace, trace_extent(trace).steps);
            scene.look.language = (Language)(j % LANGUAGE_COUNT);
            View view;
            const Rect area = enter(MAPS[j / LANGUAGE_COUNT], &scene, &view);
            view.presenter->draw_map(&view, area);
            assert_flawless(&view, area, view.text_size, "the map");
            assert_int_equal(picture.hotspots.count, ROTATIONS);
            find_text(&picture, j % LANGUAGE_COUNT == LANGUAGE_EN ? "opens" : "열림");
        }
        trace_close(trace);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sentences_are_these),
        cmocka_unit_test(the_counter_gives_the_size_of_the_search_and_not_its_result),
        cmocka_unit_test(a_cell_under_the_key_has_both_digits),
        cmocka_unit_test(a_peg_is_a_ring_until_it_is_checked),
        cmocka_unit_test(every_step_is_whole_numbered_and_legible_in_any_room),
        cmocka_unit_test(a_turning_key_stays_inside_its_own_square),
        cmocka_unit_test(a_fitted_look_frames_the_cells_in_use_and_a_bare_one_has_only_numbers),
        cmocka_unit_test(a_slide_is_filled_by_the_lock_and_smaller_text_leaves_it_more),
        cmocka_unit_test(the_largest_lock_keeps_its_numbers_and_leaves_its_sums_to_the_loupe),
        cmocka_unit_test(a_small_key_on_a_huge_lock_has_no_tiny_numbers),
        cmocka_unit_test(a_short_legend_has_the_failure_on_show),
        cmocka_unit_test(the_bits_lie_under_the_locks_columns),
        cmocka_unit_test(the_loupe_ends_on_a_hole),
        cmocka_unit_test(the_map_stays_in_its_area_from_the_smallest_lock_to_the_largest),
    };
    return cmocka_run_group_tests(tests, open_picture, close_picture);
}
