/* All that the viewer asks of the world. The desktop, the page and the tests each fill one in. What
 * a host cannot do is NULL, and the viewer then does not offer it. */
#pragma once

#include "render/export/request.h"
#include "render/lesson/lesson.h"
#include "solver/base/path.h"
#include "solver/report/report.h"

/* An export of what the window shows, as a value that can outlive it. */
typedef struct {
    SavedPuzzle saved;
    const Example *example; /* that the puzzle is, or NULL */
    Path run_file;          /* that the saved run was read from, or "" */
    const Method *method, *rival;
    Slip slip;
    bool is_detour, is_by_hand; /* no command line can ask for either */
    Choice detour;
    HandPlay by_hand;

    Path path;
    bool replaces;              /* the user has agreed to lose the file that is there */
    char where[WHERE_CAPACITY]; /* one attempt or step, or `marks` */
    Grain grain;
    bool is_range; /* from `where` to `where`; in a run, from its start to `where` */
    Look look;
    int width, height, columns;
} ExportOrder;

/* Work that runs beside the window. Nothing but its progress is read until it has ended. */
typedef struct {
    Progress progress;
    atomic_bool has_ended;
    bool succeeded;
    Error message; /* why it failed */
    Path written;  /* by an export */
    Report report; /* of a check. It is freed with the task, unless it has been taken */
} Task;

typedef enum {
    SAVE_AS_NEW, /* fails if the name is taken */
    SAVE_OVER
} SaveManner;

typedef enum {
    KEEP_FOR_VISIT, /* through a reload */
    KEEP_FOR_GOOD
} Keeping;

typedef enum {
    DOWNLOAD_UNASKED,
    DOWNLOAD_RUNNING,
    DOWNLOAD_FAILED,
    DOWNLOAD_ALTERED, /* what came does not match its hash */
    DOWNLOAD_DONE
} DownloadState;

typedef struct {
    DownloadState state;
    Phrase server;
    int arrived, bytes;
} Download;

typedef struct Host Host;
struct Host {
    bool can_quit, can_fill_screen;
    bool suits_phones; /* a small screen gets the layout for a thumb */
    bool has_fields;   /* it lays its own over the viewer's, and does the editing */
    bool reduces_motion;

    bool (*copy)(Host *host, const char *text);
    /* The text comes later, as a USER_PASTES event. */
    void (*ask_to_paste)(Host *host);
    /* The file that the user picks comes later, as a USER_DROPS event. */
    void (*ask_for_file)(Host *host);
    /* Small texts by name, behind viewer_remember and viewer_recall. */
    void (*keep)(Host *host, Keeping how_long, const char *name, const char *text);
    char *(*recall)(Host *host, Keeping how_long, const char *name);

    /* A number that changes when the file does; 0 if there is nothing of that name. */
    uint64_t (*file_stamp)(Host *host, const char *path);
    /* The caller frees it. It has a NUL after its end; NULL on an error. */
    char *(*read_file)(Host *host, const char *path, size_t *size, Error *error);
    /* These two say in `where` what to call the file that they wrote. A picture's is always new. */
    bool (*save_file)(Host *host, const char *path, const char *text, SaveManner manner,
                      Path *where, Error *error);
    bool (*save_picture)(Host *host, const char *stem, const Picture *picture, Path *where,
                         Error *error);

    /* The names of the built-in lessons, from 0; NULL past the last. */
    const char *(*lesson_name)(Host *host, int index);
    bool (*open_built_in)(Host *host, const char *name, Language language, Lesson *out,
                          Error *error);
    bool (*is_lesson)(Host *host, const char *bytes, size_t size);
    /* `path` is where the bytes came from, or NULL. */
    bool (*parse_lesson)(Host *host, const char *bytes, size_t size, const char *path,
                         Language language, Lesson *out, Error *error);

    /* Draws what the export would make, and counts its frames or pages, or a sheet's steps. */
    bool (*preview_export)(Host *host, const ExportOrder *order, TracePair traces, Picture *picture,
                           int64_t *count, Error *error);
    /* The command that does the same, which the caller frees; NULL if none does. With `is_brief`, a
     * puzzle that would be spelled out is left out. */
    char *(*export_command)(Host *host, const ExportOrder *order, bool is_brief);
    /* Each is NULL on an error. `path` is the solution's file, or NULL if it was pasted. */
    Task *(*start_export)(Host *host, const ExportOrder *order, Error *error);
    Task *(*start_check)(Host *host, const char *bytes, size_t size, const char *path,
                         Error *error);
    /* Cancels it unless it has ended, waits for it to tidy up, and frees it. */
    void (*close_task)(Host *host, Task *task);

    /* A host that has these checks only JavaScript and, once that has come, Python. */
    const Download *python;
    void (*download_python)(Host *host, bool is_wanted);
};
