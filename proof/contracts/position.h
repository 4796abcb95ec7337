/* The functions of position.h, and the picture that a position shows. */
#ifndef CONTRACTS_POSITION_H
#define CONTRACTS_POSITION_H

#include "contracts/last_line.h"
#include "spec/fouls.h"

/*@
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

logic integer Cells(xo_position position) = position.rows * position.cols;

predicate Usable(xo_position position) =
  1 <= position.rows <= XO_MAX_SIDE && 1 <= position.cols <= XO_MAX_SIDE &&
  \valid(position.stones + (0 .. Cells(position) - 1));

logic integer StoneAt(xo_position position, integer row, integer col) =
  1 <= row <= position.rows && 1 <= col <= position.cols ?
    position.stones[Offset(position.cols, row, col)] : XO_OFF_THE_BOARD;

// The provers match a named product, such as Go, at once, and lose their way in a bare one.
logic integer StoneAlong(xo_position position, xo_cell cell, xo_cell step, integer i) =
  StoneAt(position, Go(cell.row, step.row, i), Go(cell.col, step.col, i));

predicate Agrees(xo_position position, xo_picture p) =
  p.rows == position.rows && p.cols == position.cols &&
  \forall integer row, col; At(p, row, col) == StoneAt(position, row, col);

predicate IsStep(xo_cell step) = -1 <= step.row <= 1 && -1 <= step.col <= 1;

predicate Near(xo_cell cell, integer reach) = -reach <= cell.row <= reach && -reach <= cell.col <= reach;
*/

/*@
requires Usable(position);
terminates \true;
assigns \nothing;
ensures \result == StoneAt(position, cell.row, cell.col);
*/
static inline char xo_stone_at(xo_position position, xo_cell cell);

/*@
requires Usable(position) && Within(position.rows, position.cols, cell.row, cell.col);
terminates \true;
assigns position.stones[Offset(position.cols, cell.row, cell.col)];
ensures put: position.stones[Offset(position.cols, cell.row, cell.col)] == stone;
ensures seen: \forall integer row, col; StoneAt(position, row, col) ==
  (row == cell.row && col == cell.col ? stone : \old(StoneAt(position, row, col)));
*/
static inline void xo_put_stone(xo_position position, xo_cell cell, char stone);

/*@
requires Near(cell, 100 * XO_MAX_SIDE) && IsStep(step) && -100 * XO_MAX_SIDE <= count <= 100 * XO_MAX_SIDE;
terminates \true;
assigns \nothing;
ensures \result.row == Go(cell.row, step.row, count) && \result.col == Go(cell.col, step.col, count);
*/
static inline xo_cell xo_stepped(xo_cell cell, xo_cell step, int count);

/*@
requires Usable(position) && Within(position.rows, position.cols, cell.row, cell.col);
requires Direction(step.row, step.col) && (way == 1 || way == -1) && stone != XO_OFF_THE_BOARD;
terminates \true;
assigns \nothing;
ensures range: 0 <= \result < XO_MAX_SIDE;
ensures run: \forall integer i; (way == 1 ? 0 < i <= \result : -\result <= i < 0) ==>
  StoneAlong(position, cell, step, i) == stone;
ensures end: StoneAlong(position, cell, step, way == 1 ? \result + 1 : -\result - 1) != stone;
*/
static inline int xo_stones_beyond(xo_position position, xo_cell cell, xo_cell step, int way,
                                   char stone);

#define LOOP_stones_beyond \
  loop invariant range: way == 1 ? 1 <= next <= XO_MAX_SIDE : -XO_MAX_SIDE <= next <= -1; \
  loop invariant run: \forall integer i; 0 < i < next || next < i < 0 ==> \
    StoneAlong(position, cell, step, i) == stone; \
  loop assigns next; \
  loop variant XO_MAX_SIDE - \abs(next);
#include "stone_run.h"

/*@
terminates \true;
assigns \nothing;
ensures \result != 0 <==>
  kind == XO_MOVE_OVERLINE || kind == XO_MOVE_DOUBLE_FOUR || kind == XO_MOVE_DOUBLE_THREE;
*/
static inline bool xo_is_foul(xo_renju_kind kind);

#endif
