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

logic integer Cells(xo_answer a) = a.n * a.n;

logic integer Mark(integer p) = p == 0 ? 'X' : 'O';

predicate Clean(char *board, integer n) =
  \forall integer i; 0 <= i < n ==> board[i] == 'X' || board[i] == 'O' || board[i] == '.';

// How many of the first n bytes are `mark`.
logic integer Count(char *board, integer mark, integer n) =
  n <= 0 ? 0 : Count(board, mark, n - 1) + (board[n - 1] == mark ? 1 : 0);

predicate RightCounts(xo_answer a) =
  Count(a.board, 'X', Cells(a)) == (a.t + 1) / 2 && Count(a.board, 'O', Cells(a)) == a.t / 2;

predicate Inside(xo_answer a, integer row, integer col) = 1 <= row <= a.n && 1 <= col <= a.n;

// The last move is on a stone of the player who makes move t.
predicate RightLast(xo_answer a) =
  Inside(a, a.last.row, a.last.col) &&
  a.board[Offset(a.n, a.last.row, a.last.col)] == Mark((a.t - 1) % 2);

predicate IsLast(xo_answer a, integer row, integer col) = row == a.last.row && col == a.last.col;

// The board gives player p a stone here after move n, which is t or t - 1.
predicate Stone(xo_answer a, integer n, integer p, integer row, integer col) =
  0 <= p < XO_PLAYERS && Inside(a, row, col) && a.board[Offset(a.n, row, col)] == Mark(p) &&
  (n == a.t || !IsLast(a, row, col));

predicate StoneAt(xo_answer a, integer n, integer p,
                  integer row, integer col, integer dr, integer dc, integer i) =
  Stone(a, n, p, row + i * dr, col + i * dc);

predicate InARow(xo_answer a, integer n, integer p,
                 integer row, integer col, integer dr, integer dc, integer length) =
  \forall integer i; 0 <= i < length ==> StoneAt(a, n, p, row, col, dr, dc, i);

predicate ShowsLine(xo_answer a, integer n) =
  \exists integer p, row, col, dr, dc; Direction(dr, dc) && InARow(a, n, p, row, col, dr, dc, a.k);

// Player p has `length` stones in a row, k or more, from `from` to `to`.
predicate ShowsThisLine(xo_answer a, integer n, integer p, xo_line line) =
  \exists integer dr, dc; Direction(dr, dc) && line.length >= a.k &&
    line.to.row == line.from.row + (line.length - 1) * dr &&
    line.to.col == line.from.col + (line.length - 1) * dc &&
    InARow(a, n, p, line.from.row, line.from.col, dr, dc, line.length);

// What each code says of a board, with the numbers and cells that its message gives.
predicate DescribesBoard(xo_answer a, xo_answer_finding found) =
  (found.code == XO_ANSWER_UNCHECKED && !Clean(a.board, Cells(a))) ||
  (found.code == XO_ANSWER_WRONG_COUNTS && !RightCounts(a) &&
   found.crosses == Count(a.board, 'X', Cells(a)) &&
   found.noughts == Count(a.board, 'O', Cells(a))) ||
  (found.code == XO_ANSWER_OFF_BOARD && !Inside(a, a.last.row, a.last.col)) ||
  (found.code == XO_ANSWER_WRONG_STONE && Inside(a, a.last.row, a.last.col) && !RightLast(a)) ||
  (found.code == XO_ANSWER_EARLY_LINE && \exists integer p; ShowsThisLine(a, a.t - 1, p, found.line)) ||
  (found.code == XO_ANSWER_NO_FINAL_LINE && !ShowsLine(a, a.t)) ||
  (found.code == XO_ANSWER_HOLDS && !ShowsLine(a, a.t - 1) &&
   ShowsThisLine(a, a.t, (a.t - 1) % 2, found.line));

// So "impossible" is accepted exactly when the question is not Winnable.
predicate DescribesAnswer(xo_answer a, xo_answer_finding found) =
  !InRange(a) ? found.code == XO_ANSWER_UNCHECKED :
  a.impossible == 0 ? DescribesBoard(a, found) :
  Winnable(a.n, a.k, a.t) ? found.code == XO_ANSWER_GAME_EXISTS : found.code == XO_ANSWER_HOLDS;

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

ensures described: DescribesAnswer(answer, \result);

// An accepted board comes from the game that has been written to `moves`.
ensures sound: answer.impossible == 0 && \result.code == XO_ANSWER_HOLDS ==>
  ComesFrom(answer, moves);

// A board that comes from any game at all is accepted.
ensures complete: answer.impossible == 0 && InRange(answer) &&
  \old(\exists xo_cell *game; ComesFrom(answer, game)) ==> \result.code == XO_ANSWER_HOLDS;

// An accepted "impossible" is true.
ensures impossible: answer.impossible != 0 && \result.code == XO_ANSWER_HOLDS ==>
  NeverWon(answer.n, answer.n, answer.k, answer.t);
*/
xo_answer_finding xo_check_answer(xo_answer answer, xo_cell *moves, xo_square *grid);

#endif
