/* A forbidden block: a cell where O threatens five, and where X may not play. */
#ifndef SPEC_FORBIDDEN_BLOCK_H
#define SPEC_FORBIDDEN_BLOCK_H

#include "spec/foul_lines.h"

/*@
// How many such stones follow (r, c) that way, counting no more than five.
logic integer Beyond(xo_picture p, integer stone, integer r, integer c, integer dr, integer dc,
                     integer way) =
  Seen(p, r, c, dr, dc, way) != stone ? 0 : Seen(p, r, c, dr, dc, 2 * way) != stone ? 1 :
  Seen(p, r, c, dr, dc, 3 * way) != stone ? 2 : Seen(p, r, c, dr, dc, 4 * way) != stone ? 3 :
  Seen(p, r, c, dr, dc, 5 * way) != stone ? 4 : 5;

// Such a stone at (r, c) would make five in this direction: exactly five for X, or more too for O.
logic boolean MakesFive(xo_picture p, integer stone, integer r, integer c, integer dr, integer dc) =
  \let run = Beyond(p, stone, r, c, dr, dc, -1) + 1 + Beyond(p, stone, r, c, dr, dc, 1);
  run == 5 || (run > 5 && stone == 'O');

logic boolean Playable(xo_game *g, xo_picture p, integer r, integer c) =
  At(p, r, c) == XO_NO_STONE && (g->gravity == 0 || At(p, r + 1, c) != XO_NO_STONE);

logic boolean WinsAt(xo_game *g, xo_picture p, integer stone, integer r, integer c) =
  Playable(g, p, r, c) &&
  (MakesFive(p, stone, r, c, 0, 1) || MakesFive(p, stone, r, c, 1, 0) ||
   MakesFive(p, stone, r, c, 1, 1) || MakesFive(p, stone, r, c, 1, -1));

predicate XCanWin(xo_game *g, xo_picture p) = \exists integer r, c; WinsAt(g, p, 'X', r, c);

predicate Forbidden(xo_game *g, xo_picture p, integer r, integer c) =
  WinsAt(g, p, 'O', r, c) && IsFoul(Ruling(p, r, c, XO_MAX_SIDE * XO_MAX_SIDE + 1));

predicate NoBlock(xo_cell block, xo_renju_move foul) = block.row == 0 && NoFoul(foul);

predicate NoneEarlier(xo_cell block, xo_game *g, xo_picture p) =
  \forall integer r, c; Forbidden(g, p, r, c) ==> block.row < r || (block.row == r && block.col <= c);

// The block is the first such cell in reading order, with its foul. There is none if there is no
// such cell, or if X has a five of its own to make.
predicate IsBlockOn(xo_cell block, xo_renju_move foul, xo_game *g, xo_picture p) =
  (block.row == 0 ==> NoFoul(foul) && (XCanWin(g, p) || \forall integer r, c; !Forbidden(g, p, r, c))) &&
  (block.row != 0 ==> !XCanWin(g, p) && WinsAt(g, p, 'O', block.row, block.col) &&
                      IsFoulOn(foul, p, block.row, block.col) && NoneEarlier(block, g, p));

// After n moves. Only under renju, with X to move, can there be a block.
predicate IsBlockOf(xo_cell block, xo_renju_move foul, xo_game *g, integer n) =
  (g->rule != XO_RENJU || n % 2 != 0 ==> NoBlock(block, foul)) &&
  (g->rule == XO_RENJU && n % 2 == 0 ==>
     \exists xo_picture p; Depicts(p, g, n) && IsBlockOn(block, foul, g, p));
*/

#endif
