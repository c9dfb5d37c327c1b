#include "app/desktop/desktop.h"

#include <string.h>

#include "render/picture/styled.h"

static void add_sentence(Error *message, const Sentence *sentence) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (sentence->in[language].text[0])
            phrase_join(&message->message[language], "\n", sentence->in[language].text);
    }
}

/* A compiler or a traceback points at its columns, so its lines go in the code font. */
static Phrase as_code(const char *text) {
    enum { MOST_LINES = 8, LONGEST_LINE = 100 };
    Phrase code = {""};
    for (int count = 0; *text && count < MOST_LINES; count++) {
        const int length = (int)strcspn(text, "\n");
        const Phrase line = phrase_excerpt(phrase_word(text, (size_t)length).text, LONGEST_LINE);
        phrase_join(&code, "\n", phrase_printf(CODE("%s"), line.text).text);
        text += length + (text[length] != '\0');
    }
    return code;
}

void style_refusal(Error *error) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        char *rest = strchr(error->message[language].text, '\n');
        if (!rest)
            continue;
        const Phrase code = as_code(rest + 1);
        rest[1] = '\0';
        phrase_append(&error->message[language], code.text);
    }
}

void sum_up_check(const Report *report, Task *task) {
    task->message = (Error){0};
    add_sentence(&task->message, &report->headline);
    task->has_case = report->verdict != CHECK_PASSED;
    if (task->has_case) {
        const Phrase complaint = as_code(report->complaint.text);
        add_sentence(&task->message, &report->outcome);
        add_sentence(&task->message, &(Sentence){{complaint, complaint}});
        task->failed_case = report->counter_example;
        task->slip = report->slip;
    }
    for (int i = 0; i < report->findings.count; i++)
        add_sentence(&task->message, &report->findings.items[i]);
    for (int i = 0; i < report->notes.count; i++)
        add_sentence(&task->message, &report->notes.items[i]);
}
