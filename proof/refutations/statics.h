/* The contracts of refutation_check.c's static functions, and its annotations. */

/*@
terminates \true;
assigns \nothing;
ensures \result.code == (premise != 0 ? XO_REFUTATION_HOLDS : XO_REFUTATION_MISAPPLIED);
*/
static xo_refutation_finding holds_if(bool premise);

/*@
requires \valid_read(claim) && XO_MIN_K <= claim->k <= XO_MAX_K;
terminates \true;
assigns \nothing;
ensures narrow: \result != 0 <==> claim->t == 2 * claim->k &&
  (Narrow(claim->rows, claim->cols, claim->k, 0) || Narrow(claim->rows, claim->cols, claim->k, 1));
*/
static bool forces_line(const xo_refutation *claim);

/*@
requires \valid_read(claim) && Sides(claim->rows, claim->cols);
requires \valid_read(claim->blocks + (0 .. claim->block_count - 1));
requires BlocksFit(claim->rows, claim->cols, claim->blocks, claim->block_count);
requires \valid(covered + (0 .. claim->rows * claim->cols - 1));
terminates \true;
assigns covered[0 .. claim->rows * claim->cols - 1];
ensures count:
  \result == Uncovered(claim->cols, claim->blocks, claim->block_count, claim->rows * claim->cols);
ensures \result <= XO_MAX_SIDE * XO_MAX_SIDE;
*/
static size_t count_uncovered(const xo_refutation *claim, bool *covered);

#define LOOP_clear_cells \
    loop invariant 0 <= i <= cells; \
    loop invariant clear: \forall integer at; 0 <= at < i ==> covered[at] == 0; \
    loop assigns i, covered[0 .. cells - 1]; \
    loop variant cells - i;

#define LOOP_cover_cells \
    loop invariant 0 <= i <= claim->block_count; \
    loop invariant marks: \forall integer at; 0 <= at < cells ==> \
        (covered[at] != 0 <==> Covered(claim->cols, claim->blocks, i, at)); \
    loop assigns i, covered[0 .. cells - 1]; \
    loop variant claim->block_count - i;

#define STEP_block_cells \
    ghost lemma_block_cells(claim->rows, claim->cols, claim->blocks, i, top, bottom, cells);

#define LOOP_count_uncovered \
    loop invariant 0 <= uncovered <= i <= cells; \
    loop invariant sum: uncovered == Uncovered(claim->cols, claim->blocks, claim->block_count, i); \
    loop assigns i, uncovered; \
    loop variant cells - i;

/*@ ghost
/@
requires 1 <= blocks[b].row < rows && 1 <= blocks[b].col < cols;
requires top == At(cols, blocks, b) && bottom == (size_t)(top + (size_t)cols);
requires cells == rows * cols && b < SIZE_MAX;
terminates \true;
assigns \nothing;
ensures inside: top < bottom && bottom + 1 < cells;
ensures no_wrap: (size_t)(top + 1) == top + 1 && (size_t)(bottom + 1) == bottom + 1 &&
  (size_t)(b + 1) == b + 1;
ensures cells: \forall integer at; Covered(cols, blocks, b + 1, at) <==>
  Covered(cols, blocks, b, at) ||
  at == top || at == top + 1 || at == bottom || at == bottom + 1;
@/
void lemma_block_cells(int rows, int cols, const xo_cell *blocks, size_t b, size_t top,
                       size_t bottom, size_t cells)
{
    /@ assert corner: Within(rows, cols, blocks[b].row + 1, blocks[b].col + 1) &&
         Offset(cols, blocks[b].row + 1, blocks[b].col + 1) == top + cols + 1; @/
    /@ assert below: bottom == top + cols; @/
}
*/

/*@
requires \valid_read(claim) && RefutationInRange(claim);
requires \valid_read(claim->blocks + (0 .. claim->block_count - 1));
requires \valid(covered + (0 .. claim->rows * claim->cols - 1));
requires \separated(covered + (0 .. claim->rows * claim->cols - 1), claim);
terminates \true;
assigns covered[0 .. claim->rows * claim->cols - 1];
ensures cover_no_win: \result.code == XO_REFUTATION_HOLDS && \old(claim->draw) == 0 ==>
  NeverWon(claim->rows, claim->cols, claim->k, claim->t);
ensures cover_no_draw: \result.code == XO_REFUTATION_HOLDS && \old(claim->draw) != 0 &&
  claim->t == claim->rows * claim->cols ==> NeverDrawn(claim->rows, claim->cols, claim->k);
ensures misapplied: claim->k != 2 ==> \result.code == XO_REFUTATION_MISAPPLIED;
ensures off_board: claim->k == 2 && !CoverFits(claim) ==>
  \result.code == XO_REFUTATION_BLOCK_OFF_BOARD;
ensures weighed: claim->k == 2 && CoverFits(claim) ==>
  \result.code == XO_REFUTATION_HOLDS || \result.code == XO_REFUTATION_WEAK_COVER;
ensures tight: \result.code == XO_REFUTATION_HOLDS ==> \old(CoverIsTight(claim));
ensures weak: \result.code == XO_REFUTATION_WEAK_COVER ==> !\old(CoverIsTight(claim));
ensures block: \result.code == XO_REFUTATION_BLOCK_OFF_BOARD ==>
  1 <= \result.block <= claim->block_count &&
  BlocksFit(claim->rows, claim->cols, claim->blocks, \result.block - 1) &&
  !BlocksFit(claim->rows, claim->cols, claim->blocks, \result.block);
ensures uncovered: \result.code == XO_REFUTATION_HOLDS || \result.code == XO_REFUTATION_WEAK_COVER
  ==> \result.uncovered == LeftOver(claim);
ensures kept: claim->draw == \old(claim->draw);
*/
static xo_refutation_finding check_cover(const xo_refutation *claim, bool *covered);

#define LOOP_blocks_fit \
    loop invariant 0 <= i <= claim->block_count; \
    loop invariant fit: BlocksFit(claim->rows, claim->cols, claim->blocks, i); \
    loop assigns i; \
    loop variant claim->block_count - i;

#define STEP_cover \
    ghost lemma_cover(claim->rows, claim->cols, claim->draw ? claim->t : claim->t - 1, \
                      claim->blocks, (int)claim->block_count);

#define STEP_no_wrap \
    assert no_wrap: most_moves == 2 * claim->block_count + uncovered + winning_move && \
        (size_t)claim->t == claim->t;

#define STEP_reasons ghost lemma_reasons(claim->rows, claim->cols, claim->k, claim->t);

/*@ ghost
// The four reasons that need no blocks.
/@
requires Sides(rows, cols) && XO_MIN_K <= k <= XO_MAX_K && t >= 0;
terminates \true;
assigns \nothing;
ensures (k > rows && k > cols) || t < 2 * k - 1 || t > rows * cols ||
  (t == 2 * k && (Narrow(rows, cols, k, 0) || Narrow(rows, cols, k, 1))) ==>
    NeverWon(rows, cols, k, t);
@/
void lemma_reasons(int rows, int cols, int k, int t)
{
    if (k > rows && k > cols)
        lemma_line_too_long(rows, cols, k, t);
    else if (t < 2 * k - 1)
        lemma_too_few_moves(rows, cols, k, t);
    else if (t > rows * cols)
        lemma_too_many_moves(rows, cols, rows * cols, k, t);
    else if (t == 2 * k && ((rows == 2 && cols == k) || (rows == k && cols == 2)))
        lemma_forced_line(rows, cols, k, t);
}
*/
