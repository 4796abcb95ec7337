/* What is reported of a foul: its kind, and the lines of stones that make it. */
#ifndef SPEC_FOUL_LINES_H
#define SPEC_FOUL_LINES_H

#include "spec/games.h"

/*@
// How many cells the run gains from a stone just past that end, if Black has stones beyond the gap.
logic integer Gain(xo_picture p, integer r, integer c, integer dr, integer dc, integer way) =
  \let row = EndRow(p, r, c, dr, dc, way); \let col = EndCol(p, r, c, dr, dc, way);
  \let gain = Run(With(p, row, col), row, col, dr, dc) - Run(p, r, c, dr, dc);
  gain > 1 ? gain : 0;

// The line is the run through (r, c), with `back` more cells before it and `forward` more after.
predicate IsRunPlus(xo_line line, xo_picture p, integer r, integer c, integer dr, integer dc,
                    integer back, integer forward) =
  line.from.row == Go(EndRow(p, r, c, dr, dc, -1), dr, 1 - back) &&
  line.from.col == Go(EndCol(p, r, c, dr, dc, -1), dc, 1 - back) &&
  line.to.row == Go(EndRow(p, r, c, dr, dc, 1), dr, forward - 1) &&
  line.to.col == Go(EndCol(p, r, c, dr, dc, 1), dc, forward - 1) &&
  line.length == back + Run(p, r, c, dr, dc) + forward;

// The cell at that end is an extension, and would be a plain move.
logic boolean RealEnd(xo_picture p, integer r, integer c, integer dr, integer dc, integer way) =
  Extension(p, r, c, dr, dc, way) &&
  Ruling(p, EndRow(p, r, c, dr, dc, way), EndCol(p, r, c, dr, dc, way),
         XO_MAX_SIDE * XO_MAX_SIDE) == XO_MOVE_PLAIN;

// 1 if the direction has a part in a foul of this kind.
logic integer Part(integer kind, xo_picture p, integer r, integer c, integer dr, integer dc) =
  kind == XO_MOVE_OVERLINE ? (Run(p, r, c, dr, dc) >= 6 ? 1 : 0) :
  kind == XO_MOVE_DOUBLE_FOUR ? (Fours(p, r, c, dr, dc) >= 1 ? 1 : 0) :
  RealEnd(p, r, c, dr, dc, -1) || RealEnd(p, r, c, dr, dc, 1) ? 1 : 0;

// If it has, this is its line. A three reaches over the gap at its first real end, and a four over
// each completion.
predicate IsPart(xo_line line, integer kind, xo_picture p, integer r, integer c,
                 integer dr, integer dc) =
  \let back = Gain(p, r, c, dr, dc, -1); \let forward = Gain(p, r, c, dr, dc, 1);
  Part(kind, p, r, c, dr, dc) == 1 ==>
  (kind == XO_MOVE_DOUBLE_THREE
     ? IsRunPlus(line, p, r, c, dr, dc, RealEnd(p, r, c, dr, dc, -1) ? back : 0,
                                        RealEnd(p, r, c, dr, dc, -1) ? 0 : forward)
     : IsRunPlus(line, p, r, c, dr, dc, Completion(p, r, c, dr, dc, -1) ? back : 0,
                                        Completion(p, r, c, dr, dc, 1) ? forward : 0));

// How many of the first d directions have a part.
logic integer PartsIn(integer kind, xo_picture p, integer r, integer c, integer d) =
  (d > 0 ? Part(kind, p, r, c, 0, 1) : 0) + (d > 1 ? Part(kind, p, r, c, 1, 0) : 0) +
  (d > 2 ? Part(kind, p, r, c, 1, 1) : 0) + (d > 3 ? Part(kind, p, r, c, 1, -1) : 0);

// With Black's stone at (r, c), the foul lists those lines in the order of their directions.
predicate ListsParts(xo_renju_move foul, xo_picture p, integer r, integer c) =
  foul.line_count == PartsIn(foul.kind, p, r, c, 4) &&
  IsPart(foul.lines[PartsIn(foul.kind, p, r, c, 0)], foul.kind, p, r, c, 0, 1) &&
  IsPart(foul.lines[PartsIn(foul.kind, p, r, c, 1)], foul.kind, p, r, c, 1, 0) &&
  IsPart(foul.lines[PartsIn(foul.kind, p, r, c, 2)], foul.kind, p, r, c, 1, 1) &&
  IsPart(foul.lines[PartsIn(foul.kind, p, r, c, 3)], foul.kind, p, r, c, 1, -1);

// Black's move at (r, c) would be just this foul.
predicate IsFoulOn(xo_renju_move foul, xo_picture p, integer r, integer c) =
  IsFoul(foul.kind) && foul.kind == Ruling(p, r, c, XO_MAX_SIDE * XO_MAX_SIDE + 1) &&
  ListsParts(foul, With(p, r, c), r, c);

// Move t + 1 is just this foul.
predicate IsFoulOf(xo_renju_move foul, xo_game *g, integer t) =
  \exists xo_picture p; Depicts(p, g, t) && IsFoulOn(foul, p, g->moves[t].row, g->moves[t].col);

predicate NoFoul(xo_renju_move foul) = !IsFoul(foul.kind);
*/

#endif
