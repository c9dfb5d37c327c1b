/* What a class's marking finds of each solution, and the ways in which that is written. */
#pragma once

#include "app/class/roster.h"
#include "app/cli/options.h"
#include "solver/report/report.h"

typedef struct {
    const Submission *submission;
    bool is_done;
    bool is_refused; /* it could not be run, and has no verdict */
    CheckVerdict verdict;
    int failed, tried;
    bool has_tally; /* a check that met a limit tried too few cases to count */
    Phrase cause;   /* the most telling fact of this program; "" for a pass */
    Phrase kind;    /* of that cause, as others may share it */
    Buffer json;
} Mark;

/* marks.c */
void mark_from_report(Mark *mark, const Report *report, Language language);
void mark_from_error(Mark *mark, const Error *error, Language language);
bool mark_has_passed(const Mark *mark);

/* The width of the table's first column. */
int name_column_width(const Roster *roster, Language language);
/* With NULL, the headings. */
void write_row(const Mark *mark, int name_width, Language language, Buffer *out);
/* Each of these takes only the marks that are done. */
void write_groups(const Mark *marks, int count, Language language, Buffer *out);
void write_csv(const Mark *marks, int count, Buffer *out);

/* folder.c: what -o writes. A file there is replaced only if it is as a marking left it. */
typedef struct {
    const Options *options;
    const Roster *roster;
    char *written; /* the folder's hidden list, as it was; or NULL */
} MarksFolder;

/* Refuses now what would be refused later. Whatever it says, the caller frees `written`. */
bool marks_folder_open(MarksFolder *folder, Error *error);
/* With no report of a failure, it removes the picture of an earlier one. */
bool marks_folder_save_picture(const MarksFolder *folder, int index, const Report *failure,
                               Error *error);
bool marks_folder_save_table(const MarksFolder *folder, const Mark *marks, Error *error);
