/* Pseudolosovia's bit tricks. They are not proved: proof/spec/bit_tricks.h says what each does, and
 * tests/test_bit_tricks.c checks that on every input. */
#ifndef XO_PSEUDOLOSOVIA_BITS_H
#define XO_PSEUDOLOSOVIA_BITS_H

#include "pseudolosovia.h"

typedef struct {
    int rows, cols, cells;
    xo_bits all, first_column;
} xo_torus;

typedef struct {
    int down, right;
} xo_shift;

static inline xo_torus xo_torus_of(int rows, int cols)
{
    xo_torus torus = {rows, cols, rows * cols, (1U << (rows * cols)) - 1, 0};
    for (int row = 0; row < rows; row++)
        torus.first_column |= 1U << (row * cols);
    return torus;
}

/* number % cells, without a division in the loop that calls it. */
static inline int xo_remainder(int number, int cells)
{
    uint32_t unit = 0xFFFFFFFFU / (uint32_t)cells + 1; /* 1 / cells, in 32 binary places */
    uint32_t fraction = (uint32_t)number * unit;
    return (int)((uint64_t)fraction * (uint32_t)cells >> 32);
}

/* The first free cell from `aim` on, wrapping to 0, as a single bit. */
static inline xo_bits xo_first_free(xo_bits free_cells, int aim)
{
    xo_bits from_aim_on = free_cells & (~0U << aim);
    xo_bits choices = from_aim_on ? from_aim_on : free_cells;
    return choices & ~(choices - 1); /* the lowest */
}

static inline xo_bits xo_shifted(xo_torus torus, xo_bits board, xo_shift shift)
{
    int staying = torus.cols - shift.right; /* columns, which don't wrap round */
    xo_bits stay = torus.first_column * ((1U << staying) - 1);
    xo_bits moved = (board & stay) << shift.right | (board & ~stay) >> staying;
    /* With the board written twice, the rows that wrap round are next in line. */
    uint64_t twice = (uint64_t)moved << torus.cells | moved;
    return (xo_bits)(twice >> (torus.cells - shift.down * torus.cols)) & torus.all;
}

#endif
