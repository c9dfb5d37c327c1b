/* Paints a Picture on the browser's canvas, as render/output/canvas.c does on pixels. */
#pragma once

#include "app/web/module/damage.h"

/* Into the frame that was begun last. */
void paint_picture(const Picture *picture, const Damage *damage);
