/* A run tells what was written, but not what was read. So the cells that a line names are worked
 * out from its text, and so is the way that a test went, wherever that can be done for certain. */
#include <ctype.h>
#include <string.h>

#include "render/scene/run/parts.h"
#include "solver/base/names.h"

enum { LONGEST_NAME = 28, LONGEST_VALUE = 60, LONGEST_LINE = 200, LARGEST_INDEX = 1000000 };

Phrase quote_name(const Run *run, RunText name) {
    return phrase_excerpt(run_text(run, name), LONGEST_NAME);
}

static void add_table(const Run *run, RunGrid grid, Buffer *out) {
    for (int i = 0; i < grid.height * grid.width && out->length <= LONGEST_VALUE; i++)
        buffer_printf(out, "%s%d",
                      i == 0           ? "[["
                      : i % grid.width ? ","
                                       : "],[",
                      run_cell(run, grid, i / grid.width, i % grid.width));
    buffer_add(out, "]]");
}

Phrase quote_value(const Run *run, RunValue value, int step) {
    const char *json = run_text(run, value.json);
    if (strcmp(run_text(run, run->language), "python") == 0 && (json[0] == 't' || json[0] == 'f'))
        return phrase_printf("%s", json[0] == 't' ? "True" : "False");
    if (value.grid == RUN_NONE)
        return phrase_excerpt(json, LONGEST_VALUE);
    Buffer table = {0};
    add_table(run, run_grid(run, value.grid, step), &table);
    const Phrase text = phrase_excerpt(buffer_text(&table), LONGEST_VALUE);
    buffer_free(&table);
    return text;
}

static const char *lines_on(const char *text, int count) {
    for (; count > 0 && strchr(text, '\n'); count--)
        text = strchr(text, '\n') + 1;
    return text;
}

Phrase quote_line(const Run *run, int line, size_t max_characters) {
    const char *text = lines_on(run_text(run, run->source), line - 1);
    text += strspn(text, " \t");
    const size_t length = strcspn(text, "\n");
    const int kept = length < PHRASE_CAPACITY ? (int)length : PHRASE_CAPACITY - 1;
    return phrase_excerpt(phrase_printf("%.*s", kept, text).text, max_characters);
}

const Clue *clue_at(const Run *run, int step) {
    for (int i = 0; i < run->clues.count; i++) {
        if (run->clues.items[i].step == step)
            return &run->clues.items[i];
    }
    return NULL;
}

typedef struct {
    const Run *run;
    int step;
    const char *at;
    bool has_failed;
} Reckoner;

static bool is_in_name(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

static bool take(Reckoner *reckoner, char mark) {
    reckoner->at += strspn(reckoner->at, " ");
    const bool is_there = *reckoner->at == mark;
    reckoner->at += is_there;
    return is_there;
}

/* The step's own variable or the global of the name that comes next, or RUN_NONE. */
static int take_variable(Reckoner *reckoner) {
    const Run *run = reckoner->run;
    const char *name = reckoner->at;
    while (is_in_name(*reckoner->at) || *reckoner->at == '.')
        reckoner->at++;
    const size_t length = (size_t)(reckoner->at - name);
    int i = RUN_NONE;
    while ((i = run_next_variable(run, reckoner->step, i)) != RUN_NONE) {
        const RunVariable *variable = &run->variables.items[i];
        const char *own = run_text(run, variable->name);
        if ((variable->call == 0 || variable->call == run->steps.items[reckoner->step].call) &&
            strncmp(own, name, length) == 0 && !own[length])
            break;
    }
    return i;
}

static int64_t take_sum(Reckoner *reckoner);

/* A variable that the line itself changes could stand for either of two values. */
static int64_t take_factor(Reckoner *reckoner) {
    if (take(reckoner, '-'))
        return -take_factor(reckoner);
    if (take(reckoner, '(')) {
        const int64_t sum = take_sum(reckoner);
        reckoner->has_failed |= !take(reckoner, ')');
        return sum;
    }
    const char *start = reckoner->at;
    const int variable = take_variable(reckoner);
    const Run *run = reckoner->run;
    const RunText json = variable == RUN_NONE ? 0 : run_value(run, variable, reckoner->step).json;
    const Phrase word = phrase_word(start, (size_t)(reckoner->at - start));
    int64_t number = 0;
    reckoner->has_failed |= !parse_integer(json ? run_text(run, json) : word.text, &number) ||
                            (json && json != run_value(run, variable, reckoner->step - 1).json);
    return clamp_int64(number, -LARGEST_INDEX, LARGEST_INDEX);
}

static int64_t take_product(Reckoner *reckoner) {
    int64_t product = take_factor(reckoner);
    while (!reckoner->has_failed && take(reckoner, '*')) {
        product *= take_factor(reckoner);
        reckoner->has_failed |= product <= -LARGEST_INDEX || product >= LARGEST_INDEX;
    }
    return reckoner->has_failed ? 0 : product;
}

static int64_t take_sum(Reckoner *reckoner) {
    int64_t sum = take_product(reckoner);
    for (bool adds; (adds = take(reckoner, '+')) || take(reckoner, '-');)
        sum += (adds ? 1 : -1) * take_product(reckoner);
    reckoner->has_failed |= sum <= -LARGEST_INDEX || sum >= LARGEST_INDEX;
    return reckoner->has_failed ? 0 : sum;
}

static int take_index(Reckoner *reckoner) {
    reckoner->has_failed |= !take(reckoner, '[');
    const int index = reckoner->has_failed ? 0 : (int)take_sum(reckoner);
    reckoner->has_failed |= !take(reckoner, ']');
    return index;
}

/* A loop or a second statement on the line gives its names more than one value. */
static bool is_one_statement(const char *line) {
    const char *end = strchr(line, ';');
    return !strstr(line, "for ") && !strstr(line, "for(") && !strstr(line, "lambda") &&
           !strstr(line, "->") && (!end || !strchr(end, '['));
}

int find_mentions(const Run *run, int step, Mention out[MAX_MENTIONS]) {
    const Phrase line = quote_line(run, run->steps.items[step].line, LONGEST_LINE);
    if (step == 0 || !is_one_statement(line.text))
        return 0;
    int count = 0;
    for (const char *at = line.text;
         *at && !strchr("#\"'", *at) && strncmp(at, "//", 2) != 0 && count < MAX_MENTIONS; at++) {
        if (!is_in_name(*at) || (at > line.text && (is_in_name(at[-1]) || at[-1] == '.')))
            continue;
        Reckoner reckoner = {run, step, .at = at};
        const int variable = take_variable(&reckoner);
        Mention mention = {variable, .grid = variable == RUN_NONE
                                                 ? RUN_NONE
                                                 : run_value(run, variable, step).grid};
        mention.cell.row = take_index(&reckoner);
        mention.cell.col = take_index(&reckoner);
        if (mention.grid != RUN_NONE && !reckoner.has_failed)
            out[count++] = mention;
    }
    return count;
}

static bool begins_with_word(const char *text, const char *word) {
    return strncmp(text, word, strlen(word)) == 0 && !is_in_name(text[strlen(word)]);
}

/* Whether the line holds the whole of a test, and none of the body that it guards. */
static bool is_whole_head(const char *line) {
    int depth = 0;
    char last = ' ';
    for (; *line && *line != '#' && strncmp(line, "// ", 3) != 0; line++) {
        if (depth == 0 && last == ':' && *line != ' ')
            return false;
        depth += (*line == '(' || *line == '[') - (*line == ')' || *line == ']');
        last = *line == ' ' ? last : *line;
    }
    return depth == 0 && strchr(":{)", last);
}

Branch find_branch(const Run *run, int step) {
    const RunStep *own = &run->steps.items[step];
    const Phrase quoted = quote_line(run, own->line, LONGEST_LINE);
    const char *head = quoted.text + strspn(quoted.text, "} ");
    head +=
        begins_with_word(head, "else") ? strlen("else") + strspn(head + strlen("else"), " ") : 0;
    const bool is_test = begins_with_word(head, "if") || begins_with_word(head, "elif") ||
                         begins_with_word(head, "while");
    if (step == run->step_count || own[1].call != own->call || own[1].line == own->line ||
        !(is_test || begins_with_word(head, "for")) || !is_whole_head(head))
        return BRANCH_UNKNOWN;

    /* Its body is the lines under it that are indented further. */
    const char *text = lines_on(run_text(run, run->source), own->line - 1);
    const size_t indent = strspn(text, " \t");
    int last = own->line;
    for (int line = own->line + 1; line <= run->line_count; line++) {
        text = lines_on(text, 1);
        const size_t further = strspn(text, " \t");
        if (strchr("\n#/{", text[further]))
            continue;
        if (further <= indent)
            break;
        last = line;
    }
    const bool enters = own[1].line > own->line && own[1].line <= last;
    if (last == own->line)
        return BRANCH_UNKNOWN;
    return is_test  ? (enters ? BRANCH_TRUE : BRANCH_FALSE)
           : enters ? BRANCH_GOES_ROUND
                    : BRANCH_LOOP_ENDS;
}
