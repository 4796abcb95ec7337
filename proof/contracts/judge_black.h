/* The test for a foul agrees with the rule. */
#ifndef CONTRACTS_JUDGE_BLACK_H
#define CONTRACTS_JUDGE_BLACK_H

#include "contracts/questions.h"

/*@
predicate Unchanged{A, B}(xo_position position) =
  \forall integer i; 0 <= i < Cells(position) ==>
    \at(position.stones[i], A) == \at(position.stones[i], B);
*/

/*@
requires Usable(position) && StoneAt(position, cell.row, cell.col) == XO_NO_STONE;
requires \valid(budget) && *budget >= 0;
terminates \true;
assigns position.stones[0 .. Cells(position) - 1], *budget;

ensures kept: Unchanged{Pre, Post}(position);
ensures agrees: \forall xo_picture p; \old(Agrees(position, p)) ==> Agrees(position, p);
ensures budget: \result.kind != XO_MOVE_UNDECIDED ==> *budget >= 0;
ensures kind: XO_MOVE_UNDECIDED <= \result.kind <= XO_MOVE_DOUBLE_THREE;
ensures five: \forall xo_picture p; \old(Agrees(position, p)) ==>
  (\result.kind == XO_MOVE_FIVE <==> Five(With(p, cell.row, cell.col), cell.row, cell.col));
ensures overline: \forall xo_picture p; \old(Agrees(position, p)) &&
  FiveOrMore(With(p, cell.row, cell.col), cell.row, cell.col) ==>
  \result.kind == XO_MOVE_FIVE || \result.kind == XO_MOVE_OVERLINE;
ensures ruling: \forall xo_picture p, integer depth;
  \old(Agrees(position, p)) && \result.kind != XO_MOVE_UNDECIDED && depth > XO_FOUL_DEPTH ==>
  \result.kind == Ruling(p, cell.row, cell.col, depth);
ensures cost: \forall xo_picture p; \old(Agrees(position, p)) ==>
  Pays(\result.kind, \old(*budget), *budget, Questions(p, cell.row, cell.col));
ensures parts: \forall xo_picture p; \old(Agrees(position, p)) && IsFoul(\result.kind) ==>
  ListsParts(\result, With(p, cell.row, cell.col), cell.row, cell.col);
*/
xo_renju_move xo_judge_black(xo_position position, xo_cell cell, int64_t *budget);

#endif
