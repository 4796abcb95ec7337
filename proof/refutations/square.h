/* The most stones that a square board holds with no two in a row. The square grows by a border two
 * cells wide, made of two strips of blocks. If its side is odd they overlap in one cell, and leave
 * out the corner. */

/*@
logic integer Room(integer side) = side * ((side + 1) / 2);

logic integer InSquare(xo_cell *moves, integer n, integer side) =
  Stones(moves, n, 1, 1, side + 1, side + 1);

predicate Played(xo_cell *moves, integer n, integer row, integer col) =
  \exists integer t; 0 <= t < n && InArea(moves, t, row, col, row + 1, col + 1);
*/

/*@ ghost
/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Distinct(moves, n) ==>
  Stones(moves, n, row, col, row + 1, col + 1) <= 1;
@/
void lemma_cell(int n, int row, int col)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant none: \forall xo_cell *moves; !Played(moves, t, row, col) ==>
         Stones(moves, t, row, col, row + 1, col + 1) == 0;
       loop invariant one: \forall xo_cell *moves; Distinct(moves, n) ==>
         Stones(moves, t, row, col, row + 1, col + 1) <= 1;
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
        /@ assert first: \forall xo_cell *moves;
             Distinct(moves, n) && InArea(moves, t, row, col, row + 1, col + 1) ==>
             !Played(moves, t, row, col); @/
    }
}

// An area is what stops short of a cut, and what starts from it.
/@
requires n >= 0;
requires (row == top && left <= col <= right && end_row == bottom && end_col == col) ||
         (col == left && top <= row <= bottom && end_col == right && end_row == row);
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Stones(moves, n, top, left, bottom, right) ==
  Stones(moves, n, top, left, end_row, end_col) + Stones(moves, n, row, col, bottom, right);
@/
void lemma_cut(int n, int top, int left, int end_row, int end_col, int row, int col, int bottom,
               int right)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant sum: \forall xo_cell *moves; Stones(moves, t, top, left, bottom, right) ==
         Stones(moves, t, top, left, end_row, end_col) + Stones(moves, t, row, col, bottom, right);
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
    }
}

// A strip two cells wide, of an even length, holds no more stones than that length.
/@
requires n >= 0 && 1 <= top < XO_MAX_SIDE && 2 <= length <= XO_MAX_SIDE && length % 2 == 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Apart(moves, n) ==>
  Stones(moves, n, top, 1, top + 2, length + 1) <= length;
@/
void lemma_two_rows(int n, int top, int length)
{
    lemma_block(n, top, 1);
    /@ loop invariant 3 <= end <= length + 1 && end % 2 == 1;
       loop invariant sum: \forall xo_cell *moves; Apart(moves, n) ==>
         Stones(moves, n, top, 1, top + 2, end) < end;
       loop assigns end;
       loop variant length - end; @/
    for (int end = 3; end < length; end += 2) {
        lemma_block(n, top, end);
        lemma_cut(n, top, 1, top + 2, end, top, end, top + 2, end + 2);
    }
}

/@
requires n >= 0 && 1 <= left < XO_MAX_SIDE && 2 <= length <= XO_MAX_SIDE && length % 2 == 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Apart(moves, n) ==>
  Stones(moves, n, 1, left, length + 1, left + 2) <= length;
@/
void lemma_two_columns(int n, int left, int length)
{
    lemma_block(n, 1, left);
    /@ loop invariant 3 <= end <= length + 1 && end % 2 == 1;
       loop invariant sum: \forall xo_cell *moves; Apart(moves, n) ==>
         Stones(moves, n, 1, left, end, left + 2) < end;
       loop assigns end;
       loop variant length - end; @/
    for (int end = 3; end < length; end += 2) {
        lemma_block(n, end, left);
        lemma_cut(n, 1, left, end, left + 2, end, left, end + 2, left + 2);
    }
}

/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; InSquare(moves, n, side) <= InSquare(moves, n, side - 2) +
  Stones(moves, n, side - 1, 1, side + 1, side) + Stones(moves, n, 1, side - 1, side, side + 1) +
  Stones(moves, n, side, side, side + 1, side + 1);
@/
void lemma_overlap(int n, int side)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant sum: \forall xo_cell *moves;
         Stones(moves, t, 1, 1, side + 1, side + 1) <= Stones(moves, t, 1, 1, side - 1, side - 1) +
         Stones(moves, t, side - 1, 1, side + 1, side) +
         Stones(moves, t, 1, side - 1, side, side + 1) +
         Stones(moves, t, side, side, side + 1, side + 1);
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
    }
}

/@
requires n >= 0 && 3 <= side <= XO_MAX_SIDE;
terminates \true;
assigns \nothing;
ensures border: \forall xo_cell *moves; Distinct(moves, n) && Apart(moves, n) ==>
  InSquare(moves, n, side) <= InSquare(moves, n, side - 2) + 2 * side - 2 + side % 2;
ensures room: Room(side) == Room(side - 2) + 2 * side - 2 + side % 2;
@/
void lemma_border(int n, int side)
{
    /@ assert half: (side - 1) / 2 == (side + 1) / 2 - 1 &&
         2 * ((side + 1) / 2) == side + side % 2; @/
    if (side % 2 == 1) {
        lemma_overlap(n, side);
        lemma_two_rows(n, side - 1, side - 1);
        lemma_two_columns(n, side - 1, side - 1);
        lemma_cell(n, side, side);
    } else {
        lemma_cut(n, 1, 1, side - 1, side + 1, side - 1, 1, side + 1, side + 1);
        lemma_cut(n, 1, 1, side - 1, side - 1, 1, side - 1, side - 1, side + 1);
        lemma_two_rows(n, side - 1, side);
        lemma_two_columns(n, side - 1, side - 2);
    }
}

/@
requires n >= 0 && 1 <= side <= XO_MAX_SIDE;
terminates \true;
decreases side;
assigns \nothing;
ensures \forall xo_cell *moves; Distinct(moves, n) && Apart(moves, n) ==>
  InSquare(moves, n, side) <= Room(side);
@/
void lemma_square(int n, int side)
{
    if (side == 1) {
        lemma_cell(n, 1, 1);
    } else if (side == 2) {
        lemma_block(n, 1, 1);
    } else {
        lemma_square(n, side - 2);
        lemma_border(n, side);
    }
}

/@
requires 1 <= side <= XO_MAX_SIDE && n >= 0;
terminates \true;
assigns \nothing;
ensures n > Room(side) ==> NeverQuiet(side, side, n);
@/
void lemma_no_room(int n, int side)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant all: \forall xo_cell *moves; Placed(side, side, moves, n) ==>
         Stones(moves, t, 1, 1, side + 1, side + 1) == t;
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
    }
    /@ assert whole: \forall xo_cell *moves; Placed(side, side, moves, n) ==>
         InSquare(moves, n, side) == n; @/
    lemma_square(n, side);
}

/@
requires XO_MIN_K <= k <= side <= XO_MAX_SIDE && t >= 1;
terminates \true;
assigns \nothing;
ensures t < 2 * k - 1 || (k == 2 && t > Room(side) + 1) ==> NeverWon(side, side, k, t);
@/
void lemma_existence(int side, int k, int t)
{
    if (t < 2 * k - 1) {
        lemma_too_few_moves(side, side, k, t);
    } else {
        lemma_no_room(t - 1, side);
        lemma_never_quiet(side, side, t - 1);
    }
}
*/

#define STEP_existence ghost lemma_existence(n, k, t);
