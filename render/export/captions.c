#include "render/export/writers.h"

#include <string.h>

#include "render/export/manifest.h"
#include "render/export/plan.h"
#include "render/picture/styled.h"
#include "render/scene/caption.h"
#include "render/scene/puzzle_view.h"

/* Whatever Markdown or HTML could take for markup is written as plain text. */
static void write_letter(FILE *out, char letter) {
    if (letter == '<' || letter == '>' || letter == '&')
        fputs(letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : "&amp;", out);
    else if (letter == '\n')
        fputc(' ', out);
    else
        fprintf(out, "%s%c", strchr("\\`*_[]{}#|~$", letter) ? "\\" : "", letter);
}

static void write_text(FILE *out, const char *text) {
    for (; *text; text++) {
        if (!is_style_mark(*text))
            write_letter(out, *text);
    }
}

static const char CODE_FENCE[] = "`";

/* What stands on each side of a run in that style. */
static const char *fence_of(char mark, bool is_all_bold) {
    if (mark == STYLE_BOLD[0])
        return is_all_bold ? "" : "**";
    return mark == STYLE_PLAIN[0] || mark == STYLE_ITEM[0] ? "" : CODE_FENCE;
}

/* For the program's own narration, whose code holds no backtick. Two runs of code that touch
 * become one, as Markdown cannot tell them apart. */
static void write_styled(FILE *out, const char *text, bool is_all_bold) {
    const char *written = "";
    const char *wanted = "";
    for (; *text; text++) {
        if (is_style_mark(*text)) {
            wanted = fence_of(*text, is_all_bold);
            continue;
        }
        if (strcmp(wanted, written) != 0)
            fprintf(out, "%s%s", written, wanted);
        written = wanted;
        if (written == CODE_FENCE)
            fputc(*text, out);
        else
            write_letter(out, *text);
    }
    fputs(written, out);
}

static void write_picture(FILE *out, const Scene *scene, const char *file_name) {
    const Caption caption = scene_caption(scene);
    Buffer alt = {0};
    if (!scene->quiz && !(scene->diagram && scene->diagram->beats > 0))
        buffer_fill(&alt, scene->look.language, NUMBERS_TYPESET,
                    BLANKS(scene->phase >= 1 ? ALT_STEP : ALT_MOTION, scene->position,
                           caption_heading(&caption)));
    else
        buffer_add(&alt, caption_heading(&caption));
    fputs("![", out);
    write_text(out, buffer_text(&alt));
    buffer_free(&alt);
    fprintf(out, "](%s)", file_name);
}

void captions_begin(FILE *out, const Scene *scene) {
    fputs("# ", out);
    Buffer heading = {0};
    scene_add_heading(scene, &heading);
    write_text(out, buffer_text(&heading));
    buffer_free(&heading);
    fputs("\n", out);
}

void captions_add(FILE *out, const Scene *scene, const char *file_name) {
    fputs("\n", out);
    write_picture(out, scene, file_name);
    fputs("\n", out);
    if (scene->phase < 1)
        return;
    const Narration told = scene_narration(scene);
    fputs("\n**", out);
    write_styled(out, told.what.text, true);
    fputs("** ", out);
    write_styled(out, told.why.text, false);
    fputs("\n", out);
}

/* What opens a quote's or a list's later lines, where `opening` opens its first. */
static void write_margin(FILE *out, const char *opening, size_t length) {
    for (size_t i = 0; i < length; i++)
        fputc(strchr(">\t", opening[i]) ? opening[i] : ' ', out);
}

static bool is_blank(const char *line) {
    return strspn(line, "> \t") == strcspn(line, "\n");
}

typedef struct {
    FILE *out;
    const char *line; /* the next of the source */
    int number;       /* of that line */
    bool follows_text;
} Post;

static void pass_lines(Post *post, int until, bool copies) {
    for (; post->number < until; post->number++) {
        const char *next = line_after(post->line);
        if (copies)
            fwrite(post->line, 1, (size_t)(next - post->line), post->out);
        post->follows_text = !is_blank(post->line);
        post->line = next;
    }
}

/* Each picture is a paragraph, in the list or the quote that the block was in. Gives the index of
 * the next slide's first segment. */
static int replace_block(Post *post, const ExportPlan *plan, int first) {
    const Slide *slide = plan->segments[first].slide;
    pass_lines(post, slide->first_block_line, true);
    const char *opening = post->line;
    const size_t margin = strcspn(opening, "`~\n");
    const bool opens_item = strspn(opening, "> \t") < margin;
    int index = first;
    for (; index < plan->segment_count && plan->segments[index].slide == slide; index++) {
        if (index > first || (post->follows_text && !opens_item)) {
            write_margin(post->out, opening, margin);
            fputc('\n', post->out);
        }
        if (index == first)
            fwrite(opening, 1, margin, post->out);
        else
            write_margin(post->out, opening, margin);
        const Scene scene = sequence_last_scene(&plan->segments[index].sequence);
        write_picture(post->out, &scene, folder_picture_name(plan, index + 1).text);
        fputc('\n', post->out);
    }
    pass_lines(post, slide->last_block_line + 1, false);
    if (!is_blank(post->line)) {
        write_margin(post->out, opening, margin);
        fputc('\n', post->out);
    }
    return index;
}

void captions_write_post(FILE *out, const ExportPlan *plan) {
    Post post = {out, plan->lesson->lesson->source, .number = 1};
    for (int index = 0; index < plan->segment_count;)
        index = replace_block(&post, plan, index);
    fputs(post.line, out);
}
