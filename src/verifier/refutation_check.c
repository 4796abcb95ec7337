/* Each check confirms the premise of one short argument. docs/construction.md has them in full. */
#include "refutation_check.h"

#include "limits_check.h"

static xo_refutation_finding holds_if(bool premise)
{
    return (xo_refutation_finding){.code =
                                       premise ? XO_REFUTATION_HOLDS : XO_REFUTATION_MISAPPLIED};
}

/* On a full 2xK board O's line is one long side, which leaves X the other, a move earlier. For
 * K = 2 a line may also be a short side or a diagonal, and X's two cells are a line all the same.
 */
static bool forces_line(const xo_refutation *claim)
{
    bool two_by_k = (claim->rows == 2 && claim->cols == claim->k) ||
                    (claim->cols == 2 && claim->rows == claim->k);
    return two_by_k && claim->t == 2 * claim->k;
}

static size_t count_uncovered(const xo_refutation *claim, bool *covered)
{
    size_t cells = xo_cell_count(claim->rows, claim->cols), cols = (size_t)claim->cols,
           uncovered = 0;
    //@ LOOP_clear_cells
    for (size_t i = 0; i < cells; i++)
        covered[i] = false;
    //@ LOOP_cover_cells
    for (size_t i = 0; i < claim->block_count; i++) {
        size_t top = xo_cell_index(claim->blocks[i], claim->cols), bottom = top + cols;
        //@ STEP_block_cells
        covered[top] = covered[top + 1] = covered[bottom] = covered[bottom + 1] = true;
    }
    //@ LOOP_count_uncovered
    for (size_t i = 0; i < cells; i++)
        uncovered += !covered[i];
    return uncovered;
}

/* The cells of a 2x2 block all touch, so until somebody has two in a row a block holds at most one
 * stone of each player. Blocks may overlap: a stone counted twice only weakens the bound. */
static xo_refutation_finding check_cover(const xo_refutation *claim, bool *covered)
{
    if (claim->k != 2)
        return holds_if(false);
    //@ LOOP_blocks_fit
    for (size_t i = 0; i < claim->block_count; i++) {
        xo_cell corner = claim->blocks[i];
        if (corner.row < 1 || corner.row >= claim->rows || corner.col < 1 ||
            corner.col >= claim->cols)
            return (xo_refutation_finding){XO_REFUTATION_BLOCK_OFF_BOARD, .block = i + 1};
    }
    //@ STEP_cover
    size_t winning_move = claim->draw ? 0 : 1;
    size_t uncovered = count_uncovered(claim, covered);
    size_t most_moves = 2 * claim->block_count + uncovered + winning_move;
    //@ STEP_no_wrap
    bool too_many = (size_t)claim->t > most_moves;
    return (xo_refutation_finding){too_many ? XO_REFUTATION_HOLDS : XO_REFUTATION_WEAK_COVER,
                                   .uncovered = uncovered};
}

xo_refutation_finding xo_check_refutation(const xo_refutation *claim, bool *covered)
{
    const xo_refutation_finding unchecked = {.code = XO_REFUTATION_UNCHECKED};
    if (!xo_within_limits(claim->rows, claim->cols, claim->k, claim->t) ||
        claim->block_count > XO_MAX_T)
        return unchecked;
    if (claim->draw && (claim->reason != XO_COVER || claim->t != claim->rows * claim->cols))
        return (xo_refutation_finding){.code = XO_REFUTATION_NOT_FOR_DRAW};
    //@ STEP_reasons
    switch (claim->reason) {
    case XO_LINE_TOO_LONG:
        return holds_if(claim->k > claim->rows && claim->k > claim->cols);
    case XO_TOO_FEW_MOVES: /* O never has more stones than X */
        return holds_if((claim->t + 1) / 2 < claim->k);
    case XO_TOO_MANY_MOVES:
        return holds_if(claim->t > claim->rows * claim->cols);
    case XO_COVER:
        return check_cover(claim, covered);
    case XO_FORCED_LINE:
        return holds_if(forces_line(claim));
    }
    return unchecked;
}
