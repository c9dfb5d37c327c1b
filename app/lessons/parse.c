/* Markdown to slides, and then the check that each can be shown. */
#include <cmark-gfm.h>
#include <string.h>
#include <strings.h>

#include "app/lessons/block.h"
#include "app/lessons/lessons.h"
#include "app/lessons/prose.h"
#include "app/lessons/words.def"
#include "render/picture/typeface.h"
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
    Reader reader;
    Prose heading;
    Gatherer text;
    bool is_in_heading, has_heading;
    int title_line;
    int line; /* that an error is about */
    Error *error;
} Parser;

static Slide *latest_slide(const Parser *parser) {
    const int count = parser->lesson->slides.count;
    return count > 0 ? &parser->lesson->slides.items[count - 1] : NULL;
}

static bool end_text(Parser *parser, Slide *slide) {
    parser->line = slide->line;
    if (parser->text.prose.characters > MAX_TEXT_CHARACTERS)
        return refuse(parser->error, E_TEXT_TOO_LONG, MAX_TEXT_CHARACTERS);
    slide->body = gatherer_take(&parser->text);
    return true;
}

/* What comes before the first slide goes on a title slide. With no title, it is left to start the
 * first slide's text. */
static bool end_slide(Parser *parser) {
    Lesson *lesson = parser->lesson;
    if (latest_slide(parser))
        return end_text(parser, latest_slide(parser));
    if (!lesson->title)
        return true;
    Slide *slide = &lesson->title_slide;
    slide->line = parser->title_line;
    if (!end_text(parser, slide))
        return false;
    slide->heading = slide->body.count > 0 ? strdup(lesson->title) : NULL;
    return slide->heading || slide->body.count == 0 || give_up(parser->error, E_NO_MEMORY);
}

static bool end_heading(Parser *parser, cmark_node *node) {
    Lesson *lesson = parser->lesson;
    const bool is_title = cmark_node_get_heading_level(node) == 1 && !parser->has_heading;
    parser->has_heading = true;
    if (!is_title && !end_slide(parser))
        return false;
    parser->line = cmark_node_get_start_line(node);
    if (parser->heading.characters > MAX_HEADING_CHARACTERS)
        return refuse(parser->error, E_HEADING_TOO_LONG, MAX_HEADING_CHARACTERS);
    if (lesson->slides.count == MAX_SLIDES)
        return refuse(parser->error, E_TOO_MANY_SLIDES, MAX_SLIDES);
    if (!is_title && !list_push(&lesson->slides, (Slide){.line = parser->line}))
        return give_up(parser->error, E_NO_MEMORY);

    char **heading = is_title ? &lesson->title : &latest_slide(parser)->heading;
    parser->title_line = is_title ? parser->line : parser->title_line;
    free(*heading);
    *heading = prose_take(&parser->heading);
    parser->heading.characters = 0;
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
    parser->has_heading = true;
    lesson->slides.items->heading = strdup(lesson->title);
    return lesson->slides.items->heading || give_up(parser->error, E_NO_MEMORY);
}

static bool add_block(Parser *parser, cmark_node *node) {
    const char *words = cmark_node_get_literal(node);
    parser->line = cmark_node_get_start_line(node);
    if (parser->lesson->slides.count == 0 && !add_title_slide(parser))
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

static bool take_node(Parser *parser, cmark_node *node, bool is_entering) {
    const int lost_line = line_lost_in_html(node);
    if (lost_line) {
        parser->line = lost_line;
        return refuse(parser->error, E_LOST_IN_HTML, cmark_node_get_start_line(node));
    }
    if (is_entering)
        warn_of_lookalikes(parser->lesson, node);
    if (is_entering && is_block_node(node) && cmark_node_get_start_line(node) > 0)
        parser->reader.line = cmark_node_get_start_line(node);
    if (is_quarterturn_block(node))
        return add_block(parser, node);
    if (is_top_heading(node)) {
        parser->is_in_heading = is_entering;
        return is_entering || end_heading(parser, node);
    }
    if (parser->is_in_heading)
        prose_add(&parser->heading, node, is_entering);
    else
        gather(&parser->text, node, is_entering);
    return !parser->reader.lacks_memory || give_up(parser->error, E_NO_MEMORY);
}

/* A blog's post has its title there. A # outranks it. */
static void read_front_title(Parser *parser) {
    Buffer title = {0};
    parser->title_line = front_matter_value(parser->lesson->source, "title", &title);
    if (title.length > 0 && !strchr("|>", title.at[0]))
        parser->lesson->title = strdup(phrase_excerpt(title.at, MAX_HEADING_CHARACTERS).text);
    buffer_free(&title);
}

/* A syllable of Korean says about as much as three letters. */
static void choose_language(const Reader *reader) {
    Lesson *lesson = reader->lesson;
    lesson->language = LANGUAGE_KO;
    lesson->has_language = 3 * reader->hangul > reader->latin;
    Buffer name = {0};
    const int line = front_matter_value(lesson->source, "lang", &name);
    const Phrase code = phrase_word(buffer_text(&name), strcspn(buffer_text(&name), "-_"));
    Language language = 0;
    while (language < LANGUAGE_COUNT && strcasecmp(code.text, LANGUAGE_NAMES[language]) != 0)
        language++;
    if (language < LANGUAGE_COUNT) {
        lesson->language = language;
        lesson->has_language = true;
    } else if (line) {
        warn_at(lesson, line, W_LANGUAGE, phrase_excerpt(buffer_text(&name), LONGEST_QUOTE).text);
    }
    buffer_free(&name);
}

static bool read_slides(Parser *parser) {
    parser->reader = (Reader){parser->lesson, parser->path, .line = 1};
    parser->heading.reader = parser->text.prose.reader = &parser->reader;
    read_front_title(parser);
    cmark_node *document = markdown_parse(parser->lesson->source);
    keep_stars_of_products(document);
    cmark_iter *walk = cmark_iter_new(document);
    bool is_well = true;
    while (is_well && cmark_iter_next(walk) != CMARK_EVENT_DONE)
        is_well = take_node(parser, cmark_iter_get_node(walk),
                            cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER);
    /* A title with no ## after it is the only slide. */
    is_well =
        is_well &&
        (parser->lesson->slides.count > 0 || !parser->lesson->title || add_title_slide(parser)) &&
        end_slide(parser);
    choose_language(&parser->reader);
    body_free(gatherer_take(&parser->text));
    buffer_free(&parser->heading.text);
    cmark_iter_free(walk);
    cmark_node_free(document);
    typeface_close(parser->reader.typeface);
    return is_well && (!parser->reader.lacks_memory || give_up(parser->error, E_NO_MEMORY));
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
    if (lesson->slides.count == 0)
        return refuse(error, E_NOT_A_LESSON);
    if (!lesson->title)
        lesson->title = strdup(lesson->slides.items[0].heading);
    lesson_number_slides(lesson);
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
