#include "render/picture/picture.h"

const Outline OUTLINES[SYMBOL_COUNT] = {
    [SYMBOL_CHECK] = {0.17, false, {-36, 2, -11, 28, 37, -27, STOP}},
    [SYMBOL_CROSS] = {0.17, false, {-32, -32, 32, 32, LIFT, -32, 32, 32, -32, STOP}},
    [SYMBOL_TICKS] = {0.022, false, {0, -44, 0, -38, LIFT, 44,  0, 38,  0, LIFT,
                                     0, 44,  0, 38,  LIFT, -44, 0, -38, 0, STOP}},
    [SYMBOL_ARROW_DOWN] = {0.18, false, {0, -36, 0, 34, LIFT, -29, 6, 0, 36, 29, 6, STOP}},
    [SYMBOL_FLAG] = {0.1, true, {-28, -40, 28, -40, 28, 40, 0, 16, -28, 40, -28, -40, STOP}},
    [SYMBOL_PLAY] = {0.08, true, {-24, -38, 40, 0, -24, 38, -24, -38, STOP}},
    [SYMBOL_PAUSE] = {0.22, false, {-20, -30, -20, 30, LIFT, 20, -30, 20, 30, STOP}},
    [SYMBOL_BACK] = {0.12, false, {16, -36, -20, 0, 16, 36, STOP}},
    [SYMBOL_ON] = {0.12, false, {-16, -36, 20, 0, -16, 36, STOP}},
    [SYMBOL_FAR_BACK] = {0.12, false, {-4, -36, -40, 0, -4, 36, LIFT, 38, -36, 2, 0, 38, 36, STOP}},
    [SYMBOL_FAR_ON] = {0.12, false, {4, -36, 40, 0, 4, 36, LIFT, -38, -36, -2, 0, -38, 36, STOP}},
    [SYMBOL_FIRST] = {0.12, false, {-30, -36, -30, 36, LIFT, 32, -36, -4, 0, 32, 36, STOP}},
    [SYMBOL_LAST] = {0.12, false, {30, -36, 30, 36, LIFT, -32, -36, 4, 0, -32, 36, STOP}},
    [SYMBOL_MINUS] = {0.11, false, {-30, 0, 30, 0, STOP}},
    [SYMBOL_MENU] =
        {0.09, false, {-40, -28, 40, -28, LIFT, -40, 0, 40, 0, LIFT, -40, 28, 40, 28, STOP}},
    [SYMBOL_PLUS] = {0.11, false, {-30, 0, 30, 0, LIFT, 0, -30, 0, 30, STOP}},
};
