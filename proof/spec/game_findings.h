/* Games: a finding holds exactly when the claim is true, and all that it says of the game is true. */
#ifndef SPEC_GAME_FINDINGS_H
#define SPEC_GAME_FINDINGS_H

#include "spec/foul_budget.h"
#include "spec/lines.h"

/*@
predicate IsWin(integer result) = result == XO_X_WINS || result == XO_O_WINS;

// The winner's line after n moves. There is none unless somebody has won, nor after a foul.
predicate WinningLine(xo_game *g, xo_rules rules, integer n, integer result, xo_line line) =
  (result == XO_X_WINS && MadeLine(RulesOfX(g, rules), g->moves, n, 0, line)) ||
  (result == XO_O_WINS && !Fouls(g, n - 1) && MadeLine(rules, g->moves, n, 1, line)) ||
  ((!IsWin(result) || Fouls(g, n - 1)) && line.length == 0);

// The foul that ended the game on move n, or else the forbidden block where the moves run out.
predicate FoulOrBlock(xo_game *g, xo_rules rules, integer n, xo_renju_move foul, xo_cell block) =
  (Fouls(g, n - 1) ==> IsFoulOf(foul, g, n - 1) && block.row == 0) &&
  (n == g->move_count && !Over(g, rules, n) ==> IsBlockOf(block, foul, g, n)) &&
  (!Fouls(g, n - 1) && (n < g->move_count || Over(g, rules, n)) ==> NoBlock(block, foul));

// Renju's budget is used up by this move. It grows with each move, until one is illegal or makes
// five or more in a row.
predicate MayGiveUp(xo_game *g, integer move) =
  \exists xo_rules rules, integer n; Under(g, rules) && PastBudget(g, n, move) &&
    (n == g->move_count ||
     (n < g->move_count && (!Legal(rules, g->moves, n + 1) || HasLine(rules, g->moves, n))));

// Why the game can't go on after n moves, and the move to blame.
predicate Refusal(xo_game *g, xo_rules rules, integer n, integer code, integer move) =
  (move == n && Over(g, rules, n) &&
   ((code == XO_GAME_EARLY_FOUL && Fouls(g, n - 1)) ||
    (code == XO_GAME_EARLY_LINE && !Fouls(g, n - 1)))) ||
  (move == n + 1 && !Over(g, rules, n) &&
   ((code == XO_GAME_OFF_BOARD && !OnBoard(rules, g->moves[n].row, g->moves[n].col)) ||
    (code == XO_GAME_OCCUPIED && Repeats(g->moves, n)) ||
    (code == XO_GAME_FLOATING && Legal(rules, g->moves, n + 1) && Floats(g, n))));

predicate BoardIsRightAt(xo_game *g, integer row, integer col) =
  Marks(g->board[Offset(g->cols, row, col)], g->moves, g->t, row, col);

// The first cell, in reading order, where the board is wrong, and what the moves leave there.
predicate FirstMismatch(xo_game *g, xo_rules rules, xo_cell cell, integer stone) =
  OnBoard(rules, cell.row, cell.col) && !BoardIsRightAt(g, cell.row, cell.col) &&
  Marks(stone, g->moves, g->t, cell.row, cell.col) &&
  \forall integer row, col; OnBoard(rules, row, col) &&
    (row < cell.row || (row == cell.row && col < cell.col)) ==> BoardIsRightAt(g, row, col);

// The claim states another result than this, and is bound by it.
predicate Misstates(xo_game *g, integer result) =
  g->result != result && (g->is_record == 0 || (g->result != XO_UNFINISHED && IsWin(result)));

// The verdict once all t moves are played, and have ended in `result`.
predicate Conclusion(xo_game *g, xo_rules rules, integer result,
                     integer code, integer move, xo_cell cell, integer stone) =
  (move == g->t && Misstates(g, result) &&
   ((code == XO_GAME_NO_FINAL_LINE && IsWin(g->result) && !IsWin(result)) ||
    (code == XO_GAME_WRONG_RESULT && (!IsWin(g->result) || IsWin(result))))) ||
  (move == 0 && !Misstates(g, result) &&
   ((code == XO_GAME_BOARD_MISMATCH && g->is_record == 0 && FirstMismatch(g, rules, cell, stone)) ||
    (code == XO_GAME_HOLDS && (g->is_record != 0 || Leaves(rules, g->moves, g->t, g->board)))));

// The verdict on a game that can be followed for n moves.
predicate Verdict(xo_game *g, xo_rules rules, integer n, integer result,
                  integer code, integer move, xo_cell cell, integer stone) =
  (g->move_count != g->t && code == XO_GAME_WRONG_LENGTH && move == 0) ||
  (g->move_count == g->t &&
   ((code == XO_GAME_PAST_BUDGET && move == n + 1 && MayGiveUp(g, move)) ||
    (n < g->t && Refusal(g, rules, n, code, move)) ||
    (n == g->t && Conclusion(g, rules, result, code, move, cell, stone))));

predicate CellOfMove(xo_game *g, integer move, xo_cell cell) =
  move > 0 ==> cell.row == g->moves[move - 1].row && cell.col == g->moves[move - 1].col;

// `played` is as far as the game can be followed, and the rest is said of that position.
predicate FindingUnder(xo_game *g, xo_rules rules, xo_game_finding f) =
  PlayedTo(g, rules, f.played) && (!PlayedTo(g, rules, f.played + 1) || MayGiveUp(g, f.played + 1)) &&
  Outcome(g, rules, f.played, f.result) && WinningLine(g, rules, f.played, f.result, f.line) &&
  FoulOrBlock(g, rules, f.played, f.foul, f.block) &&
  Verdict(g, rules, f.played, f.result, f.code, f.move, f.cell, f.stone) &&
  CellOfMove(g, f.move, f.cell);

predicate WithinLimits(xo_game *g) = g->move_count <= XO_MAX_T && \exists xo_rules rules; Under(g, rules);

predicate TrueFinding(xo_game *g, xo_game_finding f) =
  (WithinLimits(g) && \exists xo_rules rules; Under(g, rules) && FindingUnder(g, rules, f)) ||
  (!WithinLimits(g) && f.code == XO_GAME_UNCHECKED && f.move == 0 && f.played == 0 &&
   f.line.length == 0 && NoBlock(f.block, f.foul));
*/

/*@
requires GameIsReadable(game) && HasRoom(game, grid, stones);
terminates \true;
assigns grid[0 .. Squares(game->rows, game->cols) - 1], stones[0 .. game->rows * game->cols - 1];

ensures sound: \result.code == XO_GAME_HOLDS ==> TrueGame(game);
ensures complete: TrueGame(game) ==> \result.code == XO_GAME_HOLDS ||
  (\result.code == XO_GAME_PAST_BUDGET && game->rule == XO_RENJU && MayGiveUp(game, \result.move));
ensures reported: \result.code == XO_GAME_HOLDS ==> HasResult(game, \result.result);
ensures finding: TrueFinding(game, \result);
ensures reusable: HasRoom(game, grid, stones);
*/
xo_game_finding xo_check_game(const xo_game *game, xo_square *grid, char *stones);

#endif
