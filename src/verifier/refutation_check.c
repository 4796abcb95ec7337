/* Each check confirms the premise of one short argument, and restates the argument. */
#include "refutation_check.h"

#include <stdlib.h>

static bool refuted(const xo_certificate *claim, xo_report *report)
{
    return xo_proved(report, "%dx%d, %d in a row: no game is won on move %d: ", claim->rows,
                     claim->cols, claim->k, claim->t);
}

static bool check_line_too_long(const xo_certificate *claim, xo_report *report)
{
    if (claim->k <= claim->rows || claim->k <= claim->cols)
        return xo_fault(report, XO_BAD_REFUTATION,
                        "line-too-long does not apply: a line of %d fits on a %dx%d board",
                        claim->k, claim->rows, claim->cols);
    refuted(claim, report);
    xo_report_add(report, "no line of %d fits on the board", claim->k);
    return true;
}

static bool check_too_few_moves(const xo_certificate *claim, xo_report *report)
{
    int stones = (claim->t + 1) / 2; /* X's: O never has more */
    if (stones >= claim->k)
        return xo_fault(
            report, XO_BAD_REFUTATION,
            "too-few-moves does not apply: X has %d stones by move %d, enough for %d in "
            "a row",
            stones, claim->t, claim->k);
    refuted(claim, report);
    xo_report_add(report, "neither player has more than %d stone%s by then", stones,
                  xo_plural((size_t)stones));
    return true;
}

static bool check_too_many_moves(const xo_certificate *claim, xo_report *report)
{
    size_t cells = xo_cell_count(claim);
    if ((size_t)claim->t <= cells)
        return xo_fault(report, XO_BAD_REFUTATION,
                        "too-many-moves does not apply: %d moves fit on %zu cells", claim->t,
                        cells);
    refuted(claim, report);
    xo_report_add(report, "the board has only %zu cell%s", cells, xo_plural(cells));
    return true;
}

/* On a full 2xK board O's line is one long side, which leaves X the other, a move earlier. For
 * K = 2 a line may also be a short side or a diagonal, and X's two cells are a line all the same.
 */
static bool check_forced_line(const xo_certificate *claim, xo_report *report)
{
    bool two_by_k = (claim->rows == 2 && claim->cols == claim->k) ||
                    (claim->cols == 2 && claim->rows == claim->k);
    if (!two_by_k || claim->t != 2 * claim->k)
        return xo_fault(report, XO_BAD_REFUTATION,
                        "forced-line applies only to move %d on a 2x%d or %dx2 board, not to move "
                        "%d on %dx%d",
                        2 * claim->k, claim->k, claim->k, claim->t, claim->rows, claim->cols);
    refuted(claim, report);
    xo_report_add(report, "a line for O on the full board leaves X a line one move earlier");
    return true;
}

static bool check_blocks_on_board(const xo_certificate *claim, xo_report *report)
{
    for (size_t i = 0; i < claim->block_count; i++) {
        xo_cell corner = claim->blocks[i];
        if (corner.row < 1 || corner.row >= claim->rows || corner.col < 1 ||
            corner.col >= claim->cols)
            return xo_fault(report, XO_BAD_REFUTATION,
                            "block %zu, at (%d,%d), is not wholly on the %dx%d board", i + 1,
                            corner.row, corner.col, claim->rows, claim->cols);
    }
    return true;
}

static bool count_uncovered(const xo_certificate *claim, size_t *uncovered)
{
    size_t cells = xo_cell_count(claim), cols = (size_t)claim->cols;
    bool *covered = (bool *)calloc(cells, sizeof *covered);
    if (!covered)
        return false;
    for (size_t i = 0; i < claim->block_count; i++) {
        size_t top = xo_cell_index(claim->blocks[i], claim->cols), bottom = top + cols;
        covered[top] = covered[top + 1] = covered[bottom] = covered[bottom + 1] = true;
    }
    *uncovered = 0;
    for (size_t i = 0; i < cells; i++)
        *uncovered += !covered[i];
    free(covered);
    return true;
}

/* The cells of a 2x2 block all touch, so until somebody has two in a row a block holds at most one
 * stone of each player. Blocks may overlap: a stone counted twice only weakens the bound. */
static bool check_cover(const xo_certificate *claim, xo_report *report)
{
    if (claim->k != 2)
        return xo_fault(report, XO_BAD_REFUTATION,
                        "cover does not apply: blocks bound the stones only when K is 2, not %d",
                        claim->k);
    if (!check_blocks_on_board(claim, report))
        return false;
    size_t blocks = claim->block_count, uncovered = 0;
    if (!count_uncovered(claim, &uncovered))
        return xo_out_of_memory(report);
    size_t bound = 2 * blocks + uncovered;
    bool holds = (size_t)claim->t > bound + 1;
    if (holds)
        refuted(claim, report);
    else
        xo_fault(report, XO_BAD_REFUTATION, "the cover is too weak for move %d: ", claim->t);
    xo_report_add(report,
                  "%zu block%s and %zu other cell%s hold at most %zu stones with no line, and %d "
                  "come before that move",
                  blocks, xo_plural(blocks), uncovered, xo_plural(uncovered), bound,
                  claim->t > 0 ? claim->t - 1 : 0);
    return holds;
}

bool xo_check_refutation(const xo_certificate *refutation, xo_report *report)
{
    /* In the order of xo_reason. */
    static bool (*const checks[])(const xo_certificate *, xo_report *) = {
        check_line_too_long, check_too_few_moves, check_too_many_moves, check_cover,
        check_forced_line};
    return checks[refutation->reason](refutation, report);
}
