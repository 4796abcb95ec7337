/* What it means for a claim about a game to be true. game_findings.h has the theorem. */
#ifndef SPEC_GAMES_H
#define SPEC_GAMES_H

#include "game_check.h"
#include "spec/fouls.h"

/*@
// The claim is within the limits, and `rules` is what it means by a line.
predicate Under(xo_game *g, xo_rules rules) =
  Supported(rules) && 0 <= g->t <= XO_MAX_T &&
  rules.rows == g->rows && rules.cols == g->cols && rules.k == g->k &&
  XO_FREESTYLE <= g->rule <= XO_EXACT_CARO && (g->rule == XO_RENJU ==> g->k == 5) &&
  rules.exact == (g->rule == XO_EXACT || g->rule == XO_EXACT_CARO ? 1 : 0) &&
  rules.shuts == (g->rule == XO_CARO || g->rule == XO_EXACT_CARO ? 1 : 0);

// Under gravity, move t + 1 has a free cell below it.
predicate Floats(xo_game *g, integer t) =
  g->gravity != 0 && g->moves[t].row < g->rows &&
  !Holds(g->moves, t, 0, g->moves[t].row + 1, g->moves[t].col) &&
  !Holds(g->moves, t, 1, g->moves[t].row + 1, g->moves[t].col);

// As Marks, for a picture, where a free cell is XO_NO_STONE.
predicate Stands(integer stone, xo_cell *moves, integer n, integer row, integer col) =
  stone != '.' && Marks(stone == XO_NO_STONE ? '.' : stone, moves, n, row, col);

predicate Depicts(xo_picture p, xo_game *g, integer n) =
  p.rows == g->rows && p.cols == g->cols && \forall integer row, col;
    1 <= row <= p.rows && 1 <= col <= p.cols ==> Stands(At(p, row, col), g->moves, n, row, col);

predicate IsFoul(integer kind) =
  kind == XO_MOVE_OVERLINE || kind == XO_MOVE_DOUBLE_FOUR || kind == XO_MOVE_DOUBLE_THREE;

// The depth is more than any board has cells, so nothing is cut short.
predicate Fouls(xo_game *g, integer t) =
  g->rule == XO_RENJU && t >= 0 && t % 2 == 0 && \forall xo_picture p; Depicts(p, g, t) ==>
    IsFoul(Ruling(p, g->moves[t].row, g->moves[t].col, XO_MAX_SIDE * XO_MAX_SIDE + 1));

predicate LineOf(xo_rules rules, xo_cell *moves, integer n, integer player) =
  \exists integer row, col, dr, dc;
    Direction(dr, dc) && Line(rules, moves, n, player, row, col, dr, dc);

// Under renju X needs exactly five, and loses by a foul.
logic xo_rules RulesOfX(xo_game *g, xo_rules rules) =
  g->rule == XO_RENJU ? {rules \with .exact = (_Bool)1} : rules;
predicate XHasWon(xo_game *g, xo_rules rules, integer n) = LineOf(RulesOfX(g, rules), g->moves, n, 0);
predicate OHasWon(xo_game *g, xo_rules rules, integer n) =
  LineOf(rules, g->moves, n, 1) || Fouls(g, n - 1);
predicate Over(xo_game *g, xo_rules rules, integer n) =
  XHasWon(g, rules, n) || OHasWon(g, rules, n);

// There are n moves or more. Each of the n is allowed, and is made while the game is still on.
predicate PlayedTo(xo_game *g, xo_rules rules, integer n) =
  0 <= n <= g->move_count && Legal(rules, g->moves, n) &&
  \forall integer t; 0 <= t < n ==> !Floats(g, t) && !Over(g, rules, t);

// `result` is the outcome after move n. XO_UNFINISHED is what the other three leave.
predicate Outcome(xo_game *g, xo_rules rules, integer n, integer result) =
  XO_X_WINS <= result <= XO_UNFINISHED &&
  (result == XO_X_WINS <==> XHasWon(g, rules, n)) &&
  (result == XO_O_WINS <==> OHasWon(g, rules, n)) &&
  (result == XO_DRAW <==> !Over(g, rules, n) && n == g->rows * g->cols);

// A record has no board. Its result is XO_UNFINISHED if it states none, and binds only if the moves
// end in a win.
predicate TrueUnder(xo_game *g, xo_rules rules) =
  g->move_count == g->t && PlayedTo(g, rules, g->t) &&
  (g->is_record != 0
     ? g->result == XO_UNFINISHED || !Over(g, rules, g->t) || Outcome(g, rules, g->t, g->result)
     : Outcome(g, rules, g->t, g->result) && Leaves(rules, g->moves, g->t, g->board));

predicate TrueGame(xo_game *g) = \exists xo_rules rules; Under(g, rules) && TrueUnder(g, rules);

predicate HasResult(xo_game *g, integer result) =
  \exists xo_rules rules; Under(g, rules) && Outcome(g, rules, g->t, result);

// The rest is about memory.
predicate Empty(char *stones, integer count) = \forall integer i; 0 <= i < count ==> stones[i] == 0;

predicate GameIsReadable(xo_game *g) =
  \valid_read(g) && \valid_read(g->moves + (0 .. g->move_count - 1)) &&
  (g->is_record == 0 ==> \valid_read(g->board + (0 .. g->rows * g->cols - 1)));

predicate HasRoom(xo_game *g, xo_square *grid, char *stones) =
  \let squares = Squares(g->rows, g->cols); \let cells = g->rows * g->cols;
  \valid(grid + (0 .. squares - 1)) && Zeroed(grid, squares) &&
  \valid(stones + (0 .. cells - 1)) && Empty(stones, cells) &&
  \separated(grid + (0 .. squares - 1), g->moves + (0 .. g->move_count - 1)) &&
  (g->is_record == 0 ==> \separated(stones + (0 .. cells - 1), g->board + (0 .. cells - 1)));
*/

#endif
