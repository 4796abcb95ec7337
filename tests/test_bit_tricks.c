/* Pseudolosovia's bit tricks resist the prover, so they are compared here with the rules, cell by
 * cell, on every input. That takes too long for scripts/test: run `ctest --preset exhaustive`. */
#include "suite.h"

#include "pseudolosovia_rules.c" /* NOLINT(bugprone-suspicious-include): take_turn is static */

/* In the order of a Gray code each board differs from the last in one cell, and so does its shift.
 */
static void check_every_board(const xo_torus *torus, xo_shift shift)
{
    xo_bits lands_on[XO_MAX_CELLS] = {0};
    for (int cell = 0; cell < torus->cells; cell++) {
        int row = (cell / torus->cols + shift.down) % torus->rows;
        int col = (cell % torus->cols + shift.right) % torus->cols;
        lands_on[cell] = UINT32_C(1) << (row * torus->cols + col);
    }
    xo_bits board = 0, expected = 0;
    for (uint32_t tried = 1;; tried++) {
        REQUIRE(xo_shifted(torus, board, shift) == expected, "%dx%d: %#x, %d down and %d right",
                torus->rows, torus->cols, board, shift.down, shift.right);
        if (tried == UINT32_C(1) << torus->cells)
            return;
        int cell = __builtin_ctz(tried);
        board ^= UINT32_C(1) << cell;
        expected ^= lands_on[cell];
    }
}

START_TEST(every_shift_of_every_board_of_every_shape)
{
    int cells = _i;
    for (int rows = 1; rows <= cells; rows++) {
        if (cells % rows != 0)
            continue;
        xo_torus torus = xo_torus_of(rows, cells / rows);
        ck_assert_uint_eq(torus.all + 1, UINT32_C(1) << cells);
        for (int down = 0; down < torus.rows; down++)
            for (int right = 0; right < torus.cols; right++)
                check_every_board(&torus, (xo_shift){down, right});
    }
}
END_TEST

/* A turn has two results. The cell is worked out from x and the free cells alone, and the next x
 * from x, a, c and the table of remainders alone. So this test and the next cover every turn. */
START_TEST(a_turn_takes_the_first_free_cell_from_x_on)
{
    int cells = _i;
    xo_torus torus = xo_torus_of(1, cells);
    for (xo_bits free_cells = 1; free_cells < UINT32_C(1) << cells; free_cells++) {
        int expected = 0; /* past the last cell, the search starts again */
        while (!(free_cells >> expected & 1))
            expected++;
        for (int x = cells - 1; x >= 0; x--) {
            expected = free_cells >> x & 1 ? x : expected;
            xo_strategy player = {(uint8_t)x, 0, 0};
            REQUIRE(take_turn(&torus, &player, free_cells) == UINT32_C(1) << expected,
                    "%d cells: from %d, with %#x free", cells, x, free_cells);
        }
    }
}
END_TEST

START_TEST(a_turn_moves_x_on_by_the_formula)
{
    int cells = _i;
    for (int rows = 1; rows <= cells; rows++) {
        if (cells % rows != 0)
            continue;
        xo_torus torus = xo_torus_of(rows, cells / rows);
        for (int number = 0; number < cells * cells * cells; number++) {
            int x = number % cells, a = number / cells % cells, c = number / cells / cells;
            xo_strategy player = {(uint8_t)x, (uint8_t)a, (uint8_t)c};
            take_turn(&torus, &player, torus.all);
            REQUIRE(player.x == (a * x + c) % cells && player.a == a && player.c == c,
                    "%dx%d: x = %d, a = %d, c = %d", rows, cells / rows, x, a, c);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_shift_of_every_board_of_every_shape, 1, XO_MAX_CELLS + 1);
    tcase_add_loop_test(tests, a_turn_takes_the_first_free_cell_from_x_on, 1, XO_MAX_CELLS + 1);
    tcase_add_loop_test(tests, a_turn_moves_x_on_by_the_formula, 1, XO_MAX_CELLS + 1);
}
