/* Renju's rule for a move of Black's, who is X, as docs/rules.md gives it. It asks what other moves
 * would be, so it is stated on pictures of a board, to which a stone can be added. */
#ifndef SPEC_FOULS_H
#define SPEC_FOULS_H

#include "renju.h"
#include "spec/moves.h"

typedef struct {
    int rows, cols;
    char at[XO_MAX_SIDE + 1][XO_MAX_SIDE + 1]; /* 'X', 'O' or XO_NO_STONE */
} xo_picture;

/*@
logic integer At(xo_picture p, integer row, integer col) =
  1 <= row <= p.rows && 1 <= col <= p.cols ? p.at[row][col] : XO_OFF_THE_BOARD;

logic xo_picture With(xo_picture p, integer row, integer col) =
  {p \with .at = {p.at \with [row] = {p.at[row] \with [col] = (char)'X'}}};

logic integer Go(integer from, integer step, integer i) = from + i * step;

// What lies i steps of (dr, dc) from (row, col).
logic integer Seen(xo_picture p, integer row, integer col, integer dr, integer dc, integer i) =
  At(p, Go(row, dr, i), Go(col, dc, i));

// Black holds `length` cells in a row, from `first` steps on, and (row, col) is one of them.
predicate Stretch(xo_picture p, integer row, integer col, integer dr, integer dc,
                  integer first, integer length) =
  first <= 0 < first + length &&
  \forall integer i; first <= i < first + length ==> Seen(p, row, col, dr, dc, i) == 'X';

predicate Five(xo_picture p, integer row, integer col) =
  \exists integer dr, dc, first; Direction(dr, dc) && Stretch(p, row, col, dr, dc, first, 5) &&
    Seen(p, row, col, dr, dc, first - 1) != 'X' && Seen(p, row, col, dr, dc, first + 5) != 'X';

predicate FiveOrMore(xo_picture p, integer row, integer col) =
  \exists integer dr, dc, first; Direction(dr, dc) && Stretch(p, row, col, dr, dc, first, 5);

logic integer Ruling(xo_picture p, integer row, integer col, integer depth) = p.at[row][col + depth];
*/

#endif
