/* All that the module asks of the browser. page/canvas.js and page/browser.js answer. */
#pragma once

#include "render/picture/picture.h"

/* Elsewhere the module's files are only compiled, for the warnings and for clang-tidy. */
#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("browser"), import_name(#name))) browser_##name
#define EXPORTED(name) __attribute__((export_name(#name))) page_##name
#else
#define IMPORTED(name) browser_##name
#define EXPORTED(name) page_##name
#endif

/* Painting is in pixels, and angles are in radians. A new size clears the canvas. */
void IMPORTED(begin_frame)(int width, int height, bool is_download);
void IMPORTED(clip)(int x, int y, int width, int height);
void IMPORTED(set_color)(uint32_t rgba);
void IMPORTED(fill_rect)(double x, double y, double width, double height);
void IMPORTED(move_to)(double x, double y);
void IMPORTED(line_to)(double x, double y);
void IMPORTED(arc)(double x, double y, double radius, double start, double end);
/* About its centre. */
void IMPORTED(round_rect)(double x, double y, double width, double height, double radius,
                          double angle);
/* Paints the path and ends it. With a `stroke` of 0 it has no outline. */
void IMPORTED(paint_path)(bool is_filled, double stroke);
/* From a sprite, which is kept for the next ring like it. */
void IMPORTED(stamp_ring)(double x, double y, double radius, double stroke);
void IMPORTED(draw_image)(int number, int x, int y, int width, int height);
/* Leans all that follows, until it is 0 again. */
void IMPORTED(set_slant)(double slant, double baseline);
/* From the left end of its baseline, squeezed if it would be wider than `room`. */
void IMPORTED(fill_text)(const char *text, size_t length, Font font, double size, double x,
                         double y, double room);
double IMPORTED(measure)(Font font, uint32_t character, double size);

/* As convert_to_utf8 does, by the browser's name for the encoding. */
int IMPORTED(decode)(const char *encoding, const char *bytes, size_t size, char *out);

typedef enum { TOLD_TITLE, TOLD_LANGUAGE, TOLD_SPEECH, TOLD_DOCUMENT, TOLD_LINK } Told;

/* It may be what was told last. */
void IMPORTED(tell)(Told what, const char *text);
/* How many entries the history needs, for Back to leave one thing at a time. */
void IMPORTED(follow_depth)(int depth);
/* The browser's storage. `recall` gives the text's size, or -1, and writes it if it has the room.
 */
void IMPORTED(keep)(int how_long, const char *name, const char *text);
int IMPORTED(recall)(int how_long, const char *name, char *out, int room);
bool IMPORTED(can_fill_screen)(void);
void IMPORTED(fill_screen)(bool is_full);
/* What the browser refuses later, it reports with `refuse`. */
void IMPORTED(copy)(const char *text);
void IMPORTED(ask_to_paste)(void);
void IMPORTED(ask_for_file)(void);
void IMPORTED(download_text)(const char *name, const char *text);
/* Of the latest frame that was begun as a download. */
void IMPORTED(download_frame)(const char *name);

/* page/checking.js answers these later, through the exports of checks.c. */
void IMPORTED(start_check)(const char *text, const char *name, bool is_python);
void IMPORTED(stop_check)(void);
void IMPORTED(download_python)(void);
void IMPORTED(stop_download)(void);

/* Only sandbox/worker.js has these. A request is a harness's, or `load`, or `record` and a case.
 * Before this returns, worker.c has been given the reply: a harness's, or `slow`. */
void IMPORTED(ask_program)(const char *code, const char *request, bool has_output, double seconds,
                           int megabytes);
void IMPORTED(tell_progress)(int stage, int done, int total);
void IMPORTED(tell_outcome)(const char *bytes, size_t size);
