#include "render/output/mask.h"

#ifdef __APPLE__
#define ENTER_DATA ".const_data\n"
#define LEAVE_DATA ".text\n"
#define LABEL(name) ".globl _" #name "\n_" #name ":\n"
#else
#define ENTER_DATA ".pushsection .rodata\n"
#define LEAVE_DATA ".popsection\n"
#define LABEL(name) ".globl " #name "\n.hidden " #name "\n" #name ":\n"
#endif

/* The assembler takes megabytes in a moment, where an array in C would take the compiler a minute.
 */
#define EMBED(name, file)                                                                          \
    __asm__(ENTER_DATA ".balign 16\n" LABEL(name##_start) ".incbin \"" FONTS_FOLDER "/" file       \
                                                          "\"\n" LABEL(name##_end) LEAVE_DATA);    \
    extern const unsigned char name##_start[], name##_end[]

EMBED(regular_font, "Pretendard-Regular.otf");
EMBED(bold_font, "Pretendard-Bold.otf");
EMBED(code_font, "D2Coding-Ver1.3.2-20180524-all.ttc");

static FontFile between(const unsigned char *start, const unsigned char *end) {
    return (FontFile){start, (uintptr_t)end - (uintptr_t)start};
}

FontFile font_file(Font font) {
    if (font == FONT_CODE)
        return between(code_font_start, code_font_end);
    return font == FONT_BOLD ? between(bold_font_start, bold_font_end)
                             : between(regular_font_start, regular_font_end);
}
