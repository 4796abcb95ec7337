#include "renju.h"

#include "renju_lane.h"
#include "stone_run.h"

/* The run that a stone on `end` would make, which has `length` stones behind it. */
static inline int run_with(xo_position position, xo_cell end, xo_cell step, int way, int length)
{
    if (xo_stone_at(position, end) != XO_NO_STONE)
        return 0;
    int beyond = xo_stones_beyond(position, end, step, way, 'X');
    //@ STEP_run_with
    return length + 1 + beyond;
}

static inline xo_lane lane_through(xo_position position, xo_cell cell, xo_cell step)
{
    int before = xo_stones_beyond(position, cell, step, -1, 'X'),
        after = xo_stones_beyond(position, cell, step, 1, 'X'), length = before + 1 + after;
    xo_cell back = xo_stepped(cell, step, -before - 1), forward = xo_stepped(cell, step, after + 1);
    //@ STEP_lane_through
    int with_back = run_with(position, back, step, -1, length),
        with_forward = run_with(position, forward, step, 1, length);
    return (xo_lane){step, length, {back, forward}, {with_back, with_forward}};
}

static bool is_straight_four(xo_lane lane)
{
    return lane.length == 4 && lane.with[0] == 5 && lane.with[1] == 5;
}

/* Each cell that would make exactly five is a four, but a straight four counts once. */
static int count_fours(xo_lane lane)
{
    return is_straight_four(lane) ? 1 : (lane.with[0] == 5) + (lane.with[1] == 5);
}

/* Whether a stone on this end's cell would make a straight four. */
static inline bool is_extension(xo_position position, xo_lane lane, int end)
{
    if (lane.with[end] != 4)
        return false;
    xo_put_stone(position, lane.ends[end], 'X');
    //@ STEP_extended
    xo_lane extended = lane_through(position, lane.ends[end], lane.step);
    xo_put_stone(position, lane.ends[end], XO_NO_STONE);
    return is_straight_four(extended);
}

/* For messages: the run, with the stones beyond the gap at either end if those count. */
static xo_line line_of(xo_lane lane, bool first_counts, bool second_counts)
{
    int run = lane.length;
    int before = first_counts && lane.with[0] > run + 1 ? lane.with[0] - run : 0;
    int after = second_counts && lane.with[1] > run + 1 ? lane.with[1] - run : 0;
    return (xo_line){xo_stepped(lane.ends[0], lane.step, 1 - before),
                     xo_stepped(lane.ends[1], lane.step, after - 1), before + run + after};
}

/* For messages: the lines that make an overline or a double four. */
static xo_renju_move foul_with_lines(xo_renju_kind kind, xo_lanes lanes)
{
    xo_renju_move move = {.kind = kind};
    //@ LOOP_foul_lines
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        xo_lane lane = lanes.in[d];
        if (kind == XO_MOVE_OVERLINE ? lane.length > 5 : count_fours(lane) > 0)
            move.lines[move.line_count++] = line_of(lane, lane.with[0] == 5, lane.with[1] == 5);
    }
    return move;
}

static xo_renju_move judge(xo_position position, xo_cell cell, int64_t *budget, int depth);

/* What a further move would be. The recursion ends at XO_FOUL_DEPTH. */
static xo_renju_kind ask(xo_position position, xo_cell cell, int64_t *budget, int depth)
{
    //@ STEP_ask
    if (--*budget < 0 || depth == XO_FOUL_DEPTH)
        return XO_MOVE_UNDECIDED;
    return judge(position, cell, budget, depth + 1).kind;
}

/* A three is real if one of its extensions would be a plain move. */
static xo_renju_move judge_threes(xo_position position, xo_lanes lanes, int64_t *budget, int depth)
{
    bool extends[XO_DIRECTIONS][2];
    int threes = 0;
    //@ LOOP_extensions
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        extends[d][0] = is_extension(position, lanes.in[d], 0);
        extends[d][1] = is_extension(position, lanes.in[d], 1);
        threes += extends[d][0] || extends[d][1];
    }
    if (threes < 2)
        return (xo_renju_move){.kind = XO_MOVE_PLAIN};
    xo_renju_move move = {.kind = XO_MOVE_DOUBLE_THREE};
    //@ LOOP_real_threes
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        //@ STEP_direction
        //@ LOOP_ends
        for (int end = 0; end < 2; end++) {
            //@ STEP_end
            if (!extends[d][end])
                continue;
            xo_renju_kind next = ask(position, lanes.in[d].ends[end], budget, depth);
            //@ STEP_paid
            if (next == XO_MOVE_UNDECIDED)
                return (xo_renju_move){.kind = XO_MOVE_UNDECIDED};
            //@ STEP_asked
            if (next == XO_MOVE_PLAIN) {
                //@ STEP_three
                move.lines[move.line_count++] = line_of(lanes.in[d], end == 0, end == 1);
                //@ STEP_listed
                break;
            }
        }
    }
    return move.line_count >= 2 ? move : (xo_renju_move){.kind = XO_MOVE_PLAIN};
}

/* With the stone in place: the first that applies of five, overline, double four, double three. */
static xo_renju_move judge_placed(xo_position position, xo_cell cell, int64_t *budget, int depth)
{
    xo_lanes lanes;
    int fours = 0;
    bool overline = false;
    //@ LOOP_lanes
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        xo_lane lane = lane_through(position, cell, xo_step(d));
        //@ STEP_lane
        if (lane.length == 5)
            return (xo_renju_move){.kind = XO_MOVE_FIVE};
        overline = overline || lane.length > 5;
        fours += count_fours(lane);
        lanes.in[d] = lane;
    }
    //@ STEP_lanes
    if (overline || fours >= 2)
        return foul_with_lines(overline ? XO_MOVE_OVERLINE : XO_MOVE_DOUBLE_FOUR, lanes);
    return judge_threes(position, lanes, budget, depth);
}

static xo_renju_move judge(xo_position position, xo_cell cell, int64_t *budget, int depth)
{
    xo_put_stone(position, cell, 'X');
    //@ STEP_placed
    xo_renju_move move = judge_placed(position, cell, budget, depth);
    xo_put_stone(position, cell, XO_NO_STONE);
    return move;
}

xo_renju_move xo_judge_black(xo_position position, xo_cell cell, int64_t *budget)
{
    return judge(position, cell, budget, 0);
}
