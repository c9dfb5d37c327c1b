/* What an export is asked to make, as a plain value. */
#pragma once

#include "render/scene/scene.h"
#include "solver/trace/selection.h"

typedef enum {
    FORMAT_PNG,
    FORMAT_SVG,
    FORMAT_PDF,
    FORMAT_GIF,
    FORMAT_MP4,
    FORMAT_FOLDER,
    FORMAT_HTML, /* which the app writes, since it holds the whole viewer */
    FORMAT_COUNT
} Format;

/* ".png" and so on, and "/" for a folder. */
extern const char *const FORMAT_ENDINGS[FORMAT_COUNT];
/* In any letter case. FORMAT_COUNT if the path has none of those endings. */
Format format_by_ending(const char *path);

enum {
    MIN_SIDE = 16,
    MAX_SIDE = 8192,
    DEFAULT_MAX_STEPS = 5000,
    MAX_TWEEN = 600,
    MAX_FPS = 120,
    MAX_HOLD = 60,
    MAX_COLUMNS = 32,
    BY_DEFAULT = -1,
    HOLD_AUTO = -2 /* as long as the step's new words take to read */
};

typedef enum { WORKSHEET_QUESTIONS, WORKSHEET_ANSWERS, WORKSHEET_NONE } WorksheetKind;
extern const char *const WORKSHEET_NAMES[WORKSHEET_NONE];

typedef struct {
    const char *path;
    SelectionRequest steps;
    Look look;
    int width, height; /* these, down to `hold`, may be BY_DEFAULT */
    int tween, fps;
    double hold;
    int columns; /* of a sheet; 0 for none */
    int64_t max_steps;
    bool force;
    const char *diagram; /* or NULL */
    WorksheetKind worksheet;
    int slide; /* of a lesson, by its number; or BY_DEFAULT */
    bool asks; /* in a lesson's block */

    /* No file had the name when the export was asked for, so one that comes is not replaced. A
     * folder guards its own files either way. */
    bool must_be_new;
    /* Ends the process, for a command. It is called from another thread, once the drafts are gone,
     * if a cancel goes unheard for a moment. May be NULL. */
    void (*quit)(void);
    const Slip *slip;     /* of the example that the puzzle came from, or NULL */
    const Report *report; /* to draw in place of the search, whose trace is its own; or NULL */
} ExportRequest;

extern const ExportRequest EXPORT_DEFAULTS;
