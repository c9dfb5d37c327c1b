#include "render/output/vector.h"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#include "render/output/mask.h"
#include "render/output/outline.h"
#include "render/picture/typeface.h"
#include "solver/base/buffer.h"
#include "solver/base/utf8.h"

static const double POINTS_PER_PIXEL = 0.75;

struct VectorFile {
    VectorKind kind;
    cairo_surface_t *surface;
    cairo_t *cairo;
    double unit; /* of the surface, for one pixel */
    cairo_font_face_t *fonts[FONT_COUNT];
    bool ran_out;
};

static void close_library(void *library) {
    FT_Done_FreeType(library);
}

/* Cairo may keep a face after the file is closed, so it is given the face's library to own. */
static cairo_font_face_t *open_font(Font font) {
    static const cairo_user_data_key_t LIBRARY_KEY;
    const FontFile file = font_file(font);
    FT_Library library = NULL;
    FT_Face face = NULL;
    if (FT_Init_FreeType(&library) != 0)
        return NULL;
    if (FT_New_Memory_Face(library, file.bytes, (FT_Long)file.size, 0, &face) != 0) {
        close_library(library);
        return NULL;
    }
    cairo_font_face_t *opened = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(opened, &LIBRARY_KEY, library, close_library);
    return opened;
}

static cairo_status_t write_bytes(void *file, const unsigned char *bytes, unsigned size) {
    return safe_file_write(file, bytes, size) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

VectorFile *vector_open(SafeFile *file, VectorKind kind, int width, int height, const char *title) {
    VectorFile *vector = calloc(1, sizeof *vector);
    if (!vector)
        return NULL;
    vector->kind = kind;
    if (kind == VECTOR_SVG) {
        vector->unit = 1;
        vector->surface = cairo_svg_surface_create_for_stream(write_bytes, file, width, height);
        cairo_svg_surface_set_document_unit(vector->surface, CAIRO_SVG_UNIT_PX);
    } else {
        vector->unit = POINTS_PER_PIXEL;
        vector->surface = cairo_pdf_surface_create_for_stream(
            write_bytes, file, width * vector->unit, height * vector->unit);
        cairo_pdf_surface_set_metadata(vector->surface, CAIRO_PDF_METADATA_TITLE, title);
        cairo_pdf_surface_set_metadata(vector->surface, CAIRO_PDF_METADATA_CREATOR, "quarterturn");
    }
    vector->cairo = cairo_create(vector->surface);
    for (Font font = 0; font < FONT_COUNT; font++) {
        vector->fonts[font] = open_font(font);
        vector->ran_out |= !vector->fonts[font];
    }
    return vector;
}

static void set_color(cairo_t *cairo, Color color) {
    const double full = UINT8_MAX;
    cairo_set_source_rgba(cairo, color.r / full, color.g / full, color.b / full, color.a / full);
}

/* Of the word at `cursor`, for a size of 1: what even digits add to its width. */
static double slack_of_word(const Picture *picture, const Shape *shape, const char *cursor) {
    double slack = 0;
    while (*cursor && *cursor != ' ')
        slack += 2 * typeface_glyph(picture->typeface, shape->font, utf8_next(&cursor),
                                    shape->even_digits)
                         .indent;
    return slack;
}

/* Each letter goes where the Typeface says, as in a PNG. But a PDF's reader takes the gap beside a
 * narrow digit for a space, so there each word is set closely, in the middle of its room. */
static void paint_text(VectorFile *vector, const Picture *picture, const Shape *shape) {
    cairo_t *cairo = vector->cairo;
    const double size = shape->rect.h;
    const bool closes_up = vector->kind == VECTOR_PDF && shape->even_digits;
    const char *cursor = &picture->letters.items[shape->text];
    double margin = closes_up ? slack_of_word(picture, shape, cursor) / 2 : 0;
    double x = shape->rect.x + margin * size;
    cairo_set_font_matrix(
        cairo, &(cairo_matrix_t){size, .xy = -SLANT * size * shape->is_slanted, .yy = size});
    while (*cursor) {
        const Glyph glyph = typeface_glyph(picture->typeface, shape->font, utf8_next(&cursor),
                                           shape->even_digits && !closes_up);
        char letter[UTF8_MAX_BYTES + 1] = "";
        utf8_put(glyph.character, letter);
        if (cairo_get_font_face(cairo) != vector->fonts[glyph.font])
            cairo_set_font_face(cairo, vector->fonts[glyph.font]);
        cairo_move_to(cairo, x + glyph.indent * size, shape->rect.y + BASELINE * size);
        cairo_show_text(cairo, letter);
        x += glyph.advance * size;
        if (closes_up && glyph.character == ' ') {
            x += margin * size;
            margin = slack_of_word(picture, shape, cursor) / 2;
            x += margin * size;
        }
    }
}

/* An address has no quotation mark or backslash, which would end Cairo's attribute. */
static void add_link(const VectorFile *vector, const Picture *picture, const Shape *shape) {
    const char *words = &picture->letters.items[shape->text];
    const Rect rect = rect_scaled(shape->rect, vector->unit * picture->scale);
    Buffer attributes = {0};
    buffer_printf(&attributes, "rect=[%.0f %.0f %.0f %.0f] uri='%s'", rect.x, rect.y, rect.w,
                  rect.h, words + strlen(words) + 1);
    cairo_tag_begin(vector->cairo, CAIRO_TAG_LINK, buffer_text(&attributes));
    cairo_tag_end(vector->cairo, CAIRO_TAG_LINK);
    buffer_free(&attributes);
}

static void set_clip(cairo_t *cairo, Rect clip) {
    cairo_reset_clip(cairo);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, clip.x, clip.y, clip.w, clip.h);
    cairo_clip(cairo);
}

bool vector_add_page(VectorFile *vector, const Picture *picture) {
    cairo_t *cairo = vector->cairo;
    vector->ran_out |= picture->ran_out;
    if (vector->ran_out)
        return false;
    cairo_save(cairo);
    cairo_scale(cairo, vector->unit * picture->scale, vector->unit * picture->scale);
    cairo_set_font_face(cairo, vector->fonts[FONT_REGULAR]);
    set_color(cairo, picture->background);
    if (picture->background.a > 0)
        cairo_paint(cairo);
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        set_color(cairo, shape->color);
        if (shape->kind == SHAPE_CLIP)
            set_clip(cairo, shape->rect);
        else if (shape->kind == SHAPE_TEXT)
            paint_text(vector, picture, shape);
        else if (shape->kind == SHAPE_IMAGE)
            paint_image(cairo, shape->image, shape->rect);
        else
            paint_outline(cairo, shape);
        if (shape->is_link && vector->kind == VECTOR_PDF)
            add_link(vector, picture, shape);
    }
    cairo_restore(cairo);
    cairo_show_page(cairo);
    return cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
}

bool vector_close(VectorFile *vector, Error *error) {
    cairo_status_t status = vector->ran_out ? CAIRO_STATUS_NO_MEMORY : cairo_status(vector->cairo);
    cairo_destroy(vector->cairo);
    cairo_surface_finish(vector->surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(vector->surface);
    cairo_surface_destroy(vector->surface);
    for (Font font = 0; font < FONT_COUNT; font++)
        cairo_font_face_destroy(vector->fonts[font]);
    free(vector);
    return status == CAIRO_STATUS_SUCCESS ||
           give_up(error, E_CAIRO_FAILED, cairo_status_to_string(status));
}
