/* Grids as rows of digits: a row to a line, or several split by slashes, among titles. */
#include <string.h>

#include "solver/input/found.h"
#include "solver/input/vocabulary.h"

static const char CELL_SEPARATORS[] = ",;|&\"'`*\\";

typedef struct {
    Found *found;
    LIST(BlockRow) block;
    bool after_gap;
    const char *measured_until; /* the end of the latest Sheet */
    int indexed_width,
        next_index; /* of a table whose rows are numbered; the width is 0 outside one */
} Scanner;

/* A stretch of one line: some words, and then the numbers that they label. */
typedef struct {
    Token first_number, end;
    int words, numbers;
    int longest; /* of the numbers, in characters */
    bool has_name, has_breaks, has_brackets, has_arrow, is_code, is_assigned, is_quarters;
    bool semicolons_break; /* as in [0 3; 3 2] */
} Piece;

static void end_block(Scanner *scanner) {
    cut_block(scanner->found, scanner->block.items, scanner->block.count);
    scanner->block.count = scanner->indexed_width = 0;
}

static bool ends_line(Token token) {
    return token.kind == TOKEN_NEWLINE || token.kind == TOKEN_END;
}

static bool breaks_row(Token token, const Piece *piece) {
    return token.kind == TOKEN_CLOSE ||
           token_is_mark(token, piece->semicolons_break ? "/;" : "/") ||
           (token_is_mark(token, "\\") && token_length(token) == 2);
}

/* The next token of a kind, or else the first that is not before `end`. */
static Token find_token(Token token, const char *end, TokenKind kind) {
    while (token.start < end && token.kind != kind)
        token = token_next(token);
    return token;
}

static void count_number(Piece *piece, Token number, Token previous) {
    if (piece->numbers++ == 0)
        piece->first_number = number;
    else if (previous.kind == TOKEN_NUMBER)
        piece->semicolons_break = true;
    piece->longest = max_int(piece->longest, token_length(number));
    for (const char *digit = number.start; digit < number.end; digit++)
        piece->is_quarters &= *digit >= '0' && *digit <= '3';
}

static Piece read_piece(Token token) {
    Piece piece = {.is_quarters = true};
    for (Token previous = {0}; !ends_line(token); previous = token, token = token_next(token)) {
        if (token.kind == TOKEN_WORD && piece.numbers > 0)
            break;
        if (token.kind == TOKEN_WORD) {
            piece.words++;
            piece.has_name |= word_kind(token) != NULL;
        } else if (token.kind == TOKEN_NUMBER) {
            count_number(&piece, token, previous);
        } else if (token_is_mark(token, ":") && piece.numbers == 1) { /* "row 1:" */
            piece =
                (Piece){.words = piece.words + 1, .has_name = piece.has_name, .is_quarters = true};
        } else if (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE) {
            piece.has_brackets = true;
            piece.is_code |= previous.kind == TOKEN_WORD && previous.end == token.start;
        } else if (token_is_mark(token, "=")) {
            piece.is_code |= piece.numbers > 0;
            piece.is_assigned = true;
        } else if (piece.numbers > 0) {
            piece.has_arrow |= token_is_mark(token, ">");
            piece.has_breaks |= token_is_mark(token, "/") || token_length(token) == 2 ||
                                (token_is_mark(token, ";") && piece.has_brackets &&
                                 previous.kind == TOKEN_NUMBER && piece.semicolons_break);
            piece.semicolons_break |= token_is_mark(token, ",") && piece.has_brackets;
            piece.is_code |= !token_is_mark(token, CELL_SEPARATORS) && !token_is_mark(token, "/");
        }
    }
    piece.end = token;
    return piece;
}

/* Titles hold numbers too: "Test 1", "2020 Kakao", "saved 12/25/2026". */
static bool holds_rows(const Piece *piece) {
    if (piece->numbers == 0 || piece->has_arrow ||
        (piece->is_code && (piece->words > 0 || piece->numbers < 2)))
        return false;
    if (piece->has_breaks)
        return piece->has_name || (piece->is_quarters && piece->numbers > 1) ||
               (piece->words == 0 && ends_line(piece->end) && piece->longest != 4);
    if (!ends_line(piece->end) && !(piece->has_name && word_kind(piece->end)))
        return false;
    if (piece->words == 0)
        return true;
    if (piece->has_name)
        return piece->numbers >= 2 || (piece->is_quarters && piece->longest > 2);
    return piece->numbers >= 2 && piece->longest == 1 && !piece->has_brackets &&
           !piece->is_assigned;
}

/* Whether the latest row is a header that counts up from `first` to one short of `numbers`. */
static bool follows_numbered_header(const Scanner *scanner, int numbers, int64_t first) {
    if (scanner->block.count != 1 || numbers < 4 || first < 0 || first > 1)
        return false;
    const Row *header = &scanner->block.items[0].row;
    bool counts_up = header->width == numbers - 1;
    for (int i = 0; counts_up && i < header->width; i++)
        counts_up = scanner->found->cells.items[header->first_cell + i] == first + i;
    return counts_up;
}

/* A data frame prints its columns' numbers above, and each row's before it. Neither are cells. */
static bool starts_with_index(Scanner *scanner, Token first, int numbers) {
    if (follows_numbered_header(scanner, numbers, token_value(first))) {
        scanner->block.count = 0;
        scanner->indexed_width = numbers - 1;
        scanner->next_index = (int)token_value(first);
    }
    return numbers > 1 && scanner->indexed_width == numbers - 1 &&
           token_value(first) == scanner->next_index++;
}

static void add_row(Scanner *scanner, Token first, Token end) {
    Found *found = scanner->found;
    BlockRow added = {.row = found_begin_row(found, first), .after_gap = scanner->after_gap};
    int numbers = 0;
    for (Token token = first; token.start < end.start; token = token_next(token))
        numbers += token.kind == TOKEN_NUMBER;
    if (starts_with_index(scanner, first, numbers))
        first = token_next(first);
    int index = 0;
    for (Token token = first; token.start < end.start; token = token_next(token)) {
        if (token.kind != TOKEN_NUMBER)
            continue;
        found_add_cell(found, &added.row, token, numbers == 1 && token_is_digits(token));
        if (numbers <= COUNT_OF(added.sizes) && (*token.start != '0' || token_length(token) == 1))
            added.sizes[index++] = (uint8_t)clamp_int64(token_value(token), 0, UINT8_MAX);
    }
    scanner->after_gap = false;
    if (scanner->block.count == MAX_ROWS)
        found_overflow(found);
    else if (!list_push(&scanner->block, added))
        found_run_out(found);
}

static int add_rows(Scanner *scanner, const Piece *piece) {
    const bool is_packed = piece->has_breaks && piece->is_quarters && piece->longest > 1;
    int count = 0;
    for (Token token = piece->first_number;
         token.start < piece->end.start && !scanner->found->failed; count++) {
        const Token first = token;
        do
            token = token_next(token);
        while (!is_packed && token.start < piece->end.start && !breaks_row(token, piece));
        add_row(scanner, first, token);
        token = find_token(token, piece->end.start, TOKEN_NUMBER);
    }
    return count;
}

/* The block so far, or the row that starts at `first`, is a grid that `word` spoils. */
static void add_slip(Scanner *scanner, Token first, Token word, int height) {
    Found *found = scanner->found;
    const Row row =
        scanner->block.count ? scanner->block.items[0].row : found_begin_row(found, first);
    scanner->block.count = 0;
    found_add_grid(found, (Candidate){.all = row,
                                      .height = height,
                                      .owner = NOWHERE,
                                      .flaw = FLAW_NOT_A_NUMBER,
                                      .flaw_at = found_place(found, word.start)});
}

/* "0 3 x 0" is a row with a slip in it, and no title. Reports it, and returns the line's end. */
static bool take_slip(Scanner *scanner, const Piece *piece, Token *token) {
    if (piece->words == 1 && piece->numbers >= 2 && is_missing_value(*token) &&
        token_is_mark(token_next(*token), ",;") && ends_line(piece->end)) { /* and no row's label */
        add_slip(scanner, *token, *token, piece->numbers + 1);
        *token = piece->end;
        return true;
    }
    if (piece->words > 0 || piece->is_code || piece->has_breaks || piece->end.kind != TOKEN_WORD)
        return false;
    const Piece rest = read_piece(piece->end);
    const int cells = piece->numbers + 1 + rest.numbers;
    const int above = scanner->block.count ? scanner->block.items[0].row.width : 0;
    if (rest.words > 1 || rest.is_code || !ends_line(rest.end) || (cells != above && cells < 4) ||
        piece->longest > 1 || rest.longest > 1)
        return false;
    add_slip(scanner, piece->first_number, piece->end, cells);
    *token = rest.end;
    return true;
}

static void scan_line(Scanner *scanner, Token token) {
    do {
        const Piece piece = read_piece(token);
        if (take_slip(scanner, &piece, &token))
            break;
        const bool has_rows = holds_rows(&piece);
        if (piece.has_name || (!has_rows && piece.words + piece.numbers > 0))
            end_block(scanner);
        /* Rows that share a line are a whole grid, so what follows them is another. */
        if (!has_rows || add_rows(scanner, &piece) > 1)
            scanner->after_gap = true;
        token = piece.end;
    } while (!ends_line(token) && !scanner->found->failed);
}

/* Lines of a spreadsheet that hold two grids side by side. */
typedef struct {
    const char *start, *end;
    char delimiter;
    int empty_column;
} Sheet;

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Where a column starts, or the line's end. */
static const char *find_column(const char *line, char delimiter, int column) {
    for (; column > 0 && *line && *line != '\n'; line++)
        column -= *line == delimiter;
    return line;
}

static bool is_empty_cell(const char *cell, char delimiter) {
    cell += strspn(cell, " \"");
    return *cell == delimiter || *cell == '\n' || !*cell;
}

/* The first empty column with two cells or more on each side, or 0. */
static int find_empty_column(const char *line, char delimiter) {
    int empty = 0;
    int filled = 0;
    for (int column = 0; *line && *line != '\n'; column++, line = find_column(line, delimiter, 1)) {
        if (!is_empty_cell(line, delimiter))
            filled++;
        else if (filled >= 2 && !empty) {
            empty = column;
            filled = 0;
        }
    }
    return filled >= 2 ? empty : 0;
}

/* Sets its end: it runs on while the lines are numbers and the column stays empty. False for one
 * line, and for one square grid with a spacer in it. */
static bool measure_sheet(Sheet *sheet) {
    int rows = 0;
    int numbers = 0;
    int width = 0;
    for (sheet->end = sheet->start; *sheet->end; sheet->end = next_line(sheet->end)) {
        const Piece piece = read_piece(token_first(sheet->end, 0));
        const bool has_one_slip = piece.words == 1 && piece.numbers >= max_int(2, width - 1);
        if ((piece.words > 0 && !has_one_slip) || piece.is_code || piece.has_brackets ||
            !is_empty_cell(find_column(sheet->end, sheet->delimiter, sheet->empty_column),
                           sheet->delimiter))
            break;
        rows += piece.numbers > 0;
        numbers += piece.numbers;
        width = max_int(width, piece.numbers);
    }
    return rows > 1 && (rows != width || numbers != (int64_t)rows * rows);
}

/* Adds the cells on one side of a sheet's empty column, as a block. */
static void add_side(Scanner *scanner, const Sheet *sheet, bool is_right) {
    end_block(scanner);
    for (const char *line = sheet->start; line < sheet->end && !scanner->found->failed;
         line = next_line(line)) {
        const char *gap = find_column(line, sheet->delimiter, sheet->empty_column);
        const char *end = is_right ? line + strcspn(line, "\n") : gap;
        const Token first = find_token(token_first(is_right ? gap : line, 0), end, TOKEN_NUMBER);
        const Token word = find_token(token_first(is_right ? gap : line, 0), end, TOKEN_WORD);
        if (word.start < end)
            add_slip(scanner, word, word, sheet->empty_column);
        else if (first.start < end)
            add_row(scanner, first, token_first(end, 0));
        else
            scanner->after_gap = true;
    }
    end_block(scanner);
}

/* Reads two grids side by side, if they start on this line. They end at `measured_until`. */
static bool take_sheet(Scanner *scanner, const char *line) {
    if (line < scanner->measured_until || (scanner->block.count > 0 && !scanner->after_gap))
        return false;
    Sheet sheet = {.start = line, .delimiter = line[strcspn(line, "\t,;|\n")]};
    sheet.empty_column = find_empty_column(line, sheet.delimiter);
    if (sheet.empty_column == 0)
        return false;
    const bool holds_two = measure_sheet(&sheet);
    scanner->measured_until = sheet.end;
    if (!holds_two)
        return false;
    add_side(scanner, &sheet, false);
    add_side(scanner, &sheet, true);
    return true;
}

void find_rows(Found *found) {
    Scanner scanner = {.found = found, .measured_until = found->text};
    const int bracketed = found->grids.count;
    int next = 0; /* the first bracketed grid that does not end before this line */
    for (const char *line = found->text; *line && !found->failed;) {
        const char *end = next_line(line);
        while (next < bracketed && found->grids.items[next].all.end <= found_place(found, line))
            next++;
        if (next < bracketed && found->grids.items[next].all.start < found_place(found, end))
            end_block(&scanner);
        else if (take_sheet(&scanner, line))
            end = scanner.measured_until;
        else
            scan_line(&scanner, token_first(line, 0));
        line = end;
    }
    end_block(&scanner);
    free(scanner.block.items);
}
