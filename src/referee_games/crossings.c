/* Renju's cases on several lines: every mix of what a line can add to Black's move, shapes further
 * along a line, and false threes within false threes. Rows are spelt as in cases.h. */
#include <stdio.h>

#include "figure.h"

enum { MOST_FORMS = 6, ROW_TRIES = 8, TRIES = 20000, LONGEST_ROW = 32, AXIS_PAIRS = 12 };

/* What one line through the last move can be. */
typedef enum {
    REAL_THREE,
    CRAMPED_THREE,   /* which has no space for a straight four */
    FORBIDDEN_THREE, /* whose only extension is not plain */
    FOUR,
    STRAIGHT_FOUR,
    FALSE_FOUR,
    TWO_FOURS,
    FIVE,
    OVERLINE,
    LINE_KINDS
} line_kind;

/* A forbidden three has no forms of its own: see narrow_threes. */
static const char *const forms[LINE_KINDS][MOST_FORMS] = {
    [REAL_THREE] = {"-.LMM..-", "-..MLM.-", "-.LM.M.-", "-.L.MM.-", "-.ML.M.-", "T.LMM..-"},
    [CRAMPED_THREE] = {"T.MLM.T", "TMLM..-", "M..MLM..M", "TM.LM.-", "M.LM.M.-", "T.LMM..M"},
    [FOUR] = {"TLMMM.-", "TMLMM.-", "-MML.M-", "-L.MMM-", "-LM.MM-", "M.MLMM.-"},
    [STRAIGHT_FOUR] = {"-.LMMM.-", "-.MLMM.-"},
    [FALSE_FOUR] = {"TMMLMT", "TMML.MM-", "M.MLMM.M", "TLMMM.M-", "TML.MMM-"},
    [TWO_FOURS] = {"-M.MLM.M-", "-M.LMM.M-", "-MM.LM.MM-", "-MMM.L.MMM-"},
    [FIVE] = {"-LMMMM-", "-MLMMM-", "-MMLMM-", "TMLMMMT"},
    [OVERLINE] = {"-MLMMMM-", "-MMLMMM-", "-MMMLMMM-"}};

/* Threes with one extension, which lies this far on from the *. */
static const struct {
    const char *text;
    int extension;
} narrow_threes[] = {
    {"T.M*M..-", 2}, {"T.MM*..-", 1}, {"-.M*.M.-", 1}, {"-.*.MM.-", 1}, {"-.*M.M.-", 2}};

/* Why an extension is not plain. It makes one four already, so another is a double four. */
typedef enum { BY_FIVE, BY_OVERLINE, BY_FOUR, BY_THREES, REASONS } reason;

static const char *const shapes_further_along[] = {"MMM.",   "MM.M.",  "M.MM.", "MMMM.",
                                                   "MMM.M.", "MM.MM.", "M.MMM."};

static const xo_cell last_move = {0, 0};

static int pick(xo_maker *self, size_t count)
{
    return xo_random_below(&self->random, (int)count);
}

static const char *pick_form(xo_maker *self, line_kind kind)
{
    size_t count = 0;
    while (count < MOST_FORMS && forms[kind][count])
        count++;
    return forms[kind][pick(self, count)];
}

static xo_cell either_way(xo_maker *self, int axis)
{
    return xo_step_along(axis, pick(self, 2));
}

/* Any axis but these two, which may be the same. */
static int pick_other_axis(xo_maker *self, int one, int another)
{
    int axis = pick(self, XO_AXES);
    while (axis == one || axis == another)
        axis = pick(self, XO_AXES);
    return axis;
}

/* Whether the row is drawn. The last try draws it come what may, and the plan then refuses it. */
static bool draw_row(xo_maker *self, const char *text, xo_cell at, xo_cell step, int tries)
{
    if (tries < ROW_TRIES)
        return xo_draw_row_if_clear(&self->drawing, text, at, step);
    xo_draw_row(&self->drawing, text, at, step);
    return true;
}

static void draw_line(xo_maker *self, line_kind kind, xo_cell at, int axis)
{
    for (int tries = 1;; tries++) {
        const char *text = pick_form(self, kind);
        if (draw_row(self, text, at, either_way(self, axis), tries))
            return;
    }
}

void xo_draw_partner(xo_maker *self, int axis, bool four)
{
    draw_line(self, four ? FOUR : REAL_THREE, last_move, pick_other_axis(self, axis, axis));
}

/* Returns its extension. */
static xo_cell draw_narrow_three(xo_maker *self, xo_cell at, int axis)
{
    for (int tries = 1;; tries++) {
        int form = pick(self, XO_COUNT(narrow_threes)), distance = narrow_threes[form].extension;
        xo_cell step = either_way(self, axis);
        if (draw_row(self, narrow_threes[form].text, at, step, tries))
            return (xo_cell){at.row + distance * step.row, at.col + distance * step.col};
    }
}

/* For the extension of a three on this axis. */
static void forbid(xo_maker *self, xo_cell extension, int axis, reason why)
{
    static const line_kind kinds[REASONS] = {FIVE, OVERLINE, FOUR, REAL_THREE};
    int second = pick_other_axis(self, axis, axis);
    draw_line(self, kinds[why], extension, second);
    if (why == BY_THREES)
        draw_line(self, REAL_THREE, extension, pick_other_axis(self, axis, second));
}

static void add_probe(xo_probes *probes, xo_cell at, xo_black_shapes shapes)
{
    probes->moves[probes->count].at = at;
    probes->moves[probes->count++].shapes = shapes;
}

typedef struct {
    int count;
    line_kind kinds[XO_AXES];
    int axes[XO_AXES];
} crossing;

/* One time in three, with another shape past its end. */
static void draw_crossing_line(xo_maker *self, line_kind kind, int axis)
{
    char text[LONGEST_ROW];
    const char *form = pick_form(self, kind);
    size_t shape = (size_t)pick(self, 3 * XO_COUNT(shapes_further_along));
    int length = snprintf(text, sizeof text, "%s", form);
    if (shape < XO_COUNT(shapes_further_along) && form[length - 1] != 'M')
        snprintf(text + length, sizeof text - (size_t)length, "%s", shapes_further_along[shape]);
    xo_draw_row(&self->drawing, text, last_move, either_way(self, axis));
}

static void draw_crossing(xo_maker *self, const void *what, int attempt, xo_probes *probes)
{
    (void)attempt;
    const crossing *lines = what;
    xo_black_shapes shapes = {0};
    for (int i = 0; i < lines->count; i++) {
        line_kind kind = lines->kinds[i];
        shapes.fours += (kind == FOUR || kind == STRAIGHT_FOUR) + 2 * (kind == TWO_FOURS);
        shapes.threes += kind == REAL_THREE || kind == FORBIDDEN_THREE;
        shapes.real_threes += kind == REAL_THREE;
        if (kind == FORBIDDEN_THREE) {
            xo_cell extension = draw_narrow_three(self, last_move, lines->axes[i]);
            forbid(self, extension, lines->axes[i], (reason)pick(self, REASONS));
        } else {
            draw_crossing_line(self, kind, lines->axes[i]);
        }
    }
    add_probe(probes, last_move, shapes);
}

/* Two lines take each ordered pair of axes. More take a random order of the axes, turned so that
 * each line lies on each axis once. */
static bool make_mix(xo_maker *self, crossing lines, int turns)
{
    int order[XO_AXES] = {0, 1, 2, 3};
    for (int i = XO_AXES - 1; i > 0; i--) {
        int other = pick(self, (size_t)i + 1), axis = order[i];
        order[i] = order[other];
        order[other] = axis;
    }
    for (int turn = 0; turn < turns; turn++) {
        for (int i = 0; i < lines.count; i++)
            lines.axes[i] = order[(turn + i * (1 + turn / XO_AXES)) % XO_AXES];
        if (!xo_make_figure(self, (xo_figure){XO_ANYWHERE, TRIES, draw_crossing, &lines, false}))
            return false;
    }
    return true;
}

/* Every mix of kinds for the lines from this one on, each in only one order. */
static bool make_mixes(xo_maker *self, crossing lines, int line, int turns)
{
    if (line == lines.count || line == XO_AXES)
        return make_mix(self, lines, turns);
    for (line_kind kind = line ? lines.kinds[line - 1] : REAL_THREE; kind < LINE_KINDS; kind++) {
        lines.kinds[line] = kind;
        if (!make_mixes(self, lines, line + 1, turns))
            return false;
    }
    return true;
}

static bool make_lines(xo_maker *self, const char *name, int count, int turns)
{
    xo_start_listed_case(self, name, XO_CROSS);
    return make_mixes(self, (crossing){.count = count}, 0, turns) && xo_end_listed_case(self);
}

typedef struct {
    char text[LONGEST_ROW];
    int axis;
    bool four; /* its partner, or else a three */
} long_row;

static void draw_long_row(xo_maker *self, const void *what, int attempt, xo_probes *probes)
{
    (void)attempt, (void)probes;
    const long_row *row = what;
    xo_draw_row(&self->drawing, row->text, last_move, either_way(self, row->axis));
    xo_draw_partner(self, row->axis, row->four);
}

/* A short run, one to three free cells, and a three or a four that the last move has no part in. */
static bool make_shapes_further_along(xo_maker *self)
{
    static const char *const runs[] = {"-..L", "-..ML", "-..LM", "T.MLM"};
    xo_start_listed_case(self, "shape-further-along", XO_CROSS);
    for (size_t i = 0; i < XO_COUNT(runs) * 3 * XO_COUNT(shapes_further_along); i++) {
        long_row row;
        snprintf(row.text, sizeof row.text, "%s%.*s%s.-", runs[i % XO_COUNT(runs)],
                 1 + (int)(i / XO_COUNT(runs) % 3), "...",
                 shapes_further_along[i / XO_COUNT(runs) / 3]);
        for (int turn = 0; turn < 2 * XO_AXES; turn++) {
            row.axis = turn / 2;
            row.four = turn % 2;
            if (!xo_make_figure(self, (xo_figure){XO_ANYWHERE, TRIES, draw_long_row, &row, false}))
                return false;
        }
    }
    return xo_end_listed_case(self);
}

typedef struct {
    int depth;
    reason why;
    int real_axis, narrow_axis; /* at the last move */
} nest;

/* Each level is a real three and a narrow one, whose extension is the next level's move. The
 * deepest extension is forbidden, so the level before is plain, the one before that a foul, and so
 * on by turns. */
static void draw_nest(xo_maker *self, const void *what, int attempt, xo_probes *probes)
{
    (void)attempt;
    nest level = *(const nest *)what;
    xo_cell at = last_move;
    for (; level.depth > 0; level.depth--) {
        int axis = level.narrow_axis;
        add_probe(probes, at,
                  (xo_black_shapes){
                      .fours = probes->count > 0, .threes = 2, .real_threes = 2 - level.depth % 2});
        draw_line(self, REAL_THREE, at, level.real_axis);
        at = draw_narrow_three(self, at, axis);
        if (level.depth == 1)
            forbid(self, at, axis, level.why);
        level.real_axis = pick_other_axis(self, axis, axis);
        level.narrow_axis = pick_other_axis(self, axis, level.real_axis);
    }
}

static bool make_nests(xo_maker *self, const char *name, int depth, int reasons, int turns)
{
    xo_start_listed_case(self, name, XO_CROSS);
    for (int i = 0; i < reasons * turns; i++) {
        int turn = i / reasons;
        nest levels = {depth, (reason)(i % reasons), turn % XO_AXES,
                       (turn + 1 + turn / XO_AXES) % XO_AXES};
        if (!xo_make_figure(self, (xo_figure){XO_ANYWHERE, TRIES, draw_nest, &levels, false}))
            return false;
    }
    return xo_end_listed_case(self);
}

/* The deepest nest does without the reason that takes the most room. */
bool xo_make_crossings(xo_maker *self)
{
    return make_lines(self, "two-lines", 2, AXIS_PAIRS) &&
           make_lines(self, "three-lines", 3, XO_AXES) && make_lines(self, "four-lines", 4, 1) &&
           make_shapes_further_along(self) &&
           make_nests(self, "nested-two-deep", 2, REASONS, AXIS_PAIRS) &&
           make_nests(self, "nested-three-deep", 3, REASONS, AXIS_PAIRS) &&
           make_nests(self, "nested-four-deep", 4, BY_THREES, XO_AXES);
}
