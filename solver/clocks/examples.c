#include "solver/clocks/examples.def"
#include "solver/clocks/type.h"

const Example *const CLOCKS_EXAMPLES[] = {
    &(const Example){"clocks", X_CLOCKS, .text = "0330/3223/0320/0333"},
    &(const Example){"clocks-lesson", X_CLOCKS_LESSON, .text = "2112/3223/1303/1200"},
    &(const Example){"clocks-largest", X_CLOCKS_LARGEST, .recipe = {&PUZZLE_CLOCKS, .size = 8},
                     .seed = 1},
    &(const Example){"clocks-unsolvable", X_CLOCKS_UNSOLVABLE, .text = "1000/0000/0000/0000"},
    &(const Example){"clocks-algebra", X_CLOCKS_ALGEBRA, .text = "100/310/232"},
    &(const Example){"mistake-top-row", X_TOP_ROW, .text = "22/20",
                     .slip = {M_TOP_ROW, "answer", .wrong_answer = {ANSWER_NO_SOLUTION, 0}}},
    &(const Example){"mistake-last-row", X_LAST_ROW, .text = "33/22",
                     .slip = {M_LAST_ROW, "top:01", .wrong_answer = {ANSWER_NUMBER, 1}}},
    &(const Example){"mistake-first-solution", X_FIRST_SOLUTION, .text = "3300/3000/0000/0000",
                     .slip = {M_FIRST_SOLUTION, "solution:1", .wrong_answer = {ANSWER_NUMBER, 21}}},
    &(const Example){"mistake-three-choices", X_THREE_CHOICES, .text = "111/010/000",
                     .slip = {M_THREE_CHOICES, "answer", .wrong_answer = {ANSWER_NO_SOLUTION, 0}}},
    &(const Example){"mistake-turns-above", X_TURNS_ABOVE, .text = "030/333/030",
                     .slip = {M_TURNS_ABOVE, "answer", .wrong_answer = {ANSWER_NUMBER, 9}}},
    NULL,
};
