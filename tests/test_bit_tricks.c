/* Checks each contract of proof/spec/bit_tricks.h on every input that it allows. That takes too
 * long for scripts/test: run `ctest --preset exhaustive`. Each test takes one number of cells. */
#include "pseudolosovia_bits.h"
#include "suite.h"

static xo_bits only(int cell)
{
    return UINT32_C(1) << cell;
}

static int wrap(int i, int size)
{
    return i < size ? i : i - size;
}

/* This fixes every field, so the test of shifts meets every torus that IsTorus allows. */
START_TEST(the_torus_of_every_shape)
{
    int cells = _i;
    for (int rows = 1; rows <= cells; rows++) {
        if (cells % rows != 0)
            continue;
        int cols = cells / rows;
        xo_bits first_column = 0;
        for (int row = 0; row < rows; row++)
            first_column += only(row * cols);
        xo_torus torus = xo_torus_of(rows, cols);
        REQUIRE(torus.rows == rows && torus.cols == cols && torus.cells == cells &&
                    torus.all == only(cells) - 1 && torus.all <= 0xFFFFFF &&
                    torus.first_column == first_column,
                "%dx%d", rows, cols);
    }
}
END_TEST

START_TEST(the_remainder_of_every_number)
{
    int cells = _i;
    for (int number = 0; number <= 0xFFFF; number++)
        REQUIRE(xo_remainder(number, cells) == number % cells, "%d by %d", number, cells);
}
END_TEST

/* In the order of a Gray code each board differs from the last in one cell, and so does its shift.
 */
static void check_every_board(xo_torus torus, xo_shift shift)
{
    xo_bits lands_on[XO_MAX_CELLS] = {0}, reached = 0;
    for (int row = 0; row < torus.rows; row++) {
        for (int col = 0; col < torus.cols; col++) {
            lands_on[row * torus.cols + col] =
                only(wrap(row + shift.down, torus.rows) * torus.cols +
                     wrap(col + shift.right, torus.cols));
            reached |= lands_on[row * torus.cols + col];
        }
    }
    ck_assert_uint_eq(reached, torus.all); /* so no two stones land together, and none outside */
    xo_bits board = 0, expected = 0;
    for (uint32_t tried = 1;; tried++) {
        REQUIRE(xo_shifted(torus, board, shift) == expected, "%dx%d: %#x, %d down and %d right",
                torus.rows, torus.cols, board, shift.down, shift.right);
        if (tried == only(torus.cells))
            return;
        int cell = __builtin_ctz(tried);
        board ^= only(cell);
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
        for (int down = 0; down < torus.rows; down++)
            for (int right = 0; right < torus.cols; right++)
                check_every_board(torus, (xo_shift){down, right});
    }
}
END_TEST

/* From a taken cell the search goes on as it would from the next, so the aims are taken backwards.
 * With 24 cells this is every input, which the clause `\result <= free_cells` needs. */
START_TEST(the_first_free_cell_from_every_aim_in_every_position)
{
    int cells = _i;
    ck_assert(cells >= 1 && cells <= XO_MAX_CELLS);
    for (xo_bits free_cells = 0; free_cells < only(cells); free_cells++) {
        xo_bits expected = 0; /* past the last cell, the search starts again */
        for (int cell = 0; cell < cells && expected == 0; cell++)
            expected = free_cells & only(cell);
        for (int aim = cells - 1; aim >= 0; aim--) {
            expected = free_cells & only(aim) ? only(aim) : expected;
            xo_bits found = xo_first_free(free_cells, aim);
            REQUIRE(found == expected && found <= free_cells, "%d cells: from %d, with %#x free",
                    cells, aim, free_cells);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_torus_of_every_shape, 1, XO_MAX_CELLS + 1);
    tcase_add_loop_test(tests, the_remainder_of_every_number, 1, XO_MAX_CELLS + 1);
    tcase_add_loop_test(tests, every_shift_of_every_board_of_every_shape, 1, XO_MAX_CELLS + 1);
    tcase_add_loop_test(tests, the_first_free_cell_from_every_aim_in_every_position, 1,
                        XO_MAX_CELLS + 1);
}
