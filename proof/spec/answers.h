/* A contestant's answer to the forgotten game: the final board and the last move of a game that is
 * won on move t, or "impossible". The board's bytes and all the numbers are arbitrary. */
#ifndef SPEC_ANSWERS_H
#define SPEC_ANSWERS_H

#include "answer_check.h"
#include "spec/existence.h"

/*@
predicate InRange(xo_answer answer) =
  XO_MIN_K <= answer.k <= answer.n <= XO_MAX_SIDE && 1 <= answer.t <= answer.n * answer.n;

// The question's rules: freestyle, on n by n.
predicate PlayedUnder(xo_answer answer, xo_rules rules) =
  rules.rows == answer.n && rules.cols == answer.n && rules.k == answer.k &&
  rules.exact == 0 && rules.shuts == 0;

// The game is won on move t, leaves exactly the answer's board, and ends on its last move.
predicate ComesFrom(xo_answer answer, xo_cell *game) =
  \exists xo_rules rules; PlayedUnder(answer, rules) &&
    Win(rules, game, answer.t) && Leaves(rules, game, answer.t, answer.board) &&
    game[answer.t - 1].row == answer.last.row && game[answer.t - 1].col == answer.last.col;

// The memory that a caller lends.
predicate Lent(xo_answer answer, xo_cell *moves, xo_square *grid) =
  \let cells = answer.n * answer.n; \let squares = Squares(answer.n, answer.n);
  \valid_read(answer.board + (0 .. cells - 1)) && \valid(moves + (0 .. answer.t - 1)) &&
  \valid(grid + (0 .. squares - 1)) && Zeroed(grid, squares) &&
  \separated(answer.board + (0 .. cells - 1), moves + (0 .. answer.t - 1),
             grid + (0 .. squares - 1));
*/

/*@
requires InRange(answer) && answer.impossible == 0 ==> Lent(answer, moves, grid);
terminates \true;
assigns moves[0 .. answer.t - 1], grid[0 .. Squares(answer.n, answer.n) - 1];

ensures in_range: \result.code == XO_ANSWER_HOLDS ==> InRange(answer);

// An accepted board comes from the game that has been written to `moves`.
ensures sound: answer.impossible == 0 && \result.code == XO_ANSWER_HOLDS ==>
  ComesFrom(answer, moves);

// A board that comes from any game at all is accepted.
ensures complete: answer.impossible == 0 && InRange(answer) &&
  \old(\exists xo_cell *game; ComesFrom(answer, game)) ==> \result.code == XO_ANSWER_HOLDS;

// An accepted "impossible" is true.
ensures impossible: answer.impossible != 0 && \result.code == XO_ANSWER_HOLDS ==>
  \forall xo_rules rules, xo_cell *game; PlayedUnder(answer, rules) ==> !Win(rules, game, answer.t);
*/
xo_answer_finding xo_check_answer(xo_answer answer, xo_cell *moves, xo_square *grid);

#endif
