#include "game_check.h"

#include "limits_check.h"
#include "meaning.h"

/* The kernel takes O's idea of a line for both players. If the game can't be decided so, the result
 * is outside the limits. */
static xo_rules rules_of(const xo_game *game)
{
    xo_meaning meaning = xo_meaning_of(game->rule);
    if (!xo_can_decide(meaning, game->k))
        return (xo_rules){0};
    return (xo_rules){game->rows, game->cols, game->k, meaning.o.exact, meaning.o.shuts};
}

static int moves_played(xo_stop stop, xo_breach breach)
{
    if (breach.kind == XO_BREACH_NONE)
        return stop.played;
    return breach.kind == XO_BREACH_FOUL ? breach.move : breach.move - 1;
}

static bool ends_in_line(xo_stop stop, xo_breach breach)
{
    return breach.kind == XO_BREACH_NONE &&
           (stop.ending == XO_ENDS_WIN || stop.ending == XO_ENDS_EARLY_LINE);
}

static xo_result result_of(const xo_game *game, xo_stop stop, xo_breach breach)
{
    if (breach.kind == XO_BREACH_FOUL)
        return XO_O_WINS;
    if (ends_in_line(stop, breach))
        return stop.played % 2 == 1 ? XO_X_WINS : XO_O_WINS;
    return moves_played(stop, breach) == game->rows * game->cols ? XO_DRAW : XO_UNFINISHED;
}

static xo_line winning_line(const xo_game *game, xo_rules rules, const xo_square *grid,
                            xo_stop stop, xo_breach breach)
{
    if (!ends_in_line(stop, breach))
        return (xo_line){.length = 0};
    xo_rules winners = rules;
    if (stop.played % 2 == 1)
        winners.exact = xo_meaning_of(game->rule).x.exact;
    //@ STEP_new_line
    return xo_last_line(winners, grid, game->moves, stop.played);
}

/* This and the checks below give a finding's code, move, cell and stone, and leave the rest zero.
 */
static xo_game_finding blame_move(xo_game_code code, const xo_game *game, int move)
{
    xo_game_finding found = {.code = code, .move = move};
    if (move > 0)
        found.cell = game->moves[move - 1];
    return found;
}

static char stone_on(xo_rules rules, const xo_square *grid, xo_cell cell)
{
    const xo_square *square = &grid[xo_square_index(rules, cell)];
    return (char)(square->run[0][0] ? 'X' : square->run[1][0] ? 'O' : '.');
}

static xo_game_finding check_board(const xo_game *game, xo_rules rules, const xo_square *grid)
{
    //@ LOOP_rows
    for (int row = 1; row <= rules.rows; row++) {
        //@ LOOP_cols
        for (int col = 1; col <= rules.cols; col++) {
            xo_cell cell = {row, col};
            char stone = stone_on(rules, grid, cell);
            //@ STEP_stone
            if (game->board[xo_cell_index(cell, rules.cols)] != stone)
                return (xo_game_finding){XO_GAME_BOARD_MISMATCH, .cell = cell, .stone = stone};
        }
    }
    return (xo_game_finding){.code = XO_GAME_HOLDS};
}

static bool is_win(xo_result result)
{
    return result == XO_X_WINS || result == XO_O_WINS;
}

/* For moves that are all legal, with no line or foul before the last, and that end in `result`. */
static xo_game_finding check_outcome(const xo_game *game, xo_rules rules, const xo_square *grid,
                                     xo_result result)
{
    bool binds = !game->is_record || (game->result != XO_UNFINISHED && is_win(result));
    if (binds && is_win(game->result) && !is_win(result))
        return blame_move(XO_GAME_NO_FINAL_LINE, game, game->t);
    if (binds && game->result != result)
        return blame_move(XO_GAME_WRONG_RESULT, game, game->t);
    if (!game->is_record)
        return check_board(game, rules, grid);
    return (xo_game_finding){.code = XO_GAME_HOLDS};
}

static xo_game_finding check_stop(const xo_game *game, xo_rules rules, const xo_square *grid,
                                  xo_stop stop, xo_result result)
{
    switch (stop.ending) {
    case XO_ENDS_OFF_BOARD:
        return blame_move(XO_GAME_OFF_BOARD, game, stop.played + 1);
    case XO_ENDS_OCCUPIED:
        return blame_move(XO_GAME_OCCUPIED, game, stop.played + 1);
    case XO_ENDS_EARLY_LINE:
        return blame_move(XO_GAME_EARLY_LINE, game, stop.played);
    case XO_ENDS_NO_LINE:
    case XO_ENDS_WIN:
        return check_outcome(game, rules, grid, result);
    }
    return (xo_game_finding){.code = XO_GAME_UNCHECKED};
}

static xo_game_finding check_replay(const xo_game *game, xo_rules rules, const xo_square *grid,
                                    xo_stop stop, xo_breach breach, xo_result result)
{
    if (game->move_count != (size_t)game->t)
        return (xo_game_finding){.code = XO_GAME_WRONG_LENGTH};
    switch (breach.kind) {
    case XO_BREACH_UNDECIDED:
        return blame_move(XO_GAME_PAST_BUDGET, game, breach.move);
    case XO_BREACH_FLOATING:
        return blame_move(XO_GAME_FLOATING, game, breach.move);
    case XO_BREACH_FOUL:
        return breach.move < game->t ? blame_move(XO_GAME_EARLY_FOUL, game, breach.move)
                                     : check_outcome(game, rules, grid, result);
    case XO_BREACH_NONE:
        return check_stop(game, rules, grid, stop, result);
    }
    return (xo_game_finding){.code = XO_GAME_UNCHECKED};
}

static xo_game_finding make_finding(const xo_game *game, xo_rules rules, const xo_square *grid,
                                    xo_stop stop, xo_breach breach)
{
    //@ STEP_judged
    xo_result result = result_of(game, stop, breach);
    xo_game_finding found = check_replay(game, rules, grid, stop, breach, result);
    found.played = moves_played(stop, breach);
    found.result = result;
    found.line = winning_line(game, rules, grid, stop, breach);
    found.foul = breach.foul;
    found.block = breach.block;
    //@ STEP_filled
    return found;
}

/* Only the stones' squares were written, so a short game on a large board stays cheap. */
static void clear_grid(xo_rules rules, const xo_cell *moves, int played, xo_square *grid)
{
    //@ LOOP_clear
    for (int i = 0; i < played; i++) {
        int at = xo_square_index(rules, moves[i]);
        //@ LOOP_square
        for (int direction = 0; direction < XO_DIRECTIONS; direction++)
            grid[at].run[0][direction] = grid[at].run[1][direction] = 0;
    }
}

xo_game_finding xo_check_game(const xo_game *game, xo_square *grid, char *stones)
{
    xo_rules rules = rules_of(game);
    if (!xo_within_limits(rules.rows, rules.cols, rules.k, game->t) || game->move_count > XO_MAX_T)
        return (xo_game_finding){.code = XO_GAME_UNCHECKED};
    xo_stop stop = xo_kernel_replay(rules, game->moves, (int)game->move_count, grid);
    //@ STEP_replayed
    xo_breach breach = xo_find_breach(game, stop, stones);
    xo_game_finding found = make_finding(game, rules, grid, stop, breach);
    //@ STEP_checked
    clear_grid(rules, game->moves, stop.played, grid);
    return found;
}
