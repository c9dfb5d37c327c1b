/* cmocka, with the headers that it expects before it. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* cmocka hands every test a state; ours keep none. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(value, expected, slack) assert_true(fabs((value) - (expected)) <= (slack))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("'%s' is not in: %s", part, text);                                            \
    } while (0)
