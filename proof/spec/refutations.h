/* Refutations: if one is accepted, the game that it denies does not exist. Nothing is assumed of
 * the claim's numbers, its reason or the cells of its blocks. */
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

ensures no_win: \result.code == XO_REFUTATION_HOLDS && claim->draw == 0 ==>
  NeverWon(claim->rows, claim->cols, claim->k, claim->t);
ensures no_draw: \result.code == XO_REFUTATION_HOLDS && claim->draw != 0 ==>
  NeverDrawn(claim->rows, claim->cols, claim->k);
*/
xo_refutation_finding xo_check_refutation(const xo_refutation *claim, bool *covered);

#endif
