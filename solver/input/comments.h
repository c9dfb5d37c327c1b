/* Telling live code from comments, in any common language. */
#pragma once

/* Leaves only the live code in `text`, and only the comments' words in `comments`, which is as
 * long. Everything keeps its place: the rest becomes spaces. */
void split_comments(char *text, char *comments);
