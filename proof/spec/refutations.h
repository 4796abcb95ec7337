/* Refutations: one is accepted exactly when its condition holds, and then the game that it denies
 * does not exist. Nothing is assumed of the claim's numbers, its reason or the cells of its blocks. */
#ifndef SPEC_REFUTATIONS_H
#define SPEC_REFUTATIONS_H

#include "refutation_check.h"
#include "spec/moves.h"

/*@
predicate FreestyleOn(xo_rules rules, integer rows, integer cols, integer k) =
  rules.rows == rows && rules.cols == cols && rules.k == k && rules.exact == 0 && rules.shuts == 0;

// `moves` is any sequence of cells at all, on the board or off it.
predicate NeverWon(integer rows, integer cols, integer k, integer t) =
  \forall xo_rules rules, xo_cell *moves;
    FreestyleOn(rules, rows, cols, k) ==> !Win(rules, moves, t);

predicate NeverDrawn(integer rows, integer cols, integer k) =
  \forall xo_rules rules, xo_cell *moves, integer n;
    FreestyleOn(rules, rows, cols, k) ==> !Draw(rules, moves, n);

predicate RefutationInRange(xo_refutation *r) =
  1 <= r->rows <= XO_MAX_SIDE && 1 <= r->cols <= XO_MAX_SIDE && XO_MIN_K <= r->k <= XO_MAX_K &&
  0 <= r->t <= XO_MAX_T && r->block_count <= XO_MAX_T;

// Only a cover, for the move that fills the board, refutes a draw.
predicate SuitsResult(xo_refutation *r) =
  r->draw != 0 ==> r->reason == XO_COVER && r->t == r->rows * r->cols;

predicate ReasonApplies(xo_refutation *r) =
  (r->reason == XO_LINE_TOO_LONG && r->k > r->rows && r->k > r->cols) ||
  (r->reason == XO_TOO_FEW_MOVES && (r->t + 1) / 2 < r->k) ||
  (r->reason == XO_TOO_MANY_MOVES && r->t > r->rows * r->cols) ||
  (r->reason == XO_FORCED_LINE && r->t == 2 * r->k &&
   ((r->rows == 2 && r->cols == r->k) || (r->rows == r->k && r->cols == 2))) ||
  (r->reason == XO_COVER && r->k == 2);

// A block is two cells by two, and is given by its top left cell. The first b are on the board.
predicate BlocksFit(integer rows, integer cols, xo_cell *blocks, integer b) =
  \forall integer j; 0 <= j < b ==> 1 <= blocks[j].row < rows && 1 <= blocks[j].col < cols;

logic boolean InBlock(integer cols, integer top, integer left, integer at) =
  at == Offset(cols, top, left) || at == Offset(cols, top, left + 1) ||
  at == Offset(cols, top + 1, left) || at == Offset(cols, top + 1, left + 1);

// The cell at this offset is in one of the first b blocks.
logic boolean Covered(integer cols, xo_cell *blocks, integer b, integer at) =
  b <= 0 ? \false :
    (Covered(cols, blocks, b - 1, at) || InBlock(cols, blocks[b - 1].row, blocks[b - 1].col, at));

// How many of the first i cells are in none of them.
logic integer Uncovered(integer cols, xo_cell *blocks, integer b, integer i) =
  i <= 0 ? 0 : Uncovered(cols, blocks, b, i - 1) + (Covered(cols, blocks, b, i - 1) ? 0 : 1);

predicate CoverFits(xo_refutation *r) = BlocksFit(r->rows, r->cols, r->blocks, r->block_count);

logic integer LeftOver(xo_refutation *r) =
  Uncovered(r->cols, r->blocks, r->block_count, r->rows * r->cols);

// The game needs more stones with no line than two for each block and one for each other cell.
predicate CoverIsTight(xo_refutation *r) =
  (r->draw != 0 ? r->t : r->t - 1) > 2 * r->block_count + LeftOver(r);

// The condition that docs/format.md gives.
predicate MeetsCondition(xo_refutation *r) =
  RefutationInRange(r) && SuitsResult(r) && ReasonApplies(r) &&
  (r->reason == XO_COVER ==> CoverFits(r) && CoverIsTight(r));

// What each code says, with the numbers that its message gives.
predicate DescribesRefutation(xo_refutation *r, xo_refutation_finding found) =
  \let known = XO_LINE_TOO_LONG <= r->reason <= XO_FORCED_LINE;
  \let cover = RefutationInRange(r) && SuitsResult(r) && r->reason == XO_COVER && r->k == 2;
  XO_REFUTATION_UNCHECKED <= found.code <= XO_REFUTATION_WEAK_COVER &&
  (found.code == XO_REFUTATION_UNCHECKED ==> !RefutationInRange(r) || !known) &&
  (found.code == XO_REFUTATION_HOLDS ==>
    MeetsCondition(r) && (cover ==> found.uncovered == LeftOver(r))) &&
  (found.code == XO_REFUTATION_NOT_FOR_DRAW ==> RefutationInRange(r) && !SuitsResult(r)) &&
  (found.code == XO_REFUTATION_MISAPPLIED ==>
    RefutationInRange(r) && SuitsResult(r) && known && !ReasonApplies(r)) &&
  (found.code == XO_REFUTATION_BLOCK_OFF_BOARD ==> cover && 1 <= found.block <= r->block_count &&
    BlocksFit(r->rows, r->cols, r->blocks, found.block - 1) &&
    !BlocksFit(r->rows, r->cols, r->blocks, found.block)) &&
  (found.code == XO_REFUTATION_WEAK_COVER ==>
    cover && CoverFits(r) && !CoverIsTight(r) && found.uncovered == LeftOver(r));

// The check borrows a flag for each cell, and none if the board is outside the limits.
logic integer Flags(integer rows, integer cols) =
  1 <= rows <= XO_MAX_SIDE && 1 <= cols <= XO_MAX_SIDE ? rows * cols : 0;

predicate RefutationHasRoom(xo_refutation *claim, _Bool *covered) =
  \let flags = Flags(claim->rows, claim->cols);
  \valid_read(claim) && \valid_read(claim->blocks + (0 .. claim->block_count - 1)) &&
  \valid(covered + (0 .. flags - 1)) && \separated(covered + (0 .. flags - 1), claim) &&
  \separated(covered + (0 .. flags - 1), claim->blocks + (0 .. claim->block_count - 1));
*/

/*@
requires RefutationHasRoom(claim, covered);
terminates \true;
assigns covered[0 .. Flags(claim->rows, claim->cols) - 1];

ensures exactly: \result.code == XO_REFUTATION_HOLDS <==> MeetsCondition(claim);
ensures described: DescribesRefutation(claim, \result);
ensures no_win: \result.code == XO_REFUTATION_HOLDS && claim->draw == 0 ==>
  NeverWon(claim->rows, claim->cols, claim->k, claim->t);
ensures no_draw: \result.code == XO_REFUTATION_HOLDS && claim->draw != 0 ==>
  NeverDrawn(claim->rows, claim->cols, claim->k);
*/
xo_refutation_finding xo_check_refutation(const xo_refutation *claim, bool *covered);

#endif
