#include "restrictions.h"

#include "meaning.h"
#include "stone_run.h"

static bool is_playable(const xo_game *game, xo_position position, xo_cell cell)
{
    xo_cell below = {cell.row + 1, cell.col};
    return xo_stone_at(position, cell) == XO_NO_STONE &&
           (!game->gravity || xo_stone_at(position, below) != XO_NO_STONE);
}

static xo_breach check_move(const xo_game *game, int move, xo_position position, int64_t *budget)
{
    xo_cell cell = game->moves[move - 1];
    //@ STEP_floats
    if (!is_playable(game, position, cell))
        return (xo_breach){XO_BREACH_FLOATING, .move = move};
    //@ STEP_rests
    if (!xo_meaning_of(game->rule).x.fouls || xo_mover(move) == 'O')
        return (xo_breach){.kind = XO_BREACH_NONE};
    //@ STEP_picture
    xo_renju_move black = xo_judge_black(position, cell, budget);
    //@ STEP_judged
    //@ STEP_named
    if (black.kind == XO_MOVE_PLAIN || black.kind == XO_MOVE_FIVE)
        return (xo_breach){.kind = XO_BREACH_NONE};
    return (xo_breach){xo_is_foul(black.kind) ? XO_BREACH_FOUL : XO_BREACH_UNDECIDED, move,
                       .foul = black};
}

static xo_breach replay(const xo_game *game, int played, xo_position position, int64_t *budget)
{
    //@ LOOP_replay
    for (int move = 1; move <= played; move++) {
        //@ STEP_before
        xo_breach breach = check_move(game, move, position, budget);
        //@ STEP_spent
        //@ STEP_checked
        if (breach.kind != XO_BREACH_NONE)
            return breach;
        xo_put_stone(position, game->moves[move - 1], xo_mover(move));
        //@ STEP_put
    }
    return (xo_breach){.kind = XO_BREACH_NONE};
}

static bool comes_before(xo_cell cell, xo_cell other)
{
    return other.row == 0 || cell.row < other.row ||
           (cell.row == other.row && cell.col < other.col);
}

/* White is taken to win with five or more. */
static bool makes_five(xo_position position, xo_cell cell, xo_cell step, char stone)
{
    int before = xo_stones_beyond(position, cell, step, -1, stone),
        after = xo_stones_beyond(position, cell, step, 1, stone), length = before + 1 + after;
    //@ STEP_counted
    return stone == 'X' ? length == XO_RENJU_K : length >= XO_RENJU_K;
}

/* A cell that makes five is next to a stone of that five, so it is enough to look beside each. */
static xo_breach find_forbidden_block(const xo_game *game, int played, xo_position position,
                                      int64_t *budget)
{
    xo_breach found = {.kind = XO_BREACH_NONE};
    //@ STEP_search
    //@ LOOP_stones
    for (int move = 1; move <= played; move++) {
        char stone = xo_mover(move);
        //@ LOOP_ways
        for (int way = 0; way < 2 * XO_DIRECTIONS; way++) {
            xo_cell step = xo_step(way / 2),
                    cell = xo_stepped(game->moves[move - 1], step, way % 2 ? 1 : -1);
            //@ STEP_cell
            if (!is_playable(game, position, cell) || !makes_five(position, cell, step, stone))
                continue;
            //@ STEP_threat
            if (stone == 'X')
                return (xo_breach){.kind = XO_BREACH_NONE};
            if (!comes_before(cell, found.block))
                continue;
            xo_renju_move black = xo_judge_black(position, cell, budget);
            //@ STEP_tried
            if (black.kind == XO_MOVE_UNDECIDED)
                return (xo_breach){XO_BREACH_UNDECIDED, .move = played};
            if (xo_is_foul(black.kind)) {
                found.foul = black;
                found.block = cell;
            }
        }
        //@ STEP_stone
    }
    //@ STEP_searched
    return found;
}

xo_breach xo_find_breach(const xo_game *game, xo_stop stop, char *stones)
{
    xo_meaning meaning = xo_meaning_of(game->rule);
    if (!game->gravity && !meaning.x.fouls)
        return (xo_breach){.kind = XO_BREACH_NONE};
    xo_position position = {game->rows, game->cols, NULL};
    position.stones = stones;
    //@ STEP_cells
    int64_t budget = XO_FOUL_BUDGET + (int64_t)XO_FOUL_BUDGET_PER_MOVE * stop.played;
    xo_breach breach = replay(game, stop.played, position, &budget);
    //@ STEP_given_up
    if (breach.kind == XO_BREACH_NONE && meaning.x.fouls && !meaning.o.exact &&
        stop.ending == XO_ENDS_NO_LINE && xo_mover(stop.played + 1) == 'X')
        breach = find_forbidden_block(game, stop.played, position, &budget);
    //@ LOOP_clear
    for (int i = 0; i < stop.played; i++) {
        //@ STEP_inside
        xo_put_stone(position, game->moves[i], XO_NO_STONE);
    }
    return breach;
}
