/* The hidden list of what an export wrote in a folder. After a heading, each line holds a file's
 * CRC-32, size and name: the pictures in order, and then the captions. */
#pragma once

#include <stdio.h>

#include "render/export/export.h"

#define MANIFEST_NAME ".quarterturn-export"
#define CAPTIONS_NAME "captions.md"

/* Pictures count from 1. */
Phrase picture_name(int64_t number, Format format);
static inline Phrase frame_name(int64_t number) {
    return picture_name(number, FORMAT_PNG);
}
/* Whether an export may give a file in its folder that name. */
bool is_exported_name(const char *name);

/* A folder gets a PNG for each frame; but in a lesson's post, each segment is a PNG or a GIF,
 * and the teacher's own pictures come after those. */
int64_t folder_picture_count(const ExportPlan *plan);
Phrase folder_picture_name(const ExportPlan *plan, int64_t number);
Phrase image_name(const Lesson *lesson, const Image *image);

/* The line that would list the file as it is now; empty unless it is a plain, readable file. */
Phrase manifest_line(const char *folder, const char *name);
void manifest_begin(FILE *manifest);
/* Lists a file that is in `folder`. False if it cannot be read. */
bool manifest_add_file(FILE *manifest, const char *folder, const char *name);
void manifest_add_bytes(FILE *manifest, const char *name, const void *bytes, size_t size);

/* Refuses if the export would cost a file that is read-only, or not as an export left it. */
bool manifest_check(const ExportPlan *plan, const Progress *progress, Error *error);
/* Moves every file that the export removes or replaces into another folder. */
bool manifest_set_aside(const ExportPlan *plan, const char *aside, Error *error);
