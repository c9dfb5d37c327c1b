/* A lesson's Markdown, made fit for a blog. render/export then puts pictures in place of its
 * blocks.
 */
#include "app/export/export.h"

#include <ctype.h>
#include <string.h>

#include "app/export/words.def"
#include "app/lessons/markdown.h"
#include "render/export/manifest.h"

typedef struct {
    const Lesson *lesson;
    const char *path;
    Language language;
    bool *is_tag, *is_address;
    Buffer text;
    int added_lines;
} Post;

static bool is_in_tag(const char *source, const char *at) {
    if (at == source || at[-1] != '<' || known_tag(at - 1, &(size_t){0}) != TAG_OTHER)
        return false;
    const size_t length = strcspn(at, "<> \t\n");
    const bool is_email = strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789._+-@") == length &&
                          memchr(at, '@', length);
    if (is_safe_link(at) || is_email)
        return at[length] != '>';
    return *at && (isalpha((unsigned char)*at) || strchr("/!?", *at));
}

/* It follows the "](" of a link or a picture, or the "]:" of a definition. */
static bool may_be_address(const char *source, const char *at) {
    if (!*at || isspace((unsigned char)*at) || *at == '<')
        return false;
    at -= at > source && at[-1] == '<';
    while (at > source && isspace((unsigned char)at[-1]))
        at--;
    return at - source >= 2 && (starts_with(at - 2, "](") || starts_with(at - 2, "]:"));
}

static const char *end_of_address(const char *at) {
    if (at[-1] == '<')
        return at + strcspn(at, ">\n");
    for (int depth = 0; *at && !isspace((unsigned char)*at) && (*at != ')' || depth > 0); at++)
        depth += (*at == '(') - (*at == ')');
    return at;
}

/* A picture gets its copy's name. An address within the blog stays, and one that might run
 * something goes. Returns where the address ends. */
static const char *add_address(Post *post, const char *start) {
    const char *end = end_of_address(start);
    char *address = strndup(start, (size_t)(end - start));
    const Image *image =
        address ? lesson_image_at(post->lesson, path_of_picture(post->path, address).text) : NULL;
    const char *sign = start + strcspn(start, ":&/?#");
    const bool may_name_scheme = sign < end && (*sign == ':' || *sign == '&');
    if (image)
        buffer_add(&post->text, image_name(post->lesson, image).text);
    else if (may_name_scheme && !is_safe_link(start) && !starts_with(start, "data:image/"))
        buffer_add(&post->text, "#");
    else
        end = start;
    post->text.ran_out |= !address;
    free(address);
    return end;
}

/* A tag is only text on a slide, and must be only text in the post too. */
static void add_source(Post *post, const char *at, const char *end) {
    bool is_escaped = false; /* by a backslash, which would now fall on the "&" */
    for (; at < end; at++) {
        if (post->is_address[at - post->lesson->source])
            at = add_address(post, at);
        if (at >= end)
            return;
        const ptrdiff_t next = at - post->lesson->source + 1;
        const bool is_backslash = *at == '\\' && !is_escaped;
        if (post->is_tag[next] && !post->is_address[next])
            buffer_add(&post->text, "&lt;");
        else if (!(is_backslash && at[1] && post->is_tag[next + 1]))
            buffer_add_char(&post->text, *at);
        is_escaped = is_backslash;
    }
}

typedef struct {
    const char *at;
    int number;
} Line;

static void add_lines_until(Post *post, Line *line, int number) {
    for (; line->number < number && *line->at; line->number++) {
        add_source(post, line->at, line_after(line->at));
        line->at = line_after(line->at);
    }
}

/* The answer and all that explains it wait behind a click, and the right option loses its tick.
 * `end` is the line that follows them. */
static bool add_question(Post *post, Line *line, const Part *right, int explanation, int end) {
    add_lines_until(post, line, right->line);
    const char *box = line->at + strcspn(line->at, "[\n");
    if (!starts_with(box, "[x]") && !starts_with(box, "[X]"))
        return false;
    const char *words = box + strlen("[x]");
    add_source(post, line->at, box);
    buffer_add(&post->text, "[ ]");
    line->at = words;
    add_lines_until(post, line, explanation);
    buffer_printf(&post->text, "\n\n<details><summary>%s</summary>\n\n✓",
                  W_SEE_ANSWER->text[post->language]);
    add_source(post, words, words + strcspn(words, "\n"));
    buffer_add(&post->text, "\n\n");
    add_lines_until(post, line, end);
    buffer_add(&post->text, "\n\n</details>\n\n");
    return true;
}

/* The line of the first part that a stage or a later one brings, or else `otherwise`. */
static int line_of_stage(Body body, int stage, int otherwise) {
    for (int i = 0; i < body.count; i++) {
        if (body.items[i].stage >= stage)
            return body.items[i].line;
    }
    return otherwise;
}

/* `end` is the first line of the next slide. */
static void add_slide(Post *post, Line *line, Slide *slide, int end) {
    enum { BEFORE_EXPLANATION = 6, AFTER_EXPLANATION = 4 }; /* the lines that a question adds */
    const int block_line = slide->first_block_line;
    int shift = post->added_lines;
    for (int stage = 0; stage < last_stage(slide->body); stage += 2) {
        const Choices choices = choices_at(slide->body, stage);
        const int explanation = line_of_stage(slide->body, stage + 1, end);
        const int next = line_of_stage(slide->body, stage + 2, end);
        if (!add_question(post, line, &choices.options[choices.right], explanation, next))
            continue;
        shift += BEFORE_EXPLANATION * (block_line >= explanation) +
                 AFTER_EXPLANATION * (block_line >= next);
        post->added_lines += BEFORE_EXPLANATION + AFTER_EXPLANATION;
    }
    slide->first_block_line += shift;
    slide->last_block_line += shift;
}

bool make_post_of_source(Lesson *lesson, const char *path, Language language, Error *error) {
    Post post = {lesson, path, language, .is_tag = places_outside_code(lesson->source, is_in_tag),
                 .is_address = places_in_addresses(lesson->source, may_be_address)};
    post.text.ran_out = !post.is_tag || !post.is_address;
    Line line = {lesson->source, 1};
    for (int i = first_slide(lesson); !post.text.ran_out && i < lesson->slides.count; i++)
        add_slide(&post, &line, i == TITLE_SLIDE ? &lesson->title_slide : &lesson->slides.items[i],
                  i + 1 < lesson->slides.count ? lesson->slides.items[i + 1].line : INT32_MAX);
    if (!post.text.ran_out)
        add_lines_until(&post, &line, INT32_MAX);
    free(post.is_tag);
    free(post.is_address);
    free(lesson->source);
    lesson->source = buffer_finish(&post.text);
    return lesson->source || give_up(error, E_NO_MEMORY);
}
