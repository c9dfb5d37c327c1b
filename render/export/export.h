/* An export: a selection of steps, drawn by the same scenes as the window, into a file or folder.
 * The process must ignore SIGPIPE and SIGXFSZ, so that a failed write can be cleaned up. */
#pragma once

#include "render/scene/scene.h"
#include "solver/selection.h"

typedef enum {
    FORMAT_PNG,
    FORMAT_SVG,
    FORMAT_PDF,
    FORMAT_GIF,
    FORMAT_MP4,
    FORMAT_FOLDER,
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
    BY_DEFAULT = -1
};

typedef struct {
    const char *path;
    SelectionRequest steps;
    bool has_range; /* --from, --to or --every was given */
    Look look;
    int width, height; /* these, down to `hold`, may be BY_DEFAULT */
    int tween, fps;
    double hold;
    int columns; /* of a sheet; 0 for none */
    int64_t max_steps;
    bool force;

    const Example *example; /* the one that the puzzle came from, or NULL */
} ExportRequest;

extern const ExportRequest EXPORT_DEFAULTS;

/* A request that has been checked, with every default filled in. */
typedef struct {
    ExportRequest request;
    Format format;
    Selection selection;
    Scene scene; /* but for its position and phase */
    int64_t frame_count;
} ExportPlan;

/* Makes no file, and waits for a search only if the selection does. After a success, the caller
 * calls export_plan_free. */
bool export_plan(const ExportRequest *request, Race race, const Lesson *lesson, Progress *progress,
                 ExportPlan *out, Error *error);
void export_plan_free(ExportPlan *plan);

/* Whatever stops it, a cancel included, it leaves what was there before. */
bool export_run(const ExportPlan *plan, Progress *progress, Error *error);
/* The first page of a sheet, or else the last picture. False without memory. */
bool export_preview(const ExportPlan *plan, Picture *picture);
