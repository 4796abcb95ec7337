/* What pseudolosovia_rules.c does, and the laws of shifts. */
#ifndef CONTRACTS_TORUS_H
#define CONTRACTS_TORUS_H

#include "pseudolosovia_rules.h"
#include "spec/bit_tricks.h"

/*@
predicate AreAims(xo_aims aims, integer cells) = 0 <= aims.x < cells && 0 <= aims.o < cells;

predicate IsLeast(integer rows, integer cols, integer board, integer least) =
  Equivalent(rows, cols, board, least) &&
  \forall integer other; Equivalent(rows, cols, board, other) ==> least <= other;

predicate ShiftHasOneResult(integer rows, integer cols) =
  \forall integer from, down, right, to, to2;
    Shifts(rows, cols, from, down, right, to) && Shifts(rows, cols, from, down, right, to2) ==>
    to == to2;
*/

/*@ ghost
/@
requires IsShape(rows, cols);
terminates \true;
assigns \nothing;
ensures ShiftHasOneResult(rows, cols);
@/
void lemma_one_result(int rows, int cols);

/@
terminates \true;
assigns \nothing;
ensures self: IsShape(rows, cols) && IsBoard(rows, cols, board) ==> Equivalent(rows, cols, board, board);
ensures back: \forall integer other;
  Equivalent(rows, cols, board, other) ==> Equivalent(rows, cols, other, board);
@/
void lemma_turn_round(int rows, int cols, int64_t board);

/@
terminates \true;
assigns \nothing;
ensures meet: \forall integer one, other;
  Equivalent(rows, cols, one, board) && Equivalent(rows, cols, other, board) ==>
  Equivalent(rows, cols, other, one);
@/
void lemma_meet(int rows, int cols, int64_t board);

/@
requires IsLeast(rows, cols, board, least);
terminates \true;
assigns \nothing;
ensures least: \forall integer other, its; IsLeast(rows, cols, other, its) ==>
  (its == least <==> Equivalent(rows, cols, other, board));
@/
void lemma_least(int rows, int cols, int64_t board, int64_t least);
*/

/*@
requires IsTorus(torus) && IsMatch(match, torus.cells) && AreAims(aims, torus.cells);
requires game >= 1 && 0 <= moves <= torus.cells;
terminates \true;
assigns \nothing;
ensures board: \result.crosses ==
  Crosses(match, torus.cells, Starter(torus.cells, game), aims.x, aims.o, moves);
ensures vacant: \result.free_cells ==
  Free(match, torus.cells, Starter(torus.cells, game), aims.x, aims.o, moves);
ensures aims: \result.aims.x == Aim(match, torus.cells, Starter(torus.cells, game), 0, aims.x, moves) &&
  \result.aims.o == Aim(match, torus.cells, Starter(torus.cells, game), 1, aims.o, moves);
ensures range: \result.crosses <= torus.all && AreAims(\result.aims, torus.cells);
*/
xo_played xo_play_game(xo_torus torus, xo_match match, xo_aims aims, int32_t game, int moves);

/*@
requires IsTorus(torus) && board <= torus.all;
terminates \true;
assigns \nothing;
ensures least: IsLeast(torus.rows, torus.cols, board, \result) && \result <= board;
*/
xo_bits xo_least_shift(xo_torus torus, xo_bits board);

/*@
requires IsTorus(torus) && Equivalent(torus.rows, torus.cols, from, to);
terminates \true;
assigns \nothing;
ensures shifts: Shifts(torus.rows, torus.cols, from, \result.down, \result.right, to);
*/
xo_shift xo_shift_between(xo_torus torus, xo_bits from, xo_bits to);

#endif
