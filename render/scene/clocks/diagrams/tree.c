/* tree: the depth-first search over the top row, opened along the path of the attempt on show. */
#include "render/scene/clocks/diagrams/tree.def"
#include "render/scene/clocks/parts.h"

enum { MOST_FACTORS_SPELLED = 5 };
/* In text sizes. */
static const double LEAST_LEVEL = 1.5, MOST_LEVEL = 4.2, LEAST_SPREAD = 1.5, MOST_SPREAD = 4.6;
static const double SPREADS_ACROSS = 7;

typedef struct {
    const View *view;
    const Snapshot *shown;
    Rect branches;        /* from the root down to the leaves, and between the outer nodes */
    int first;            /* the levels above this one are folded into the root */
    double level, spread; /* from a node to its child, and to its sibling */
    double radius;        /* of a node */
    double middles[MAX_CLOCKS_SIZE]; /* of each level's four nodes */
} Tree;

static Point node_at(const Tree *tree, int level, double digit) {
    return (Point){tree->middles[level] + (digit - (QUARTERS - 1) / 2.0) * tree->spread,
                   tree->branches.y + (level - tree->first + 1) * tree->level};
}

/* Each family hangs under its parent, as far as the width allows. */
static void place_levels(Tree *tree, const ClockRow *path) {
    const double half = (QUARTERS - 1) / 2.0 * tree->spread;
    double parent = rect_centre(tree->branches).x;
    for (int level = tree->first; level < view_size(tree->view); level++) {
        tree->middles[level] =
            clamp(parent, tree->branches.x + half, rect_right(tree->branches) - half);
        parent = node_at(tree, level, path->at[level]).x;
    }
}

/* A new attempt slides the families over from where the last one had them. */
static void place_in_motion(Tree *tree) {
    const View *view = tree->view;
    const int size = view_size(view);
    const ClockRow *path = &tree->shown->choice.top_row;
    place_levels(tree, path);
    const bool is_new = view->now.event == EVENT_TRY || view->grain == GRAIN_ATTEMPT;
    if (!is_new || view->is_end || view->now.attempt <= 1)
        return;
    Tree last = *tree;
    const ClockRow last_path = top_row_of(top_row_number(path, size) - 1, size);
    place_levels(&last, &last_path);
    for (int level = tree->first; level < size; level++)
        tree->middles[level] = mix(last.middles[level], tree->middles[level], ease(view->phase));
}

static bool is_on_path(const Tree *tree, int level, int digit) {
    return tree->shown->attempt > 0 && tree->shown->choice.top_row.at[level] == digit;
}

static Point parent_of(const Tree *tree, int level) {
    if (level == tree->first)
        return (Point){rect_centre(tree->branches).x, tree->branches.y};
    return node_at(tree, level - 1, tree->shown->choice.top_row.at[level - 1]);
}

static void draw_edges(const Tree *tree, int level) {
    const View *view = tree->view;
    for (int digit = 0; digit < QUARTERS; digit++)
        draw_line(view->picture, parent_of(tree, level), node_at(tree, level, digit), 1.3,
                  view->theme->line);
    if (tree->shown->attempt > 0)
        draw_line(view->picture, parent_of(tree, level),
                  node_at(tree, level, tree->shown->choice.top_row.at[level]), tree->radius * 0.24,
                  view->theme->accent);
}

static void draw_node(const Tree *tree, int level, int digit) {
    const View *view = tree->view;
    const Theme *theme = view->theme;
    const Point centre = node_at(tree, level, digit);
    const bool is_taken = is_on_path(tree, level, digit);
    const bool is_done = view->is_end || digit < tree->shown->choice.top_row.at[level];
    draw_disc(view->picture, centre, tree->radius,
              is_taken  ? theme->accent
              : is_done ? theme->tile
                        : theme->face);
    if (!is_taken && !is_done)
        draw_ring(view->picture, centre, tree->radius, 1, theme->rim);
    draw_digit(view, centre, digit,
               pen(is_taken ? FONT_BOLD : FONT_REGULAR, fmax(view->text_size, tree->radius),
                   is_taken  ? theme->on_ink
                   : is_done ? theme->muted
                             : theme->text));

    ClockRow first_leaf = {0};
    for (int above = 0; above < level; above++)
        first_leaf.at[above] = tree->shown->choice.top_row.at[above];
    first_leaf.at[level] = (uint8_t)digit;
    const Rect rect = rect_around(centre, 2 * tree->radius, 2 * tree->radius);
    picture_add_hotspot(view->picture,
                        (Hotspot){HOT_MAP,
                                  rect,
                                  {{rect.x, rect.y}, rect.w},
                                  PART_BRANCH,
                                  .value = top_row_number(&first_leaf, view_size(view)) + 1});
}

static void draw_root(const Tree *tree) {
    const View *view = tree->view;
    const Point root = parent_of(tree, tree->first);
    if (tree->first == 0) {
        draw_disc(view->picture, root, tree->radius * 0.4, view->theme->accent);
        return;
    }
    Phrase folded = {""};
    for (int level = 0; level < tree->first; level++)
        phrase_join(&folded, " ", figure(tree->shown->choice.top_row.at[level]).text);
    const Pen style = centred(pen(FONT_BOLD, view->text_size, view->theme->on_ink));
    const Rect pill = rect_around(root, text_width(view->picture, folded.text, style) + style.size,
                                  2 * tree->radius);
    draw_box(view->picture, pill, tree->radius, view->theme->accent);
    draw_label(view->picture, root, folded.text, style);
}

static void draw_margins(const Tree *tree, Rect names, Rect counts) {
    const View *view = tree->view;
    const Pen code = pen(FONT_CODE, view->text_size, view->theme->muted);
    const Pen count = flush_right(pen(FONT_REGULAR, view->text_size, view->theme->muted));
    for (int level = tree->first; level < view_size(view); level++) {
        const double y = node_at(tree, level, 0).y;
        draw_label(view->picture, (Point){names.x, y}, phrase_printf("top[%d]", level).text, code);
        if (counts.w > 0)
            draw_label(view->picture, (Point){rect_right(counts), y},
                       SAY(view, TREE_WAYS, top_row_count(level + 1)).text, count);
    }
}

/* Under the leaf: the chase that it leads to, and how that has gone. */
static void draw_outcome(const Tree *tree, Rect foot) {
    const View *view = tree->view;
    const Theme *theme = view->theme;
    const Snapshot *shown = tree->shown;
    const double unit = view->text_size;
    const int last = view_size(view) - 1;
    const Point leaf = node_at(tree, last, shown->choice.top_row.at[last]);
    const Rect line = cut_bottom(&foot, pill_height(view), 0);
    if (foot.h >= unit) {
        draw_arrow(view->picture, (Point){leaf.x, foot.y + unit * 0.25},
                   (Point){leaf.x, rect_bottom(foot) - unit * 0.25}, 0.13 * unit, theme->text);
        const bool is_left = leaf.x < rect_centre(foot).x;
        const Pen note = pen(FONT_REGULAR, unit, theme->muted);
        const Phrase forced = SAY(view, TREE_FORCED);
        const double room = is_left ? rect_right(foot) - leaf.x : leaf.x - foot.x;
        if (last > 0 && text_width(view->picture, forced.text, note) + unit <= room)
            draw_label(view->picture,
                       (Point){leaf.x + (is_left ? unit : -unit), rect_centre(foot).y}, forced.text,
                       is_left ? note : flush_right(note));
    }
    const double width = fmin(line.w, 13 * unit);
    const Rect place = {clamp(leaf.x - width / 2, line.x, rect_right(line) - width), line.y, width,
                        line.h};
    if (shown->event == EVENT_VERDICT)
        draw_verdict(view, place, shown);
    else
        draw_pill(view, place, SYMBOL_COUNT, SAY(view, TREE_UNDER_WAY, shown->clocks.total).text,
                  theme->accent);
}

static Rect cut_counts(const View *view, Rect *area) {
    const Phrase most = SAY(view, TREE_WAYS, top_row_count(view_size(view)));
    const double unit = view->text_size;
    const double width = text_width(view->picture, most.text, pen(FONT_REGULAR, unit, (Color){0}));
    const bool fits = area->w - width >= SPREADS_ACROSS * LEAST_SPREAD * unit + 2 * unit;
    return fits ? cut_right(area, width, unit / 2) : (Rect){0};
}

static void draw_tree(const View *view, Rect area) {
    const int size = view_size(view);
    const double unit = view->text_size;
    Snapshot shown;
    shown_step(view, &shown);
    area = rect_around(rect_centre(area), fmin(area.w, 48 * unit),
                       fmin(area.h, (size * MOST_LEVEL + 7) * unit));
    const double spare = area.h - pill_height(view) - (size * LEAST_LEVEL + 2) * unit;
    const double stem = spare >= 2 * unit ? fmin(2.8 * unit, spare) : 0.2 * unit;
    const Rect foot = cut_bottom(&area, pill_height(view) + stem, 0);
    const Rect names = cut_left(&area, 3.6 * unit, unit / 2);
    const Rect counts = cut_counts(view, &area);

    const int levels = clamp_int((int)(area.h / unit / LEAST_LEVEL) - 1, 1, size);
    Tree tree = {view, &shown, .first = size - levels};
    tree.spread = clamp(area.w / SPREADS_ACROSS, fmin(LEAST_SPREAD * unit, area.w / QUARTERS),
                        MOST_SPREAD * unit);
    tree.radius = clamp(fmin(area.h / (levels + 1), tree.spread) * 0.34, 0.66 * unit, 1.15 * unit);
    tree.branches = rect_inset(area, tree.radius, tree.radius);
    tree.level = tree.branches.h / levels;
    place_in_motion(&tree);

    for (int level = tree.first; level < size; level++)
        draw_edges(&tree, level);
    for (int i = tree.first * QUARTERS; i < size * QUARTERS; i++)
        draw_node(&tree, i / QUARTERS, i % QUARTERS);
    draw_root(&tree);
    draw_margins(&tree, names, counts);
    if (shown.attempt > 0)
        draw_outcome(&tree, foot);
    else if (view->is_end)
        draw_pill(view, rect_around(rect_centre(foot), foot.w, pill_height(view)), SYMBOL_CROSS,
                  SAY(view, L_NO_SOLUTION).text, view->theme->bad);
}

static Phrase product_text(int size) {
    Phrase factors = size > MOST_FACTORS_SPELLED ? power_text(size) : (Phrase){""};
    for (int i = 0; size <= MOST_FACTORS_SPELLED && i < size; i++)
        phrase_join(&factors, " × ", "4");
    if (size > 1)
        phrase_join(&factors, " = ", figure(top_row_count(size)).text);
    return factors;
}

static Narration narrate_tree(const View *view) {
    const int size = view_size(view);
    Snapshot shown;
    shown_step(view, &shown);
    const Wording *on_path = view->is_end ? TREE_WHY_BEST : TREE_WHY_PATH;
    const Wording *off_path = view->is_end ? TREE_WHY_NONE : TREE_WHY_START;
    return (Narration){.what = SAY(view, TREE_SAY, product_text(size).text),
                       .why = SAY(view, shown.attempt > 0 ? on_path : off_path, shown.attempt,
                                  row_text(&shown.choice.top_row, size).text)};
}

const Diagram DIAGRAM_TREE = {"tree", .method = &METHOD_CHASE, .draw = draw_tree,
                              .narrate = narrate_tree};
