/* captions.md: each picture of a folder beside its narration, ready for a blog post. */
#pragma once

#include <stdio.h>

#include "render/export/export.h"

void captions_begin(FILE *out, const Scene *scene);
void captions_add(FILE *out, const Scene *scene, const char *file_name);
/* A lesson's own Markdown, with each block replaced by its takes' pictures. */
void captions_write_post(FILE *out, const ExportPlan *plan);
