/* Each field ends with a bar. A text starts with "=" unless it is absent, and has %XX for each byte
 * that is not safe. */
#include "render/lesson/lesson.h"

#include <string.h>

#include "render/lesson/words.def"
#include "render/picture/styled.h"
#include "solver/base/buffer.h"
#include "solver/base/path.h"
#include "solver/input/reader.h"
#include "solver/run/run.h"

static void put_text(Buffer *out, const char *text) {
    if (text)
        buffer_add_char(out, '=');
    for (const char *at = text; at && *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        buffer_printf(out, byte < ' ' || strchr("|%<>&\"'\\\x7F", byte) ? "%%%02X" : "%c", byte);
    }
    buffer_add_char(out, '|');
}

static void put_number(Buffer *out, double number) {
    buffer_printf(out, "%.17g|", number);
}

static void put_look(Buffer *out, const Look *look) {
    put_number(out, look->theme);
    put_number(out, look->layout);
    put_number(out, look->language);
    put_number(out, look->code);
    put_number(out, look->digits);
    put_number(out, look->transparent);
    put_number(out, look->text_scale);
    put_text(out, look->title);
}

/* The run of the last block that has one, before that slide; or NULL. */
static const Run *earlier_run(const Lesson *lesson, int slide) {
    while (--slide >= 0) {
        const Block *block = lesson->slides.items[slide].block;
        if (block && block->saved.run)
            return block->saved.run;
    }
    return NULL;
}

/* A run is large, so one that goes on from an earlier slide is not packed again. */
static bool put_block(Buffer *out, const Block *block, const Run *earlier) {
    const Run *run = block->saved.run;
    const bool goes_on = run && earlier && strcmp(run->file, earlier->file) == 0;
    char *json = block->example || goes_on ? NULL : saved_to_json(&block->saved);
    const bool has_puzzle = block->example || goes_on || json;
    put_text(out, block->example ? block->example->name : NULL);
    put_text(out, json);
    free(json);
    put_text(out, block->method->name);
    put_text(out, block->rival ? block->rival->name : NULL);
    put_text(out, block->diagram ? block->diagram->name : NULL);
    put_text(out, block->steps.at);
    put_text(out, block->steps.from);
    put_text(out, block->steps.to);
    put_number(out, block->steps.grain);
    put_number(out, block->steps.is_range);
    put_look(out, &block->look);
    put_number(out, block->sets_theme);
    put_number(out, block->sets_language);
    put_number(out, block->sets_layout);
    put_number(out, block->asks);
    put_number(out, block->hold);
    return has_puzzle;
}

static void put_part(Buffer *out, const Part *part) {
    put_number(out, part->kind);
    put_number(out, part->depth);
    put_number(out, part->is_quoted);
    put_number(out, part->is_right);
    put_number(out, part->stage);
    put_text(out, part->text);
    if (part->kind == PART_TABLE)
        put_text(out, part->alignments);
    if (part->kind == PART_PICTURE)
        put_number(out, part->image->number);
}

static void put_slide(Buffer *out, const Lesson *lesson, int index) {
    const Slide *slide = lesson_slide(lesson, index);
    put_text(out, slide->heading);
    put_number(out, slide->body.count);
    for (int i = 0; i < slide->body.count; i++)
        put_part(out, &slide->body.items[i]);
    put_number(out, slide->block != NULL);
    out->ran_out |= slide->block && !put_block(out, slide->block, earlier_run(lesson, index));
}

char *lesson_pack(const Lesson *lesson) {
    Buffer *out = &(Buffer){0};
    put_text(out, lesson->title);
    put_number(out, lesson->images.count);
    for (int i = 0; i < lesson->images.count; i++) {
        put_number(out, lesson->images.items[i]->width);
        put_number(out, lesson->images.items[i]->height);
    }
    put_number(out, lesson->slides.count);
    for (int i = TITLE_SLIDE; i < lesson->slides.count; i++)
        put_slide(out, lesson, i);
    return buffer_finish(out);
}

/* After a fault, whatever is taken is still in range, and all is thrown away at the end. */
typedef struct {
    char *rest; /* of a copy, which is cut up and decoded in place */
    bool is_well;
    const Run *run; /* the latest, which its block holds */
} Unpacker;

static char *take_field(Unpacker *unpacker) {
    char *field = unpacker->rest;
    unpacker->rest += strcspn(field, "|");
    if (*unpacker->rest)
        *unpacker->rest++ = '\0';
    else
        unpacker->is_well = false;
    return field;
}

static double take_number(Unpacker *unpacker, double low, double high) {
    const char *field = take_field(unpacker);
    char *end = NULL;
    const double number = strtod(field, &end);
    unpacker->is_well &= end != field && !*end && number >= low && number <= high;
    return unpacker->is_well ? number : low;
}

static unsigned take_index(Unpacker *unpacker, int count) {
    return (unsigned)take_number(unpacker, 0, count - 1);
}

static bool take_flag(Unpacker *unpacker) {
    return take_index(unpacker, 2);
}

/* It lasts as long as the copy. NULL if it is absent. */
static const char *take_text(Unpacker *unpacker) {
    char *text = take_field(unpacker);
    if (*text != '=') {
        unpacker->is_well &= !*text;
        return NULL;
    }
    percent_decode(text + 1);
    return text + 1;
}

static char *take_copy(Unpacker *unpacker) {
    const char *text = take_text(unpacker);
    char *copy = text ? strdup(text) : NULL;
    unpacker->is_well &= copy || !text;
    return copy;
}

static char *take_styled(Unpacker *unpacker) {
    char *text = take_copy(unpacker);
    for (const char *at = text; at && *at; at++)
        unpacker->is_well &=
            (unsigned char)*at >= ' ' || *at == '\n' || *at == '\t' || is_style_mark(*at);
    return text;
}

static void take_look(Unpacker *unpacker, Look *look) {
    look->theme = take_index(unpacker, THEME_COUNT);
    look->layout = take_index(unpacker, LAYOUT_COUNT);
    look->language = take_index(unpacker, LANGUAGE_COUNT);
    look->code = take_index(unpacker, CODE_LANGUAGE_COUNT);
    look->digits = take_flag(unpacker);
    look->transparent = take_flag(unpacker);
    look->text_scale = take_number(unpacker, 0, MOST_TEXT_SCALE);
    unpacker->is_well &= look->text_scale == 0 || look->text_scale >= LEAST_TEXT_SCALE;
    look->title = take_copy(unpacker);
}

static bool take_puzzle(Unpacker *unpacker, Block *block, Error *error) {
    const char *example = take_text(unpacker);
    const char *json = take_text(unpacker);
    if (!example && json && !is_run_file(json, strlen(json)))
        return read_first_puzzle(json, &block->saved, error);
    if (!example) {
        unpacker->run = json ? run_read(json, strlen(json), error) : run_hold(unpacker->run);
        if (unpacker->run)
            block->saved = unpacker->run->saved;
        return unpacker->run;
    }
    block->example = example_find(example, error);
    return block->example && example_puzzle(block->example, &block->saved.puzzle, error);
}

static bool take_search(Unpacker *unpacker, Block *block, Error *error) {
    const Puzzle *puzzle = &block->saved.puzzle;
    block->method = method_of_saved(take_text(unpacker), &block->saved, error);
    const char *rival = take_text(unpacker);
    const char *diagram = take_text(unpacker);
    block->rival = rival ? method_choose(rival, puzzle, error) : NULL;
    block->diagram = diagram ? diagram_find(puzzle->type, diagram, error) : NULL;
    if (!block->method || (block->method->run && (rival || diagram)) ||
        (rival && (!block->rival || block->rival == block->method)))
        return false;
    return !diagram || (block->diagram && !rival &&
                        (!block->diagram->method || block->diagram->method == block->method));
}

static bool take_block(Unpacker *unpacker, Block *block, Error *error) {
    enum { LONGEST_HOLD = 60 };
    if (!take_puzzle(unpacker, block, error) || !take_search(unpacker, block, error))
        return false;
    block->steps.at = take_copy(unpacker);
    block->steps.from = take_copy(unpacker);
    block->steps.to = take_copy(unpacker);
    block->steps.grain = take_index(unpacker, GRAIN_COUNT);
    block->steps.is_range = take_flag(unpacker);
    take_look(unpacker, &block->look);
    block->sets_theme = take_flag(unpacker);
    block->sets_language = take_flag(unpacker);
    block->sets_layout = take_flag(unpacker);
    block->asks = take_flag(unpacker);
    block->hold = take_number(unpacker, -LONGEST_HOLD, LONGEST_HOLD);
    return true;
}

static bool take_part(Unpacker *unpacker, const Lesson *lesson, Part *part) {
    part->kind = take_index(unpacker, PART_KIND_COUNT);
    part->depth = (int)take_number(unpacker, 0, DEEPEST_LIST);
    part->is_quoted = take_flag(unpacker);
    part->is_right = take_flag(unpacker);
    part->stage = (int)take_number(unpacker, 0, MAX_LESSON_BYTES);
    part->text = take_styled(unpacker);
    if (part->kind == PART_TABLE)
        part->alignments = take_copy(unpacker);
    if (part->kind == PART_PICTURE) {
        const unsigned number = take_index(unpacker, lesson->images.count);
        part->image = unpacker->is_well ? lesson->images.items[number] : NULL;
    }
    return unpacker->is_well && part->text &&
           (part->kind != PART_TABLE || (part->alignments && part->alignments[0]));
}

static bool take_slide(Unpacker *unpacker, const Lesson *lesson, Slide *slide, Error *error) {
    slide->heading = take_styled(unpacker);
    const int count = (int)take_number(unpacker, 0, MAX_LESSON_BYTES);
    for (int i = 0; i < count; i++) {
        if (!list_push(&slide->body, (Part){0}) ||
            !take_part(unpacker, lesson, &slide->body.items[i]))
            return false;
    }
    if (take_flag(unpacker)) {
        slide->block = calloc(1, sizeof *slide->block);
        if (!slide->block || !take_block(unpacker, slide->block, error))
            return false;
    }
    return (slide->heading || slide == &lesson->title_slide) && unpacker->is_well;
}

/* The page holds the pictures themselves, and knows each by its number. */
static bool take_images(Unpacker *unpacker, Lesson *lesson) {
    const int count = (int)take_number(unpacker, 0, MAX_PICTURES);
    for (int i = 0; i < count; i++) {
        Image *image = calloc(1, sizeof *image);
        if (!image || !lesson_keep_image(lesson, image)) {
            free(image);
            return false;
        }
        image->checksum = (uint32_t)i;
        image->width = (int)take_number(unpacker, 1, INT16_MAX);
        image->height = (int)take_number(unpacker, 1, INT16_MAX);
    }
    return true;
}

bool lesson_unpack(const char *text, Lesson *out, Error *error) {
    *out = (Lesson){0};
    char *copy = strdup(text);
    if (!copy)
        return give_up(error, E_NO_MEMORY);
    Unpacker unpacker = {copy, .is_well = true};
    out->title = take_styled(&unpacker);
    bool is_well = out->title && take_images(&unpacker, out);
    const int count = (int)take_number(&unpacker, 1, MAX_SLIDES);
    is_well = is_well && take_slide(&unpacker, out, &out->title_slide, error);
    for (int i = 0; is_well && i < count; i++)
        is_well = list_push(&out->slides, (Slide){0}) &&
                  take_slide(&unpacker, out, &out->slides.items[i], error);
    is_well &= !*unpacker.rest;
    lesson_number_slides(out);
    free(copy);
    if (!is_well)
        lesson_free(out);
    return is_well || refuse(error, E_DAMAGED_PACK);
}
