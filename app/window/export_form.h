/* What the export panel has chosen, and the command line that says the same. The window exports by
 * reading that very line, so the two cannot differ. */
#pragma once

#include "app/window/widgets/field.h"
#include "render/export/export.h"

typedef enum { STEPS_THIS, STEPS_ATTEMPT, STEPS_ANSWER, STEPS_MARKED, STEPS_COUNT } Steps;
typedef enum {
    SETTING_STEPS,
    SETTING_GRAIN,
    SETTING_FORMAT,
    SETTING_LAYOUT,
    SETTING_THEME,
    SETTING_SIZE,
    SETTING_COUNT
} Setting;

enum { SIZE_COUNT = 5 };
extern const char *const SIZE_NAMES[SIZE_COUNT];

typedef struct {
    bool is_filled_in;
    int chosen[SETTING_COUNT];
    Setting in_hand; /* the one that the arrow keys change */
    TextField destination;

    Picture preview;
    Phrase preview_of; /* the options that the preview and the summary were made for */
    Phrase summary;
    bool is_possible;
} ExportForm;

enum { MAX_WORDS = 32 };

/* The words after the program's name. Each is owned; one that is NULL was lost for want of memory.
 */
typedef struct {
    char *words[MAX_WORDS];
    int count;
} CommandLine;

enum { INPUT_WORD = 1 };

/* The one that "this attempt" means, or 0. */
int64_t attempt_in_view(const App *app);
/* The example that the line names as its INPUT; NULL if it spells the puzzle out. */
const Example *exported_example(const App *app);
/* False without memory. Either way, the caller calls command_line_free. */
bool export_command_line(const App *app, CommandLine *out);
void command_line_free(CommandLine *line);
/* As a shell would read it back, from word `first` on. The caller frees it; NULL without memory. */
char *command_line_text(const CommandLine *line, int first, const char *lead);
