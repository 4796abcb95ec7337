#include "pseudolosovia_rules.h"

xo_torus xo_torus_of(int rows, int cols)
{
    xo_torus torus = {rows, cols, rows * cols, (UINT32_C(1) << (rows * cols)) - 1, 0};
    for (int row = 0; row < rows; row++)
        torus.last_column |= UINT32_C(1) << (row * cols + cols - 1);
    return torus;
}

static xo_bits take_turn(xo_strategy *player, xo_bits free_cells, unsigned cells)
{
    xo_bits from_x_on = free_cells >> player->x << player->x;
    xo_bits choices = from_x_on ? from_x_on : free_cells;
    player->x = (uint8_t)(((unsigned)player->a * player->x + player->c) % cells);
    return choices & ~(choices - 1); /* the lowest */
}

xo_bits xo_play_game(const xo_torus *torus, xo_strategy *players, uint32_t game, xo_bits *taken)
{
    int starter = torus->cells % 2 == 1 && game % 2 == 0 ? 1 : 0;
    xo_strategy first = players[starter], second = players[1 - starter];
    xo_bits free_cells = torus->all, starters_cells = 0;
    for (int move = 0; free_cells != 0; move++) {
        xo_bits cell = move % 2 == 0 ? take_turn(&first, free_cells, (unsigned)torus->cells)
                                     : take_turn(&second, free_cells, (unsigned)torus->cells);
        free_cells -= cell;
        starters_cells += move % 2 == 0 ? cell : 0;
        if (taken)
            taken[move] = cell;
    }
    players[starter] = first;
    players[1 - starter] = second;
    return starter == 0 ? starters_cells : torus->all - starters_cells;
}

static xo_bits one_down(const xo_torus *torus, xo_bits board)
{
    return (board << torus->cols | board >> (torus->cells - torus->cols)) & torus->all;
}

static xo_bits one_right(const xo_torus *torus, xo_bits board)
{
    return (board & ~torus->last_column) << 1 | (board & torus->last_column) >> (torus->cols - 1);
}

xo_bits xo_shifted(const xo_torus *torus, xo_bits board, xo_shift shift)
{
    for (int i = 0; i < shift.down; i++)
        board = one_down(torus, board);
    for (int i = 0; i < shift.right; i++)
        board = one_right(torus, board);
    return board;
}

xo_bits xo_least_shift(const xo_torus *torus, xo_bits board)
{
    xo_bits least = board;
    for (int right = 0; right < torus->cols; right++, board = one_right(torus, board)) {
        xo_bits moved = board;
        for (int down = 0; down < torus->rows; down++, moved = one_down(torus, moved))
            least = moved < least ? moved : least;
    }
    return least;
}

xo_shift xo_shift_between(const xo_torus *torus, xo_bits from, xo_bits to)
{
    xo_shift shift = {0, 0};
    for (int tried = 1; xo_shifted(torus, from, shift) != to; tried++) {
        shift.down = tried / torus->cols;
        shift.right = tried % torus->cols;
    }
    return shift;
}
