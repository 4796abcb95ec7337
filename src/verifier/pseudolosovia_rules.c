#include "pseudolosovia_rules.h"

static int next_aim(xo_strategy player, int aim, int cells)
{
    return xo_remainder(player.a * aim + player.c, cells);
}

xo_played xo_play_game(xo_torus torus, xo_match match, xo_aims aims, int32_t game, int moves)
{
    bool is_x_to_move = torus.cells % 2 == 0 || game % 2 == 1;
    xo_played played = {torus.all, 0, aims};
    //@ STEP_starter
    //@ LOOP_moves
    for (int move = 0; move < moves; move++) {
        if (is_x_to_move) {
            xo_bits cell = xo_first_free(played.free_cells, played.aims.x);
            played.free_cells -= cell;
            played.crosses += cell;
            played.aims.x = next_aim(match.players[0], played.aims.x, torus.cells);
        } else {
            played.free_cells -= xo_first_free(played.free_cells, played.aims.o);
            played.aims.o = next_aim(match.players[1], played.aims.o, torus.cells);
        }
        is_x_to_move = !is_x_to_move;
    }
    return played;
}

xo_bits xo_least_shift(xo_torus torus, xo_bits board)
{
    //@ STEP_one_result
    //@ STEP_unmoved
    xo_bits least = board;
    //@ LOOP_right
    for (int right = 0; right < torus.cols; right++) {
        //@ LOOP_down
        for (int down = 0; down < torus.rows; down++) {
            xo_shift shift = {down, right};
            xo_bits moved = xo_shifted(torus, board, shift);
            least = moved < least ? moved : least;
        }
    }
    return least;
}

xo_shift xo_shift_between(xo_torus torus, xo_bits from, xo_bits to)
{
    //@ STEP_one_result
    xo_shift shift = {0, 0};
    //@ LOOP_between
    while (xo_shifted(torus, from, shift) != to) {
        shift.right++;
        if (shift.right == torus.cols) {
            shift.down++;
            shift.right = 0;
        }
    }
    return shift;
}
