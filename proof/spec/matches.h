/* Pseudolosovia: a match, a shift and a lookup. Cells count from 0, row by row. Matches, games and
 * moves count from 1. Player 0 is X, and player 1 is O. */
#ifndef SPEC_MATCHES_H
#define SPEC_MATCHES_H

#include "pseudolosovia.h"

/*@
// A set of cells is a number, with a binary digit for each cell. A board is the set of X's cells.
logic integer Only(integer cell) = cell <= 0 ? 1 : 2 * Only(cell - 1);

logic integer Halved(integer number, integer times) =
  times <= 0 ? number : Halved(number, times - 1) / 2;

logic integer Digit(integer number, integer cell) = Halved(number, cell) % 2;

predicate IsBoard(integer rows, integer cols, integer board) = 0 <= board < Only(rows * cols);

// Past the end, counting starts again from 0.
logic integer Wrap(integer i, integer size) = i < size ? i : i - size;

// ---- A game. `starter` moves first, and the players begin with the aims x and o.

// Tries `cell`, and then the cells after it. The result is a set of one cell.
logic integer FirstFree(integer vacant, integer cells, integer cell, integer tries) =
  tries <= 0 ? 0 :
  Digit(vacant, cell) == 1 ? Only(cell) : FirstFree(vacant, cells, Wrap(cell + 1, cells), tries - 1);

logic integer Mover(integer starter, integer move) = move % 2 == 1 ? starter : 1 - starter;

logic integer NextAim(xo_strategy s, integer cells, integer aim) = (s.a * aim + s.c) % cells;

// A player's aim after n moves. It follows from the old aim, and not from the cell taken.
logic integer Aim(xo_match m, integer cells, integer starter, integer player, integer aim,
                  integer n) =
  n <= 0 ? aim :
  Mover(starter, n) != player ? Aim(m, cells, starter, player, aim, n - 1) :
  NextAim(m.players[player], cells, Aim(m, cells, starter, player, aim, n - 1));

// The cells that are free after n moves. Each move takes the first free cell from the mover's aim on.
logic integer Free(xo_match m, integer cells, integer starter, integer x, integer o, integer n) =
  n <= 0 ? Only(cells) - 1 :
  Free(m, cells, starter, x, o, n - 1) -
    FirstFree(Free(m, cells, starter, x, o, n - 1), cells,
              Mover(starter, n) == 0 ? Aim(m, cells, starter, 0, x, n - 1)
                                     : Aim(m, cells, starter, 1, o, n - 1), cells);

// The cells that X's moves have taken.
logic integer Crosses(xo_match m, integer cells, integer starter, integer x, integer o, integer n) =
  n <= 0 ? 0 :
  Crosses(m, cells, starter, x, o, n - 1) + (Mover(starter, n) != 0 ? 0 :
    Free(m, cells, starter, x, o, n - 1) - Free(m, cells, starter, x, o, n));

// ---- A match. Each game fills the board, and the aims carry over to the next.

logic integer Starter(integer cells, integer game) = cells % 2 == 1 && game % 2 == 0 ? 1 : 0;

logic integer AimAfter(xo_match m, integer cells, integer player, integer games) =
  games <= 0 ? m.players[player].x :
  Aim(m, cells, Starter(cells, games), player, AimAfter(m, cells, player, games - 1), cells);

logic integer FinalBoard(xo_match m, integer cells, integer game) =
  Crosses(m, cells, Starter(cells, game),
          AimAfter(m, cells, 0, game - 1), AimAfter(m, cells, 1, game - 1), cells);

// ---- A shift. Every stone moves down and right, and what leaves at one edge enters at the other.

predicate InGrid(integer rows, integer cols, integer row, integer col) =
  0 <= row < rows && 0 <= col < cols;

logic integer StoneAt(integer cols, integer board, integer row, integer col) =
  Digit(board, row * cols + col);

predicate Shifts(integer rows, integer cols, integer from, integer down, integer right, integer to) =
  InGrid(rows, cols, down, right) && IsBoard(rows, cols, from) && IsBoard(rows, cols, to) &&
  \forall integer row, col; InGrid(rows, cols, row, col) ==>
    StoneAt(cols, from, row, col) == StoneAt(cols, to, Wrap(row + down, rows), Wrap(col + right, cols));

predicate Equivalent(integer rows, integer cols, integer from, integer to) =
  \exists integer down, right; Shifts(rows, cols, from, down, right, to);

// ---- An archive.

predicate IsGame(xo_archive a, integer match, integer game) =
  1 <= match <= a.match_count && 1 <= game <= a.matches[match - 1].games;

logic integer BoardOf(xo_archive a, integer match, integer game) =
  FinalBoard(a.matches[match - 1], a.rows * a.cols, game);

// The number of games in the first n matches. The verdicts are in one list, match after match.
logic integer GamesIn(xo_match *matches, integer n) =
  n <= 0 ? 0 : GamesIn(matches, n - 1) + matches[n - 1].games;

logic integer Place(xo_archive a, integer match, integer game) =
  GamesIn(a.matches, match - 1) + game - 1;

logic integer VerdictOf(xo_archive a, integer match, integer game) =
  a.verdicts[Place(a, match, game)];

predicate Consistent(xo_archive a) =
  \forall integer match, game, match2, game2; IsGame(a, match, game) && IsGame(a, match2, game2) &&
    Equivalent(a.rows, a.cols, BoardOf(a, match, game), BoardOf(a, match2, game2)) ==>
    VerdictOf(a, match, game) == VerdictOf(a, match2, game2);

// ---- A lookup.

// The game that it names is in the archive, shifts onto its board as it says, and has its verdict.
predicate IsWitness(xo_archive a, xo_lookup l) =
  IsGame(a, l.match, l.game) &&
  Shifts(a.rows, a.cols, BoardOf(a, l.match, l.game), l.down, l.right, l.board) &&
  l.verdict == VerdictOf(a, l.match, l.game);

predicate NeverPlayed(xo_archive a, integer board) =
  \forall integer match, game; IsGame(a, match, game) ==>
    !Equivalent(a.rows, a.cols, BoardOf(a, match, game), board);

predicate RightLookup(xo_archive a, xo_lookup l) =
  IsBoard(a.rows, a.cols, l.board) && (l.known != 0 ? IsWitness(a, l) : NeverPlayed(a, l.board));

predicate RightLookups(xo_archive a, xo_lookup *lookups, integer n) =
  \forall integer i; 0 <= i < n ==> RightLookup(a, lookups[i]);

// ---- The limits, and the whole claim.

predicate IsShape(integer rows, integer cols) =
  1 <= rows <= XO_MAX_CELLS && 1 <= cols <= XO_MAX_CELLS && rows * cols <= XO_MAX_CELLS;

predicate IsStrategy(xo_strategy s, integer cells) = s.x < cells && s.a < cells && s.c < cells;

predicate IsMatch(xo_match m, integer cells) =
  IsStrategy(m.players[0], cells) && IsStrategy(m.players[1], cells);

predicate ArchiveInLimits(xo_archive a) =
  IsShape(a.rows, a.cols) && a.match_count <= XO_MAX_COUNT && a.game_count <= XO_MAX_COUNT &&
  a.game_count == GamesIn(a.matches, a.match_count) &&
  \forall integer i; 0 <= i < a.match_count ==> IsMatch(a.matches[i], a.rows * a.cols);

predicate TrueArchive(xo_archive a) =
  ArchiveInLimits(a) && Consistent(a) && RightLookups(a, a.lookups, a.lookup_count);
*/

#endif
