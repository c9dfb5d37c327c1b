/* What the export panel does: its preview, and the start and end of an export. */
#pragma once

#include "app/window/app.h"

/* Brings the form's preview and summary up to date. */
void refresh_export_preview(App *app);
Handler start_export, cancel_export, copy_export_command;
/* Tells how the export went, once it has ended. */
void watch_export(App *app);
