#include "foul_reasons.h"

typedef struct {
    int fives, overlines, fours, seeming_fours, threes, false_fours;
} tally;

static tally count_shapes(const xo_shape *shapes)
{
    tally count = {0};
    for (const xo_shape *shape = shapes; shape < shapes + XO_DIRECTIONS; shape++) {
        count.fives += shape->kind == XO_SHAPE_FIVE;
        count.overlines += shape->kind == XO_SHAPE_OVERLINE;
        count.fours += xo_real_fours(shape);
        count.seeming_fours += xo_seeming_fours(shape);
        count.threes += shape->kind == XO_SHAPE_THREE;
        count.false_fours += shape->kind == XO_SHAPE_FOUR && xo_real_fours(shape) == 0;
    }
    return count;
}

/* A false four, such as .XXX.XX, may pass for a three as well. */
static xo_renju_kind seeming_kind(tally count)
{
    if (count.overlines > 0)
        return XO_MOVE_OVERLINE;
    if (count.seeming_fours >= 2)
        return XO_MOVE_DOUBLE_FOUR;
    return count.threes + count.false_fours >= 2 ? XO_MOVE_DOUBLE_THREE : XO_MOVE_PLAIN;
}

static bool bears_on_it(const xo_shape *shape, tally count)
{
    if (count.fives > 0)
        return shape->kind == XO_SHAPE_FIVE;
    if (count.overlines > 0)
        return shape->kind == XO_SHAPE_OVERLINE;
    if (count.fours >= 2)
        return xo_real_fours(shape) > 0;
    if (shape->kind == XO_SHAPE_THREE)
        return count.threes + count.false_fours >= 2;
    return shape->kind == XO_SHAPE_FOUR && (count.seeming_fours >= 2 || xo_real_fours(shape) == 0);
}

/* All that can be seen without asking about another move. A plain move may yet prove a double
 * three. */
static xo_reasoned_move look_at(xo_position position, xo_cell cell)
{
    xo_shape shapes[XO_DIRECTIONS];
    xo_put_stone(position, cell, 'X');
    for (int d = 0; d < XO_DIRECTIONS; d++)
        shapes[d] = xo_shape_through(position, cell, xo_step(d));
    xo_put_stone(position, cell, XO_NO_STONE);
    tally count = count_shapes(shapes);
    xo_reasoned_move move = {.cell = cell, .seems = seeming_kind(count)};
    move.kind = count.fives > 0       ? XO_MOVE_FIVE
                : count.overlines > 0 ? XO_MOVE_OVERLINE
                : count.fours >= 2    ? XO_MOVE_DOUBLE_FOUR
                                      : XO_MOVE_PLAIN;
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        bool is_false = shapes[d].gap_count > 0 && xo_real_fours(&shapes[d]) == 0;
        if (bears_on_it(&shapes[d], count))
            move.shapes[move.shape_count++] = (xo_reasoned_shape){
                .shape = shapes[d], .reality = is_false ? XO_IS_FALSE : XO_IS_REAL};
    }
    return move;
}

static void judge_three(xo_position position, xo_reasoned_shape *three, int64_t *budget)
{
    for (int i = 0; i < three->shape.gap_count; i++) {
        xo_gap gap = three->shape.gaps[i];
        if (gap.makes != XO_MAKES_STRAIGHT_FOUR)
            continue;
        three->verdicts[i] = xo_judge_black(position, gap.cell, budget).kind;
        if (three->verdicts[i] == XO_MOVE_UNDECIDED)
            three->reality = XO_IS_UNDECIDED;
        if (three->verdicts[i] == XO_MOVE_PLAIN) {
            three->reality = XO_IS_REAL;
            three->shape.gap_count = 1;
            three->shape.gaps[0] = gap;
            three->verdicts[0] = XO_MOVE_PLAIN;
            return;
        }
    }
}

/* Adds the extension to the reasons, if there is something to say of it. Returns its index, or 0.
 */
static int follow(xo_position position, xo_foul_reasons *reasons, int parent, xo_cell cell,
                  xo_renju_kind verdict)
{
    xo_reasoned_move move = look_at(position, cell);
    if (verdict == XO_MOVE_PLAIN && move.seems == XO_MOVE_PLAIN)
        return 0;
    move.parent = parent;
    move.depth = reasons->moves[parent].depth + 1;
    if (verdict == XO_MOVE_UNDECIDED || reasons->count == XO_MAX_REASONED_MOVES ||
        move.depth > XO_MAX_REASON_DEPTH) {
        reasons->is_cut = true;
        return 0;
    }
    reasons->moves[reasons->count] = move;
    return reasons->count++;
}

/* With the move's stone in place. */
static void judge_threes(xo_position position, xo_foul_reasons *reasons, int index, int64_t *budget)
{
    xo_reasoned_move *move = &reasons->moves[index];
    int real = 0, undecided = 0;
    for (xo_reasoned_shape *three = move->shapes; three < move->shapes + move->shape_count;
         three++) {
        if (three->shape.kind != XO_SHAPE_THREE)
            continue;
        judge_three(position, three, budget);
        real += three->reality == XO_IS_REAL;
        undecided += three->reality == XO_IS_UNDECIDED;
        for (int i = 0; i < three->shape.gap_count; i++)
            if (three->shape.gaps[i].makes == XO_MAKES_STRAIGHT_FOUR)
                three->followed[i] =
                    follow(position, reasons, index, three->shape.gaps[i].cell, three->verdicts[i]);
    }
    if (real + undecided >= 2)
        move->kind = real >= 2 ? XO_MOVE_DOUBLE_THREE : XO_MOVE_UNDECIDED;
}

/* On the move's cell, and on those of the moves that lead to it. */
static void put_stones(xo_position position, const xo_foul_reasons *reasons, int index, char stone)
{
    for (; index > 0; index = reasons->moves[index].parent)
        xo_put_stone(position, reasons->moves[index].cell, stone);
    xo_put_stone(position, reasons->moves[0].cell, stone);
}

bool xo_find_foul_reasons(xo_position position, xo_cell cell, int64_t *budget,
                          xo_foul_reasons *reasons)
{
    reasons->count = 1;
    reasons->is_cut = false;
    reasons->moves[0] = look_at(position, cell);
    if (reasons->moves[0].seems == XO_MOVE_PLAIN)
        return false;
    for (int index = 0; index < reasons->count; index++) {
        put_stones(position, reasons, index, 'X');
        judge_threes(position, reasons, index, budget);
        put_stones(position, reasons, index, XO_NO_STONE);
    }
    return true;
}
