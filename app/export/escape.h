/* A tag in a lesson is only text on a slide, and must be only text in its post too. */
#pragma once

/* The same Markdown, line for line, with "&lt;" for each "<" that could open a tag. Code, comments
 * and links in angle brackets stay. The caller frees it; NULL without memory. */
char *escape_html_tags(const char *source);
