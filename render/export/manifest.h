/* The hidden list of what an export wrote in a folder. After a heading, each line holds a file's
 * CRC-32, size and name: the frames in order, and then the captions. */
#pragma once

#include <stdio.h>

#include "render/output/safe_file.h"

#define MANIFEST_NAME ".quarterturn-export"
#define CAPTIONS_NAME "captions.md"

/* Frames count from 1. */
Phrase frame_name(int64_t number);

void manifest_begin(FILE *manifest);
/* Lists a file that is in `folder`. False if it cannot be read. */
bool manifest_add_file(FILE *manifest, const char *folder, const char *name);
void manifest_add_bytes(FILE *manifest, const char *name, const void *bytes, size_t size);

/* Refuses if an export of that many frames would cost a file that is not as an export left it.
 * Gives the number of frames that the folder's list holds. */
bool manifest_check(const char *folder, int64_t frame_count, bool force, int64_t *listed,
                    Error *error);
