#include "app/web/module/module.h"

#include <string.h>

#include "app/web/module/browser.h"
#include "app/web/words.def"
#include "render/lesson/lesson.h"
#include "solver/input/decode.h"

enum { MAX_LESSONS = 16 };

static struct {
    const char *name;
    const char *packs[LANGUAGE_COUNT];
} shelf[MAX_LESSONS + 1];

/* A lesson that has a single line serves every language with it. */
static void shelve(char *text) {
    int count = 0;
    Language language = 0;
    for (const char *name = strtok(text, " "); name && count < MAX_LESSONS;
         name = strtok(NULL, " ")) {
        const char *pack = strtok(NULL, "\n");
        language = count > 0 && strcmp(name, shelf[count - 1].name) == 0 ? language + 1 : 0;
        if (language == 0)
            shelf[count++].name = name;
        for (Language each = language; each < LANGUAGE_COUNT; each++)
            shelf[count - 1].packs[each] = pack ? pack : "";
    }
}

static const char *lesson_name(Host *host, int index) {
    (void)host;
    return index >= 0 && index < MAX_LESSONS ? shelf[index].name : NULL;
}

static bool open_built_in(Host *host, const char *name, Language language, Lesson *out,
                          Error *error) {
    (void)host;
    for (int i = 0; shelf[i].name; i++) {
        if (strcmp(shelf[i].name, name) == 0)
            return lesson_unpack(shelf[i].packs[language], out, error);
    }
    return refuse(error, E_NO_SUCH_LESSON, quote_path(name).text);
}

/* With no Markdown parser here, a line that opens a quarterturn block is taken as proof. */
static bool is_lesson(Host *host, const char *bytes, size_t size) {
    static const char TAG[] = "quarterturn";
    enum { SHORTEST_FENCE = 3 };
    (void)host;
    Error unused;
    char *text = size <= MAX_LESSON_BYTES ? decode_plain_text(bytes, size, &unused) : NULL;
    bool has_block = false;
    for (const char *line = text; line && !has_block; line = strchr(line, '\n')) {
        line += strspn(line, " \t\n");
        const size_t fence = strspn(line, "`~");
        line += fence + strspn(line + fence, " \t");
        has_block = fence >= SHORTEST_FENCE && strncmp(line, TAG, strlen(TAG)) == 0;
    }
    free(text);
    return has_block;
}

static bool parse_lesson(Host *host, const char *bytes, size_t size, const char *path,
                         Language language, Lesson *out, Error *error) {
    (void)host, (void)bytes, (void)size, (void)language, (void)out;
    return refuse(error, E_LESSON_IN_PAGE, quote_path(path ? path : "lesson.md").text);
}

static bool copy(Host *host, const char *text) {
    (void)host;
    browser_copy(text);
    return true;
}

static void ask_to_paste(Host *host) {
    (void)host;
    browser_ask_to_paste();
}

static void ask_for_file(Host *host) {
    (void)host;
    browser_ask_for_file();
}

static void keep(Host *host, Keeping how_long, const char *name, const char *text) {
    (void)host;
    browser_keep((int)how_long, name, text);
}

static char *recall(Host *host, Keeping how_long, const char *name) {
    (void)host;
    const int size = browser_recall((int)how_long, name, NULL, 0);
    char *text = size < 0 ? NULL : calloc((size_t)size + 1, 1);
    if (text)
        browser_recall((int)how_long, name, text, size);
    return text;
}

/* A browser never replaces a file unasked, so the manner does not matter. */
static bool save_file(Host *host, const char *path, const char *text, SaveManner manner,
                      Path *where, Error *error) {
    (void)host, (void)manner, (void)error;
    *where = path_join("", path);
    browser_download_text(path, text);
    return true;
}

static bool save_picture(Host *host, const char *stem, const Picture *picture, Path *where,
                         Error *error) {
    (void)host;
    Changes all = {0};
    const bool is_painted = paint_picture(picture, &all, true);
    changes_forget(&all);
    if (!is_painted)
        return give_up(error, E_NO_MEMORY);
    *where = path_join("", phrase_printf("%s.png", stem).text);
    browser_download_frame(where->text);
    return true;
}

Host browser_services(char *lessons) {
    shelve(lessons);
    return (Host){
        .can_fill_screen = browser_can_fill_screen(),
        .suits_phones = true,
        .has_fields = true,
        .ask_for_file = ask_for_file,
        .keep = keep,
        .recall = recall,
        .copy = copy,
        .ask_to_paste = ask_to_paste,
        .save_file = save_file,
        .save_picture = save_picture,
        .lesson_name = lesson_name,
        .open_built_in = open_built_in,
        .is_lesson = is_lesson,
        .parse_lesson = parse_lesson,
    };
}
