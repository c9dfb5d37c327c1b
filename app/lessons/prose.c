#include "app/lessons/prose.h"

#include <cmark-gfm.h>
#include <ctype.h>
#include <strings.h>

#include "app/input.h"
#include "app/lessons/words.def"
#include "render/picture/styled.h"
#include "render/picture/typeface.h"
#include "render/scene/code/dialect.h"
#include "solver/base/utf8.h"

/* With %XX for all that a PDF or a page could misread. */
static void add_address(Buffer *out, const char *address) {
    for (const unsigned char *at = (const unsigned char *)address; *at; at++)
        buffer_printf(out, *at <= ' ' || *at >= 0x7F || strchr("\"'<>\\", *at) ? "%%%02X" : "%c",
                      *at);
}

static void write_marks(Prose *prose, Marks marks) {
    const Marks old = prose->written;
    if (marks.pen != old.pen)
        buffer_add_char(&prose->text, marks.pen ? marks.pen : STYLE_PLAIN[0]);
    buffer_add(&prose->text, marks.is_slanted != old.is_slanted ? STYLE_SLANT : "");
    buffer_add(&prose->text, marks.is_struck != old.is_struck ? STYLE_STRIKE : "");
    if (marks.link != old.link) {
        buffer_add(&prose->text, STYLE_LINK);
        add_address(&prose->text, marks.link ? marks.link : "");
        buffer_add(&prose->text, STYLE_LINK);
    }
    prose->written = marks;
}

/* In a list, a line that has no bullet of its own has an empty one. */
void prose_begin_line(Prose *prose) {
    write_marks(prose, (Marks){0});
    for (; prose->line_ends > 0; prose->line_ends--)
        buffer_add_char(&prose->text, '\n');
    for (int i = 0; i < prose->list_depth; i++)
        buffer_add(&prose->text, STYLE_ITEM);
    if (prose->list_depth > 0)
        buffer_printf(&prose->text, "%s ", prose->bullet);
    prose->bullet[0] = '\0';
}

void prose_break_line(Prose *prose) {
    const Buffer *text = &prose->text;
    prose->line_ends += text->length > 0 && text->at[text->length - 1] != '\t';
}

static bool is_hangul(uint32_t character) {
    return character >= 0xAC00 && character <= 0xD7A3;
}

/* One warning to a line is enough. */
static void check_glyph(Reader *reader, uint32_t character, const char *letter) {
    if (character < 0x7F || is_hangul(character) || reader->line_lacking_glyph == reader->line)
        return;
    reader->typeface = reader->typeface ? reader->typeface : typeface_open();
    if (!reader->typeface ||
        !typeface_glyph(reader->typeface, FONT_REGULAR, character, false).is_missing)
        return;
    reader->line_lacking_glyph = reader->line;
    warn_at(reader->lesson, reader->line, W_NO_GLYPH, letter,
            phrase_printf("U+%04X", character).text);
}

/* `pen` is 0 for the words of a sentence. */
static void add_character(Prose *prose, uint32_t character, char pen) {
    Reader *reader = prose->reader;
    if (prose->line_ends > 0 || prose->text.length == 0)
        prose_begin_line(prose);
    reader->hangul += !pen && is_hangul(character);
    reader->latin += !pen && !prose->link && character < 0x80 && isalpha((int)character);
    if (prose->bold > 0 || prose->is_in_summary)
        pen = *(pen ? STYLE_BOLD_CODE : STYLE_BOLD);
    write_marks(prose, (Marks){pen == STYLE_PLAIN[0] ? '\0' : pen, prose->slanted > 0,
                               prose->struck > 0, prose->link});
    char letter[UTF8_MAX_BYTES + 1] = "";
    utf8_put(character, letter);
    check_glyph(reader, character, letter);
    buffer_add(&prose->text, letter);
    prose->characters++;
}

static void add_span(Prose *prose, const char *first, const char *end, char pen) {
    enum { TAB_WIDTH = 4 };
    char *written = strndup(first, (size_t)(end - first));
    char *drawable = written ? drawable_text(written) : NULL;
    prose->reader->lacks_memory |= !drawable;
    for (const char *text = drawable; text && *text;) {
        const uint32_t character = utf8_next(&text);
        if (character == '\n') {
            prose->reader->line++;
            prose_break_line(prose);
        }
        for (int i = 0; character == '\t' && i < (pen ? TAB_WIDTH : 1); i++)
            add_character(prose, ' ', pen);
        if (character >= ' ' && (character < 0x7F || character >= 0xA0))
            add_character(prose, character, pen);
    }
    free(drawable);
    free(written);
}

static void add_words(Prose *prose, const char *text, char pen) {
    add_span(prose, text, text + strlen(text), pen);
}

static void add_formula(Prose *prose, Formula formula) {
    Reader *reader = prose->reader;
    Buffer plain = {0};
    if (spell_formula(formula, &plain)) {
        warn_at(reader->lesson, reader->line, W_SPELT_FORMULA,
                phrase_excerpt(buffer_text(&plain), LONGEST_QUOTE).text);
        add_words(prose, buffer_text(&plain), 0);
    } else {
        warn_at(reader->lesson, reader->line, W_FORMULA);
        add_span(prose, formula.start, formula.end, 0);
    }
    buffer_free(&plain);
}

static void add_text(Prose *prose, const char *text) {
    Reader *reader = prose->reader;
    for (Formula formula; (formula = find_formula(text)).start; text = formula.end) {
        add_span(prose, text, formula.start, 0);
        add_formula(prose, formula);
    }
    if (strstr(text, "$$")) {
        reader->is_in_formula = !reader->is_in_formula;
        if (reader->is_in_formula)
            warn_at(reader->lesson, reader->line, W_FORMULA);
    }
    add_words(prose, text, 0);
}

/* Tags stay text, as vector<int> must, but for the few that only arrange it. */
void prose_add_html(Prose *prose, const char *html) {
    Reader *reader = prose->reader;
    bool has_warned = false;
    for (html += strspn(html, " "); *html;) {
        size_t length = 0;
        const Tag tag = known_tag(html, &length);
        if (*html == '<' && tag != TAG_BREAK && tag != TAG_CLOSING && !has_warned) {
            warn_at(reader->lesson, reader->line, tag == TAG_OTHER ? W_HTML : W_DETAILS);
            has_warned = true;
        }
        if (tag == TAG_OTHER) {
            length = 1 + strcspn(html + 1, "<");
            add_span(prose, html, html + length, 0);
        } else if (tag == TAG_BREAK || prose->line_ends == 0) {
            prose_break_line(prose);
        }
        prose->is_in_summary = tag == TAG_SUMMARY || (prose->is_in_summary && tag == TAG_OTHER);
        html += length;
    }
}

static const Dialect *dialect_named(const char *info) {
    static const char *const NAMES[CODE_LANGUAGE_COUNT] = {
        [CODE_PSEUDO] = "pseudo pseudocode",
        [CODE_PYTHON] = "python python3 py",
        [CODE_JAVA] = "java",
        [CODE_CPP] = "cpp c++ cc c",
    };
    Phrase name = phrase_word(info, strcspn(info, " \t{:"));
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    for (CodeLanguage code = 0; code < CODE_LANGUAGE_COUNT; code++) {
        if (lists_word(NAMES[code], name.text, strlen(name.text)))
            return &DIALECTS[code];
    }
    return NULL;
}

void prose_add_code(Prose *prose, const char *code, const char *language) {
    static const char *const PENS[] = {[SYNTAX_PLAIN] = STYLE_CODE,
                                       [SYNTAX_KEYWORD] = STYLE_BOARD,
                                       [SYNTAX_LITERAL] = STYLE_KEY,
                                       [SYNTAX_COMMENT] = STYLE_PLAIN};
    const Dialect *dialect = dialect_named(language);
    for (const char *start = code; *code; start = code) {
        Lexeme run = dialect ? read_lexeme(dialect, code) : (Lexeme){SYNTAX_PLAIN, strchr(code, 0)};
        const Syntax syntax = run.syntax;
        for (code = run.end; *code && (run = read_lexeme(dialect, code)).syntax == syntax;)
            code = run.end;
        add_span(prose, start, code, *PENS[syntax]);
    }
}

static void enter_link(Prose *prose, const char *address) {
    prose->link = is_safe_link(address) ? address : NULL;
    if (!prose->link)
        warn_at(prose->reader->lesson, prose->reader->line, W_LINK,
                phrase_excerpt(address, LONGEST_QUOTE).text);
}

void prose_add(Prose *prose, cmark_node *node, bool is_entering) {
    Reader *reader = prose->reader;
    const int change = is_entering ? 1 : -1;
    reader->line = max_int(reader->line, cmark_node_get_start_line(node));
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        add_text(prose, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_CODE:
        add_words(prose, cmark_node_get_literal(node), STYLE_CODE[0]);
        break;
    case CMARK_NODE_HTML_INLINE:
        prose_add_html(prose, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_SOFTBREAK:
        add_words(prose, prose->line_ends ? "" : " ", 0);
        reader->line++;
        break;
    case CMARK_NODE_LINEBREAK:
        add_words(prose, "\n", 0);
        break;
    case CMARK_NODE_STRONG:
        prose->bold += change;
        break;
    case CMARK_NODE_EMPH:
        prose->slanted += change;
        break;
    case CMARK_NODE_LINK:
        prose->link = NULL;
        if (is_entering)
            enter_link(prose, cmark_node_get_url(node));
        break;
    case CMARK_NODE_IMAGE: /* where no picture has room, its words stand for it */
        if (is_entering)
            read_picture(reader, node, false);
        break;
    default:
        prose->struck += is_node(node, "strikethrough") ? change : 0;
        break;
    }
}

void prose_end_cell(Prose *prose) {
    write_marks(prose, (Marks){0});
    buffer_add_char(&prose->text, '\t');
    prose->line_ends = 0;
}

char *prose_take(Prose *prose) {
    write_marks(prose, (Marks){0});
    buffer_add(&prose->text, "");
    prose->line_ends = 0;
    prose->is_in_summary = false;
    char *text = buffer_finish(&prose->text);
    prose->reader->lacks_memory |= !text;
    return text;
}
