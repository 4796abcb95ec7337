#include "renju.h"

#include "stone_run.h"

/* One direction through Black's new stone. */
typedef struct {
    xo_cell step;
    int length;      /* of the run */
    xo_cell ends[2]; /* the first other cell, back and forward */
    int with[2];     /* the run's length with a stone there too, or 0 if that cell isn't free */
} lane;

static inline lane lane_through(xo_position position, xo_cell cell, xo_cell step)
{
    int before = xo_stones_beyond(position, cell, step, -1, 'X'),
        after = xo_stones_beyond(position, cell, step, 1, 'X');
    lane through = {step,
                    before + 1 + after,
                    {xo_stepped(cell, step, -before - 1), xo_stepped(cell, step, after + 1)},
                    {0, 0}};
    for (int end = 0; end < 2; end++)
        if (xo_stone_at(position, through.ends[end]) == XO_NO_STONE)
            through.with[end] =
                through.length + 1 +
                xo_stones_beyond(position, through.ends[end], step, 2 * end - 1, 'X');
    return through;
}

static bool is_straight_four(const lane *through)
{
    return through->length == 4 && through->with[0] == 5 && through->with[1] == 5;
}

/* Each cell that would make exactly five is a four, but a straight four counts once. */
static int count_fours(const lane *through)
{
    return is_straight_four(through) ? 1 : (through->with[0] == 5) + (through->with[1] == 5);
}

/* Whether a stone on this end's cell would make a straight four. */
static bool is_extension(xo_position position, const lane *through, int end)
{
    if (through->with[end] != 4)
        return false;
    xo_put_stone(position, through->ends[end], 'X');
    lane extended = lane_through(position, through->ends[end], through->step);
    xo_put_stone(position, through->ends[end], XO_NO_STONE);
    return is_straight_four(&extended);
}

/* Adds the run, with the stones beyond the gap at either end if those count. */
static void add_line(xo_renju_move *move, const lane *through, bool first_counts,
                     bool second_counts)
{
    int run = through->length;
    int before = first_counts && through->with[0] > run + 1 ? through->with[0] - run : 0;
    int after = second_counts && through->with[1] > run + 1 ? through->with[1] - run : 0;
    move->lines[move->line_count++] =
        (xo_line){xo_stepped(through->ends[0], through->step, 1 - before),
                  xo_stepped(through->ends[1], through->step, after - 1), before + run + after};
}

static xo_renju_move judge(xo_position position, xo_cell cell, int64_t *budget, int depth);

/* A three is real if one of its extensions would be a plain move. */
static xo_renju_move judge_threes(xo_position position, const lane *lanes, int64_t *budget,
                                  int depth)
{
    const xo_renju_move plain = {.kind = XO_MOVE_PLAIN}, undecided = {.kind = XO_MOVE_UNDECIDED};
    bool extends[XO_DIRECTIONS][2];
    int threes = 0;
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        extends[d][0] = is_extension(position, &lanes[d], 0);
        extends[d][1] = is_extension(position, &lanes[d], 1);
        threes += extends[d][0] || extends[d][1];
    }
    xo_renju_move move = {.kind = XO_MOVE_DOUBLE_THREE};
    for (int d = 0; d < XO_DIRECTIONS && threes >= 2; d++) {
        for (int end = 0, real = false; end < 2 && !real; end++) {
            if (!extends[d][end])
                continue;
            if (--*budget < 0 || depth == XO_FOUL_DEPTH)
                return undecided;
            xo_renju_kind next = judge(position, lanes[d].ends[end], budget, depth + 1).kind;
            if (next == XO_MOVE_UNDECIDED)
                return undecided;
            real = next == XO_MOVE_PLAIN;
            if (real)
                add_line(&move, &lanes[d], end == 0, end == 1);
        }
    }
    return move.line_count >= 2 ? move : plain;
}

/* With the stone in place. The first that applies, of five, overline, double four and double three.
 */
static xo_renju_move judge_placed(xo_position position, xo_cell cell, int64_t *budget, int depth)
{
    lane lanes[XO_DIRECTIONS];
    int fours = 0, longest = 0;
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        lanes[d] = lane_through(position, cell, xo_steps[d]);
        if (lanes[d].length == 5)
            return (xo_renju_move){.kind = XO_MOVE_FIVE};
        longest = lanes[d].length > longest ? lanes[d].length : longest;
        fours += count_fours(&lanes[d]);
    }
    if (longest < 5 && fours < 2)
        return judge_threes(position, lanes, budget, depth);
    xo_renju_move move = {.kind = longest > 5 ? XO_MOVE_OVERLINE : XO_MOVE_DOUBLE_FOUR};
    for (int d = 0; d < XO_DIRECTIONS; d++)
        if (longest > 5 ? lanes[d].length > 5 : count_fours(&lanes[d]) > 0)
            add_line(&move, &lanes[d], lanes[d].with[0] == 5, lanes[d].with[1] == 5);
    return move;
}

/* The recursion ends at XO_FOUL_DEPTH. */
static xo_renju_move judge(xo_position position, xo_cell cell, int64_t *budget, int depth)
{
    xo_put_stone(position, cell, 'X');
    xo_renju_move move = judge_placed(position, cell, budget, depth);
    xo_put_stone(position, cell, XO_NO_STONE);
    return move;
}

xo_renju_move xo_judge_black(xo_position position, xo_cell cell, int64_t *budget)
{
    return judge(position, cell, budget, 0);
}
