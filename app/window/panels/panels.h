/* What can lie over the scene: one page, and one dialog over that. */
#pragma once

#include "app/window/app.h"

extern const Panel EDITOR_PANEL, PROMPT_PANEL;

Handler toggle_menu, toggle_examples, toggle_editor, toggle_export;

/* Opens the page, or closes it if it is open. Playing pauses. True if it is now open. */
bool toggle_page(App *app, const Panel *page);
void open_dialog(App *app, const Panel *dialog);
Handler close_page, close_dialog;

void open_prompt(App *app, Prompt prompt, const char *text);
void ask(App *app, Question question);
void ask_to_replace(App *app, const char *path, Handler *replace);
