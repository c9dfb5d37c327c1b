/* The pictures that a lesson shows. */
#include "app/lessons/markdown.h"

#include <ctype.h>
#include <string.h>

/* An editor writes the space in a file's name as %20. */
Path path_of_picture(const char *lesson_path, const char *address) {
    Path name = path_join("", address);
    char *end = name.text;
    for (const char *at = name.text; *at; at++, end++) {
        *end = *at;
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *end = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
    }
    *end = '\0';
    return path_beside(path_join("", lesson_path), name.text);
}
