/* Markdown's HTML runs on to the next blank line, and takes in any fence or heading on the way. */
#pragma once

#include <stdbool.h>

/* Whether a line is of some kind. */
typedef bool LineTest(const char *line);

/* How many lines below its first the HTML has such a line, or 0. Comments and code are passed over.
 */
int html_find_line(const char *html, LineTest *is_wanted);
