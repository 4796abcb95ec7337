/* Renju's rule for a move of Black's, who is X, as docs/rules.md gives it. It asks what other moves
 * would be, so it is stated on pictures of a board, to which a stone can be added. */
#ifndef SPEC_FOULS_H
#define SPEC_FOULS_H

#include "renju.h"
#include "spec/moves.h"

typedef struct {
    int rows, cols;
    char at[XO_MAX_SIDE * XO_MAX_SIDE]; /* 'X', 'O' or XO_NO_STONE, row by row */
} xo_picture;

/*@
logic integer At(xo_picture p, integer row, integer col) =
  1 <= row <= p.rows && 1 <= col <= p.cols ? p.at[Offset(p.cols, row, col)] : XO_OFF_THE_BOARD;

logic xo_picture With(xo_picture p, integer row, integer col) =
  {p \with .at = {p.at \with [Offset(p.cols, row, col)] = (char)'X'}};

logic integer Go(integer from, integer step, integer i) = from + i * step;

// What lies i steps of (dr, dc) from (row, col).
logic integer Seen(xo_picture p, integer row, integer col, integer dr, integer dc, integer i) =
  At(p, Go(row, dr, i), Go(col, dc, i));

// From the stone at (r, c), step back (way -1) or forward (way 1) over Black's stones to the first
// other cell, which is End steps of (dr, dc) away. The count n only shows that the walk ends.
logic integer Past(xo_picture p, integer r, integer c, integer dr, integer dc, integer way,
                   integer i, integer n) =
  n <= 0 ? i : Seen(p, r, c, dr, dc, i) == 'X' ? Past(p, r, c, dr, dc, way, i + way, n - 1) : i;
logic integer End(xo_picture p, integer r, integer c, integer dr, integer dc, integer way) =
  Past(p, r, c, dr, dc, way, way, XO_MAX_SIDE);
logic integer EndRow(xo_picture p, integer r, integer c, integer dr, integer dc, integer way) =
  Go(r, dr, End(p, r, c, dr, dc, way));
logic integer EndCol(xo_picture p, integer r, integer c, integer dr, integer dc, integer way) =
  Go(c, dc, End(p, r, c, dr, dc, way));

logic integer Run(xo_picture p, integer r, integer c, integer dr, integer dc) =
  End(p, r, c, dr, dc, 1) - End(p, r, c, dr, dc, -1) - 1;

// That cell is free, and a Black stone there would make a run of exactly five.
logic boolean Completion(xo_picture p, integer r, integer c, integer dr, integer dc, integer way) =
  \let row = EndRow(p, r, c, dr, dc, way); \let col = EndCol(p, r, c, dr, dc, way);
  At(p, row, col) == XO_NO_STONE && Run(With(p, row, col), row, col, dr, dc) == 5;

logic boolean StraightFour(xo_picture p, integer r, integer c, integer dr, integer dc) =
  Run(p, r, c, dr, dc) == 4 && Completion(p, r, c, dr, dc, -1) && Completion(p, r, c, dr, dc, 1);

// That cell is free, and a Black stone there would make a straight four.
logic boolean Extension(xo_picture p, integer r, integer c, integer dr, integer dc, integer way) =
  \let row = EndRow(p, r, c, dr, dc, way); \let col = EndCol(p, r, c, dr, dc, way);
  At(p, row, col) == XO_NO_STONE && StraightFour(With(p, row, col), row, col, dr, dc);

// Each completion is a four, but a straight four counts once.
logic integer Fours(xo_picture p, integer r, integer c, integer dr, integer dc) =
  StraightFour(p, r, c, dr, dc) ? 1 :
    (Completion(p, r, c, dr, dc, -1) ? 1 : 0) + (Completion(p, r, c, dr, dc, 1) ? 1 : 0);

// 1 if the direction has a real three, given the rulings on the cells at its two ends.
logic integer Three(xo_picture p, integer r, integer c, integer dr, integer dc,
                    integer back, integer forward) =
  (Extension(p, r, c, dr, dc, -1) && back == XO_MOVE_PLAIN) ||
  (Extension(p, r, c, dr, dc, 1) && forward == XO_MOVE_PLAIN) ? 1 : 0;

// Put Black's stone down, and take the first that applies. Questions nest only `depth` deep, but
// each fills a free cell, so at any depth above the number of cells this is the rule itself.
logic integer Ruling(xo_picture before, integer r, integer c, integer depth) =
  depth <= 0 ? XO_MOVE_UNDECIDED :
  \let p = With(before, r, c);
  Run(p, r, c, 0, 1) == 5 || Run(p, r, c, 1, 0) == 5 ||
  Run(p, r, c, 1, 1) == 5 || Run(p, r, c, 1, -1) == 5 ? XO_MOVE_FIVE :
  Run(p, r, c, 0, 1) >= 6 || Run(p, r, c, 1, 0) >= 6 ||
  Run(p, r, c, 1, 1) >= 6 || Run(p, r, c, 1, -1) >= 6 ? XO_MOVE_OVERLINE :
  Fours(p, r, c, 0, 1) + Fours(p, r, c, 1, 0) +
  Fours(p, r, c, 1, 1) + Fours(p, r, c, 1, -1) >= 2 ? XO_MOVE_DOUBLE_FOUR :
  Three(p, r, c, 0, 1, Ruling(p, EndRow(p, r, c, 0, 1, -1), EndCol(p, r, c, 0, 1, -1), depth - 1),
                       Ruling(p, EndRow(p, r, c, 0, 1, 1), EndCol(p, r, c, 0, 1, 1), depth - 1)) +
  Three(p, r, c, 1, 0, Ruling(p, EndRow(p, r, c, 1, 0, -1), EndCol(p, r, c, 1, 0, -1), depth - 1),
                       Ruling(p, EndRow(p, r, c, 1, 0, 1), EndCol(p, r, c, 1, 0, 1), depth - 1)) +
  Three(p, r, c, 1, 1, Ruling(p, EndRow(p, r, c, 1, 1, -1), EndCol(p, r, c, 1, 1, -1), depth - 1),
                       Ruling(p, EndRow(p, r, c, 1, 1, 1), EndCol(p, r, c, 1, 1, 1), depth - 1)) +
  Three(p, r, c, 1, -1, Ruling(p, EndRow(p, r, c, 1, -1, -1), EndCol(p, r, c, 1, -1, -1), depth - 1),
                        Ruling(p, EndRow(p, r, c, 1, -1, 1), EndCol(p, r, c, 1, -1, 1), depth - 1))
    >= 2 ? XO_MOVE_DOUBLE_THREE :
  XO_MOVE_PLAIN;
*/

#endif
