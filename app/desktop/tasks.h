/* Work that runs beside the window, on a thread of its own. Each is as the Host says. */
#pragma once

#include "app/viewer/host.h"

bool preview_export(Host *host, const ExportOrder *order, Lineup lineup, Picture *picture,
                    int64_t *count, Error *error);
/* An export has its own traces, so the window is free to change. */
Task *start_export(Host *host, const ExportOrder *order, Error *error);
Task *start_check(Host *host, const char *bytes, size_t size, const char *path, Error *error);
void close_task(Host *host, Task *task);
