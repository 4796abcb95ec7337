#include "pseudolosovia_rules.h"

xo_torus xo_torus_of(int rows, int cols)
{
    xo_torus torus = {rows, cols, rows * cols, (UINT32_C(1) << (rows * cols)) - 1, 0, {0}};
    for (int row = 0; row < rows; row++)
        torus.first_column |= UINT32_C(1) << (row * cols);
    for (int number = 0; number < torus.cells * torus.cells; number++)
        torus.remainder[number] =
            number < torus.cells ? (uint8_t)number : torus.remainder[number - torus.cells];
    return torus;
}

static xo_bits take_turn(const xo_torus *torus, xo_strategy *player, xo_bits free_cells)
{
    xo_bits from_x_on = free_cells >> player->x << player->x;
    xo_bits choices = from_x_on ? from_x_on : free_cells;
    player->x = torus->remainder[player->a * player->x + player->c];
    return choices & ~(choices - 1); /* the lowest */
}

xo_bits xo_play_game(const xo_torus *torus, xo_strategy *players, uint32_t game, xo_bits *taken)
{
    int starter = torus->cells % 2 == 1 && game % 2 == 0 ? 1 : 0;
    xo_strategy first = players[starter], second = players[1 - starter];
    xo_bits free_cells = torus->all, starters_cells = 0;
    for (int move = 0; free_cells != 0; move++) {
        xo_bits cell = move % 2 == 0 ? take_turn(torus, &first, free_cells)
                                     : take_turn(torus, &second, free_cells);
        free_cells -= cell;
        starters_cells += move % 2 == 0 ? cell : 0;
        if (taken)
            taken[move] = cell;
    }
    players[starter] = first;
    players[1 - starter] = second;
    return starter == 0 ? starters_cells : torus->all - starters_cells;
}

/* With the board written twice, the rows that wrap round are next in line. */
static xo_bits moved_down(const xo_torus *torus, xo_bits board, int rows)
{
    uint64_t twice = (uint64_t)board << torus->cells | board;
    return (xo_bits)(twice >> (torus->cells - rows * torus->cols)) & torus->all;
}

static xo_bits moved_right(const xo_torus *torus, xo_bits board, int cols)
{
    int staying = torus->cols - cols; /* columns, which don't wrap round */
    xo_bits stay = torus->first_column * ((UINT32_C(1) << staying) - 1);
    return (board & stay) << cols | (board & ~stay) >> staying;
}

xo_bits xo_shifted(const xo_torus *torus, xo_bits board, xo_shift shift)
{
    return moved_down(torus, moved_right(torus, board, shift.right), shift.down);
}

xo_bits xo_least_shift(const xo_torus *torus, xo_bits board)
{
    xo_bits least = board;
    for (xo_shift shift = {0, 0}; shift.right < torus->cols; shift.right++) {
        for (shift.down = 0; shift.down < torus->rows; shift.down++) {
            xo_bits moved = xo_shifted(torus, board, shift);
            least = moved < least ? moved : least;
        }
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
