/* What a body asks and says, apart from how it looks. */
#include "render/scene/slide/body.h"

#include "render/picture/styled.h"
#include "render/scene/words.def"

void body_free(Body body) {
    for (int i = 0; i < body.count; i++) {
        free(body.items[i].text);
        free(body.items[i].alignments);
    }
    free(body.items);
}

bool body_has(Body body, PartKind kind) {
    for (int i = 0; i < body.count; i++) {
        if (body.items[i].kind == kind)
            return true;
    }
    return false;
}

double leeway_of(Body body) {
    bool is_plain = true;
    for (int i = 0; i < body.count; i++)
        is_plain &= body.items[i].kind == PART_TEXT && !body.items[i].is_quoted;
    return is_plain ? 1 : 0.55;
}

int last_stage(Body body) {
    return body_has(body, PART_OPTION) ? body.items[body.count - 1].stage | 1 : 0;
}

Choices choices_at(Body body, int stage) {
    Choices choices = {0};
    for (int i = 0; i < body.count; i++) {
        const Part *part = &body.items[i];
        if (part->kind != PART_OPTION || part->stage / 2 != stage / 2)
            continue;
        choices.options = choices.options ? choices.options : part;
        choices.right = part->is_right ? choices.count : choices.right;
        choices.count++;
    }
    return choices;
}

static void add_answer(const Script *script, Language language, Buffer *out) {
    const Choices choices = choices_at(script->body, script->stage);
    if (choices.count == 0)
        return;
    Buffer right = {0};
    buffer_add_unstyled(&right, choices.options[choices.right].text);
    const bool is_wrong = script->reply && script->reply != choices.right + 1;
    buffer_add(out, out->length > 0 ? " " : "");
    buffer_fill(out, language, NUMBERS_TYPESET,
                BLANKS(is_wrong        ? SAY_WRONG_OPTION
                       : script->reply ? SAY_RIGHT
                                       : L_RIGHT_RESULT,
                       buffer_text(&right)));
    buffer_free(&right);
}

void script_add_speech(const Script *script, Language language, Buffer *out) {
    if (script->stage % 2 == 1)
        add_answer(script, language, out);
    for (int i = 0, options = 0; i < script->body.count; i++) {
        const Part *part = &script->body.items[i];
        if (part->stage != script->stage)
            continue;
        buffer_add(out, out->length == 0 ? "" : i > 0 ? "\n" : " ");
        if (part->kind == PART_OPTION)
            buffer_printf(out, "%d: ", ++options);
        buffer_add_unstyled(out, part->text);
    }
}
