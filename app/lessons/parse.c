/* Markdown to slides, and then the check that each can be shown. */
#include <cmark-gfm.h>
#include <string.h>

#include "app/lessons/block.h"
#include "app/lessons/lessons.h"
#include "app/lessons/markdown.h"
#include "app/lessons/words.def"
#include "solver/base/path.h"

enum {
    MAX_HEADING_CHARACTERS = 200,
    MAX_TEXT_CHARACTERS = 4000,
    MAX_LESSON_STEPS = 20000,
    MAX_MILLIONS_SEARCHED = 600
};

typedef struct {
    Lesson *lesson;
    const char *path;
    Prose heading, text;
    bool is_in_heading;
    int title_line;
    int line; /* that an error is about */
    Error *error;
} Parser;

static Slide *latest_slide(const Parser *parser) {
    const int count = parser->lesson->slides.count;
    return count > 0 ? &parser->lesson->slides.items[count - 1] : NULL;
}

/* What comes before the first slide is left to start that slide's text. */
static bool end_slide(Parser *parser) {
    Slide *slide = latest_slide(parser);
    if (!slide)
        return true;
    parser->line = slide->line;
    if (parser->text.characters > MAX_TEXT_CHARACTERS)
        return refuse(parser->error, E_TEXT_TOO_LONG, MAX_TEXT_CHARACTERS);
    if (parser->text.bytes.count == 0)
        return true;
    slide->text = prose_take(&parser->text);
    return slide->text || give_up(parser->error, E_NO_MEMORY);
}

static bool end_heading(Parser *parser, cmark_node *node) {
    Lesson *lesson = parser->lesson;
    if (!end_slide(parser))
        return false;
    parser->line = cmark_node_get_start_line(node);
    if (parser->heading.characters > MAX_HEADING_CHARACTERS)
        return refuse(parser->error, E_HEADING_TOO_LONG, MAX_HEADING_CHARACTERS);
    if (lesson->slides.count == MAX_SLIDES)
        return refuse(parser->error, E_TOO_MANY_SLIDES, MAX_SLIDES);

    char **heading = &lesson->title;
    if (cmark_node_get_heading_level(node) > 1 || lesson->title || latest_slide(parser)) {
        if (!list_push(&lesson->slides, (Slide){.line = parser->line}))
            return give_up(parser->error, E_NO_MEMORY);
        heading = &latest_slide(parser)->heading;
    } else {
        parser->title_line = parser->line;
    }
    *heading = prose_take(&parser->heading);
    return *heading || give_up(parser->error, E_NO_MEMORY);
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* A block before the first ## makes a slide of the title. */
static bool add_title_slide(Parser *parser) {
    Lesson *lesson = parser->lesson;
    if (!lesson->title)
        return refuse(parser->error, E_BLOCK_BEFORE_SLIDE);
    if (!list_push(&lesson->slides, (Slide){.line = parser->title_line}))
        return give_up(parser->error, E_NO_MEMORY);
    lesson->slides.items->heading = strdup(lesson->title);
    return lesson->slides.items->heading || give_up(parser->error, E_NO_MEMORY);
}

static bool add_block(Parser *parser, cmark_node *node) {
    const char *words = cmark_node_get_literal(node);
    parser->line = cmark_node_get_start_line(node);
    if (!latest_slide(parser) && !add_title_slide(parser))
        return false;
    Slide *slide = latest_slide(parser);
    const char *info = cmark_node_get_fence_info(node);
    const char *strays = info + strcspn(info, " \t");
    if (*strays)
        return refuse(parser->error, E_WORDS_ON_FENCE, quote_path(strays + 1).text);
    if (slide->block)
        return refuse(parser->error, E_SECOND_BLOCK, slide->first_block_line);
    if (strstr(words, "\n## ") || strstr(words, "\n```"))
        return refuse(parser->error, E_OPEN_FENCE);
    slide->first_block_line = parser->line;
    slide->last_block_line =
        min_int(parser->line + count_lines(words) + 1, cmark_node_get_end_line(node));
    parser->line += words[0] != '\0';
    slide->block = calloc(1, sizeof *slide->block);
    return slide->block ? block_parse(words, parser->path, slide->block, parser->error)
                        : give_up(parser->error, E_NO_MEMORY);
}

/* A list's item that holds only the block would be a bullet with nothing after it. */
static bool holds_only_block(cmark_node *node) {
    cmark_node *child = cmark_node_first_child(node);
    return cmark_node_get_type(node) == CMARK_NODE_ITEM && child && is_quarterturn_block(child) &&
           !cmark_node_next(child);
}

/* What other tools would take for a slide or a block, and what makes a slide by accident. */
static void warn_of_lookalikes(Lesson *lesson, cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    const int line = cmark_node_get_start_line(node);
    cmark_node *next = cmark_node_next(node);
    if (is_misspelt_block(node))
        warn_at(lesson, line, W_MISSPELT_BLOCK,
                phrase_excerpt(cmark_node_get_fence_info(node), 30).text);
    if (type == CMARK_NODE_THEMATIC_BREAK && next && !is_top_heading(next))
        warn_at(lesson, line, line == 1 ? W_OPEN_FRONT_MATTER : W_RULE);
    if (type == CMARK_NODE_TEXT && starts_with(cmark_node_get_literal(node), "##") &&
        cmark_node_get_start_column(node) == 1)
        warn_at(lesson, line, W_HEADING_WITHOUT_SPACE);
    if (!is_top_heading(node) || cmark_node_get_heading_level(node) == 1 ||
        !strstr(lesson->source, "## "))
        return;
    const char *text = lesson->source;
    for (int i = 1; i < line; i++)
        text = line_after(text);
    if (!starts_with(text + strspn(text, " "), "##"))
        warn_at(lesson, line, W_UNDERLINED);
}

static bool note_picture(Parser *parser, cmark_node *node) {
    char *file = strdup(path_of_picture(parser->path, cmark_node_get_url(node)).text);
    if (file && list_push(&parser->lesson->picture_files, file))
        return true;
    free(file);
    return give_up(parser->error, E_NO_MEMORY);
}

static bool take_node(Parser *parser, cmark_node *node, bool is_entering) {
    const int lost_line = line_lost_in_html(node);
    if (lost_line) {
        parser->line = lost_line;
        return refuse(parser->error, E_LOST_IN_HTML, cmark_node_get_start_line(node));
    }
    if (is_entering)
        warn_of_lookalikes(parser->lesson, node);
    if (is_entering && parser->path && cmark_node_get_type(node) == CMARK_NODE_IMAGE &&
        !note_picture(parser, node))
        return false;
    if (is_quarterturn_block(node))
        return add_block(parser, node);
    if (is_top_heading(node)) {
        parser->is_in_heading = is_entering;
        return is_entering || end_heading(parser, node);
    }
    if (!holds_only_block(node))
        prose_add(parser->is_in_heading ? &parser->heading : &parser->text, node, is_entering);
    return true;
}

static bool read_slides(Parser *parser) {
    cmark_node *document = markdown_parse(parser->lesson->source);
    cmark_iter *walk = cmark_iter_new(document);
    bool is_well = true;
    while (is_well && cmark_iter_next(walk) != CMARK_EVENT_DONE)
        is_well = take_node(parser, cmark_iter_get_node(walk),
                            cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER);
    is_well = is_well && end_slide(parser);
    cmark_iter_free(walk);
    cmark_node_free(document);
    free(parser->heading.bytes.items);
    free(parser->text.bytes.items);
    return is_well;
}

/* A Survey knows how much it has to go through as soon as it is begun. */
static bool add_weight(Trace *trace, int64_t *weight, Error *error) {
    if (!trace)
        return true;
    if (!trace_resume(trace, 0, NULL, error))
        return false;
    *weight += trace_extent(trace).attempts + trace->survey.solution_count +
               (trace->run ? trace_extent(trace).steps : 0);
    return *weight <= MAX_MILLIONS_SEARCHED * INT64_C(1000000) ||
           refuse(error, E_LESSON_TOO_HEAVY, MAX_MILLIONS_SEARCHED);
}

static bool weigh_slide(const Slide *slide, OpenSlide *open, int64_t *weight, Error *error) {
    return slide_open(slide, open, error) && add_weight(open->traces.trace, weight, error) &&
           add_weight(open->traces.rival, weight, error);
}

static bool try_slide(const Slide *slide, OpenSlide *open, int64_t *steps, Error *error) {
    if (!slide_open(slide, open, error) ||
        !slide_make_sequence(slide, &(Look){0}, NULL, open, error))
        return false;
    *steps += open->sequence.selection.count;
    return *steps <= MAX_LESSON_STEPS || refuse(error, E_LESSON_TOO_LONG, MAX_LESSON_STEPS);
}

static bool check_slides(Parser *parser,
                         bool (*check)(const Slide *, OpenSlide *, int64_t *sum, Error *)) {
    int64_t sum = 0;
    bool is_well = true;
    for (int i = 0; is_well && i < parser->lesson->slides.count; i++) {
        const Slide *slide = &parser->lesson->slides.items[i];
        parser->line = slide->block ? slide->first_block_line + 1 : slide->line;
        OpenSlide open;
        is_well = check(slide, &open, &sum, parser->error);
        slide_close(&open);
    }
    return is_well;
}

static void name_the_line(const char *path, int line, Error *error) {
    const Phrase name = phrase_excerpt(path ? path : "", 100);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Phrase *message = &error->message[language];
        *message = phrase_fill(
            language, NUMBERS_PLAIN,
            BLANKS(path ? E_AT_LINE_OF_FILE : E_AT_LINE, line, message->text, name.text));
    }
}

/* A lesson with no title takes its first slide's heading. */
static bool complete(Lesson *lesson, Error *error) {
    bool has_block = false;
    for (int i = 0; i < lesson->slides.count; i++)
        has_block |= lesson->slides.items[i].block != NULL;
    if (!has_block)
        return refuse(error, E_NOT_A_LESSON);
    if (!lesson->title)
        lesson->title = strdup(lesson->slides.items[0].heading);
    return lesson->title || give_up(error, E_NO_MEMORY);
}

static bool read_lesson(const char *path, bool mends, Lesson *lesson, Error *error) {
    if (!mend_source(lesson, mends))
        return give_up(error, E_NO_MEMORY);
    Parser parser = {lesson, path, .error = error};
    if (!read_slides(&parser) || !check_slides(&parser, weigh_slide) ||
        !check_slides(&parser, try_slide)) {
        name_the_line(path, parser.line, error);
        return false;
    }
    for (int i = 0; i < lesson->warnings.count; i++) {
        Warning *warning = &lesson->warnings.items[i];
        if (i == MAX_WARNINGS)
            refuse(&warning->what, W_MORE_WARNINGS);
        name_the_line(path, warning->line, &warning->what);
    }
    return complete(lesson, error);
}

bool lesson_parse(const char *bytes, size_t size, const char *path, Language language, Lesson *out,
                  Error *error) {
    *out = (Lesson){.source = markdown_source(bytes, size, error)};
    bool is_read = out->source && read_lesson(path, true, out, error);
    /* What an open fence or comment had hidden may be unfinished, and then stays hidden. */
    if (!is_read && out->warnings.count > 0) {
        Error unused;
        lesson_free(out);
        out->source = markdown_source(bytes, size, error);
        is_read = out->source && read_lesson(path, false, out, &unused);
    }
    if (!is_read)
        lesson_free(out);
    /* The locale has no say in a block that names no language. */
    for (int i = 0; i < out->slides.count; i++) {
        Block *block = out->slides.items[i].block;
        if (block && !block->sets_language)
            block->look.language = language;
    }
    return is_read;
}
