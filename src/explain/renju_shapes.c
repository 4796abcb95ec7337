#include "renju_shapes.h"

#include "stone_run.h"

/* The first cell past one end of the run. */
typedef struct {
    xo_cell cell;
    int way;    /* -1 or 1 */
    int beyond; /* X's stones past it */
    int with;   /* the run that a stone there would make, or 0 if it isn't free */
} run_end;

static bool is_free(xo_position position, xo_cell cell)
{
    return xo_stone_at(position, cell) == XO_NO_STONE;
}

static run_end end_of(xo_position position, xo_cell last, xo_cell step, int way, int run)
{
    run_end end = {xo_stepped(last, step, way), way, 0, 0};
    if (is_free(position, end.cell)) {
        end.beyond = xo_stones_beyond(position, end.cell, step, way, 'X');
        end.with = run + 1 + end.beyond;
    }
    return end;
}

static void add_gap(xo_shape *shape, run_end end, xo_cell step, xo_growth makes, xo_cell bad_end)
{
    shape->gaps[shape->gap_count++] = (xo_gap){end.cell, makes, bad_end};
    if (end.beyond > 0)
        *(end.way < 0 ? &shape->from : &shape->to) =
            xo_stepped(end.cell, step, end.way * end.beyond);
}

/* An unbroken four that makes five at one end is simply a four, whatever its other end makes. */
static void add_gap_of_four(xo_shape *shape, run_end end, run_end other, xo_cell step)
{
    if (end.with == 5)
        add_gap(shape, end, step, XO_MAKES_FIVE, end.cell);
    else if (end.with > 5 && !(shape->run == 4 && other.with == 5))
        add_gap(shape, end, step, XO_MAKES_OVERLINE, end.cell);
}

static void add_gap_of_three(xo_shape *shape, xo_position position, run_end end, run_end other,
                             xo_cell step)
{
    xo_cell far = xo_stepped(end.cell, step, end.way * (end.beyond + 1));
    bool looks_open = other.with > 0 && (end.beyond == 0 || is_free(position, far));
    if (end.with != 4 || !looks_open)
        return;
    if (!is_free(position, far))
        add_gap(shape, end, step, XO_MAKES_CLOSED_FOUR, far);
    else if (xo_stones_beyond(position, far, step, end.way, 'X') > 0)
        add_gap(shape, end, step, XO_MAKES_OVERLONG_FOUR, far);
    else if (other.beyond > 0)
        add_gap(shape, end, step, XO_MAKES_OVERLONG_FOUR, other.cell);
    else
        add_gap(shape, end, step, XO_MAKES_STRAIGHT_FOUR, far);
}

xo_shape xo_shape_through(xo_position position, xo_cell cell, xo_cell step)
{
    int before = xo_stones_beyond(position, cell, step, -1, 'X');
    int after = xo_stones_beyond(position, cell, step, 1, 'X');
    xo_shape shape = {.from = xo_stepped(cell, step, -before),
                      .to = xo_stepped(cell, step, after),
                      .run = before + 1 + after};
    if (shape.run >= 5) {
        shape.kind = shape.run == 5 ? XO_SHAPE_FIVE : XO_SHAPE_OVERLINE;
        return shape;
    }
    run_end back = end_of(position, shape.from, step, -1, shape.run);
    run_end forward = end_of(position, shape.to, step, 1, shape.run);
    add_gap_of_four(&shape, back, forward, step);
    add_gap_of_four(&shape, forward, back, step);
    if (shape.gap_count > 0) {
        shape.kind = XO_SHAPE_FOUR;
        return shape;
    }
    add_gap_of_three(&shape, position, back, forward, step);
    add_gap_of_three(&shape, position, forward, back, step);
    shape.kind = shape.gap_count > 0 ? XO_SHAPE_THREE : XO_SHAPE_NONE;
    return shape;
}

int xo_real_fours(const xo_shape *shape)
{
    int count = 0;
    for (int i = 0; i < shape->gap_count; i++)
        count += shape->gaps[i].makes == XO_MAKES_FIVE;
    return shape->run == 4 ? count > 0 : count;
}

int xo_seeming_fours(const xo_shape *shape)
{
    if (shape->kind != XO_SHAPE_FOUR)
        return 0;
    return shape->run == 4 ? 1 : shape->gap_count;
}
