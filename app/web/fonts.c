#include "app/web/export.h"

#ifdef CAN_CUT_FONTS
#include <hb-ot.h>
#include <hb-subset.h>

#include "render/output/mask.h"
#include "solver/base/utf8.h"

static void want_missing_characters(hb_set_t *wanted, const char *text) {
    while (*text)
        hb_set_add(wanted, utf8_next(&text));
    hb_set_del_range(wanted, 0, ' ');
    for (const char *at = page_characters; *at;)
        hb_set_del(wanted, utf8_next(&at));
}

/* As subset_font.py cuts the page's own: with no hints and no kerning, and without the name that
 * the licence reserves for the whole font. */
static hb_subset_input_t *request_for(const char *text) {
    static const char *const DROPPED[] = {"GSUB", "GPOS", "GDEF"};
    hb_subset_input_t *request = hb_subset_input_create_or_fail();
    if (!request)
        return NULL;
    want_missing_characters(hb_subset_input_unicode_set(request), text);
    hb_subset_input_set_flags(request, HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE);
    for (int i = 0; i < COUNT_OF(DROPPED); i++)
        hb_set_add(hb_subset_input_set(request, HB_SUBSET_SETS_DROP_TABLE_TAG),
                   hb_tag_from_string(DROPPED[i], -1));
    hb_set_t *names = hb_subset_input_set(request, HB_SUBSET_SETS_NAME_ID);
    hb_set_clear(names);
    hb_set_add(names, HB_OT_NAME_ID_COPYRIGHT);
    return request;
}

void cut_font_for(Font font, const char *text, Buffer *out) {
    const FontFile file = font_file(font);
    hb_blob_t *whole = hb_blob_create((const char *)file.bytes, (unsigned)file.size,
                                      HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(whole, 0);
    hb_subset_input_t *request = request_for(text);
    const bool is_needed = request && !hb_set_is_empty(hb_subset_input_unicode_set(request));
    hb_face_t *cut = is_needed ? hb_subset_or_fail(face, request) : NULL;
    if (cut) {
        hb_blob_t *part = hb_face_reference_blob(cut);
        buffer_add_bytes(out, hb_blob_get_data(part, NULL), hb_blob_get_length(part));
        hb_blob_destroy(part);
    }
    hb_face_destroy(cut);
    hb_subset_input_destroy(request);
    hb_face_destroy(face);
    hb_blob_destroy(whole);
}
#else
void cut_font_for(Font font, const char *text, Buffer *out) {
    (void)font, (void)text, (void)out;
}
#endif
