/* Shifts can be undone and joined, and a board is known by its stones. */

/*@
predicate SameDigits(integer a, integer b, integer n) =
  \forall integer cell; 0 <= cell < n ==> Digit(a, cell) == Digit(b, cell);

predicate SameStones(integer rows, integer cols, integer a, integer b) =
  \forall integer row, col; InGrid(rows, cols, row, col) ==>
    StoneAt(cols, a, row, col) == StoneAt(cols, b, row, col);

// The provers match a name, and lose their way in a bare sum.
logic integer Moved(integer i, integer by, integer size) = i + by < size ? i + by : i + by - size;

predicate MovesStones(integer rows, integer cols, integer from, integer down, integer right, integer to) =
  0 <= down < rows && 0 <= right < cols && \forall integer row, col; InGrid(rows, cols, row, col) ==>
    StoneAt(cols, from, row, col) == StoneAt(cols, to, Moved(row, down, rows), Moved(col, right, cols));

predicate MovesTwice(integer rows, integer cols, integer a, integer c, integer down, integer right,
                     integer down2, integer right2) =
  0 <= down < rows && 0 <= right < cols && 0 <= down2 < rows && 0 <= right2 < cols &&
  \forall integer row, col; InGrid(rows, cols, row, col) ==>
    StoneAt(cols, a, row, col) ==
    StoneAt(cols, c, Moved(Moved(row, down, rows), down2, rows), Moved(Moved(col, right, cols), right2, cols));

predicate Below(integer number, integer n) = 0 <= number < Only(n);

logic integer Undo(integer i, integer size) = i == 0 ? 0 : size - i;
*/

/*@ ghost
/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall integer a, b; Below(a, n) && Below(b, n) && SameDigits(a, b, n) ==> a == b;
@/
void lemma_digits(int n)
{
    /@ loop invariant 0 <= i <= n;
       loop invariant small: \forall integer a; Below(a, n) ==> 0 <= Halved(a, i) < Only(n - i);
       loop invariant apart: \forall integer a, b;
         Below(a, n) && Below(b, n) && SameDigits(a, b, n) && a != b ==> Halved(a, i) != Halved(b, i);
       loop assigns i;
       loop variant n - i; @/
    for (int i = 0; i < n; i++) {
        /@ assert digit: \forall integer a; Below(a, n) ==>
             Halved(a, i) == 2 * Halved(a, i + 1) + Digit(a, i) && 0 <= Digit(a, i) <= 1; @/
    }
}

/@
requires IsShape(rows, cols);
terminates \true;
assigns \nothing;
ensures \forall integer a, b;
  IsBoard(rows, cols, a) && IsBoard(rows, cols, b) && SameStones(rows, cols, a, b) ==> a == b;
@/
void lemma_stones(int rows, int cols)
{
    int cell = 0;
    /@ loop invariant 0 <= row <= rows && cell == row * cols && 0 <= cell <= row * XO_MAX_CELLS;
       loop invariant rows: \forall integer a, b; SameStones(rows, cols, a, b) ==> SameDigits(a, b, cell);
       loop assigns row, cell;
       loop variant rows - row; @/
    for (int row = 0; row < rows; row++) {
        /@ loop invariant 0 <= col <= cols && cell == row * cols + col;
           loop invariant cols: \forall integer a, b; SameStones(rows, cols, a, b) ==> SameDigits(a, b, cell);
           loop assigns col, cell;
           loop variant cols - col; @/
        for (int col = 0; col < cols; col++) {
            /@ assert stone: InGrid(rows, cols, row, col) && \forall integer a, b;
                 SameStones(rows, cols, a, b) ==> StoneAt(cols, a, row, col) == StoneAt(cols, b, row, col); @/
            /@ assert digit: \forall integer a, b;
                 SameStones(rows, cols, a, b) ==> Digit(a, cell) == Digit(b, cell); @/
            cell++;
        }
    }
    lemma_digits(cell);
    /@ assert \forall integer a; IsBoard(rows, cols, a) ==> Below(a, cell); @/
}

/@
terminates \true;
assigns \nothing;
ensures \forall integer from, down, right, to; Shifts(rows, cols, from, down, right, to) ==>
  Shifts(rows, cols, to, Undo(down, rows), Undo(right, cols), from);
@/
void lemma_undo(int rows, int cols)
{
    /@ assert back: \forall integer from, down, right, to, row, col;
         Shifts(rows, cols, from, down, right, to) && InGrid(rows, cols, row, col) ==>
         \let r = Wrap(row + Undo(down, rows), rows); \let c = Wrap(col + Undo(right, cols), cols);
         InGrid(rows, cols, r, c) && Wrap(r + down, rows) == row && Wrap(c + right, cols) == col &&
         StoneAt(cols, from, r, c) == StoneAt(cols, to, Wrap(r + down, rows), Wrap(c + right, cols)); @/
}

/@
terminates \true;
assigns \nothing;
ensures \forall integer from, down, right, to; Shifts(rows, cols, from, down, right, to) ==>
  MovesStones(rows, cols, from, down, right, to);
ensures \forall integer from, down, right, to; MovesStones(rows, cols, from, down, right, to) &&
  IsBoard(rows, cols, from) && IsBoard(rows, cols, to) ==> Shifts(rows, cols, from, down, right, to);
@/
void lemma_moves(int rows, int cols)
{
}

/@
terminates \true;
assigns \nothing;
ensures \forall integer a, b, c, down, right, down2, right2;
  MovesStones(rows, cols, a, down, right, b) && MovesStones(rows, cols, b, down2, right2, c) ==>
  MovesTwice(rows, cols, a, c, down, right, down2, right2);
@/
void lemma_twice(int rows, int cols)
{
}

/@
terminates \true;
assigns \nothing;
ensures \forall integer a, c, down, right, down2, right2; MovesTwice(rows, cols, a, c, down, right, down2, right2) ==>
  MovesStones(rows, cols, a, Moved(down, down2, rows), Moved(right, right2, cols), c);
@/
void lemma_once(int rows, int cols)
{
    /@ assert sum: \forall integer i, j, k, size; 0 <= i < size && 0 <= j < size && 0 <= k < size ==>
         Moved(i, Moved(j, k, size), size) == Moved(Moved(i, j, size), k, size); @/
}

/@
terminates \true;
assigns \nothing;
ensures \forall integer a, b, c, down, right, down2, right2;
  MovesStones(rows, cols, a, down, right, b) && MovesStones(rows, cols, b, down2, right2, c) ==>
  MovesStones(rows, cols, a, Moved(down, down2, rows), Moved(right, right2, cols), c);
@/
void lemma_join_moves(int rows, int cols)
{
    lemma_twice(rows, cols);
    lemma_once(rows, cols);
}

/@
terminates \true;
assigns \nothing;
ensures \forall integer a, b, c, down, right, down2, right2;
  Shifts(rows, cols, a, down, right, b) && Shifts(rows, cols, b, down2, right2, c) ==>
  Shifts(rows, cols, a, Moved(down, down2, rows), Moved(right, right2, cols), c);
@/
void lemma_join_shifts(int rows, int cols)
{
    lemma_moves(rows, cols);
    lemma_join_moves(rows, cols);
}

void lemma_one_result(int rows, int cols)
{
    lemma_undo(rows, cols);
    /@ assert same: \forall integer from, down, right, to, to2;
         Shifts(rows, cols, to, down, right, from) && Shifts(rows, cols, to2, down, right, from) ==>
         SameStones(rows, cols, to, to2); @/
    lemma_stones(rows, cols);
}

/@
terminates \true;
assigns \nothing;
ensures back: \forall integer a, b; Equivalent(rows, cols, a, b) ==> Equivalent(rows, cols, b, a);
@/
void lemma_symmetric(int rows, int cols)
{
    lemma_undo(rows, cols);
}

/@
terminates \true;
assigns \nothing;
ensures on: \forall integer a, b, c; Equivalent(rows, cols, a, b) && Equivalent(rows, cols, b, c) ==>
  Equivalent(rows, cols, a, c);
@/
void lemma_transitive(int rows, int cols)
{
    lemma_join_shifts(rows, cols);
}

void lemma_turn_round(int rows, int cols, int64_t board)
{
    /@ assert still: IsShape(rows, cols) && IsBoard(rows, cols, board) ==>
         Shifts(rows, cols, board, 0, 0, board); @/
    lemma_symmetric(rows, cols);
}

void lemma_meet(int rows, int cols, int64_t board)
{
    lemma_symmetric(rows, cols);
    lemma_transitive(rows, cols);
}

void lemma_least(int rows, int cols, int64_t board, int64_t least)
{
    lemma_symmetric(rows, cols);
    lemma_transitive(rows, cols);
}
*/
