/* From the runs that the code counts in a position to those of the pictures that agree with it.
 * Each ghost function is a lemma, and its body a list of hints that are themselves proved. */

/*@
// The provers know how an array is updated only in a goal that speaks of memory, as Usable does.
lemma at_with: \forall xo_position position, xo_picture p, integer r, c, row, col;
  Usable(position) && Agrees(position, p) && Within(p.rows, p.cols, r, c) ==>
  At(With(p, r, c), row, col) == (row == r && col == c ? 'X' : At(p, row, col));

predicate Kept{A, B}(xo_position position) =
  (\forall integer i; 0 <= i < Cells(position) ==>
    \at(position.stones[i], B) == \at(position.stones[i], A)) &&
  (\forall integer row, col; StoneAt{B}(position, row, col) == StoneAt{A}(position, row, col));

lemma kept_agrees{A, B}: \forall xo_position position, xo_picture p;
  Kept{A, B}(position) && Agrees{A}(position, p) ==> Agrees{B}(position, p);

predicate Inside(xo_position position, xo_cell cell) =
  Usable(position) && Within(position.rows, position.cols, cell.row, cell.col);

// The first cell that way which is not Black's is `end` steps away.
predicate Stops(xo_position position, xo_cell cell, xo_cell step, integer end) =
  end != 0 && StoneAlong(position, cell, step, end) != 'X' &&
  \forall integer i; 0 < i < end || end < i < 0 ==> StoneAlong(position, cell, step, i) == 'X';

predicate FiveIn(xo_picture p, integer r, integer c, integer dr, integer dc) =
  \exists integer first; Stretch(p, r, c, dr, dc, first, 5) &&
    Seen(p, r, c, dr, dc, first - 1) != 'X' && Seen(p, r, c, dr, dc, first + 5) != 'X';

predicate FiveOrMoreIn(xo_picture p, integer r, integer c, integer dr, integer dc) =
  \exists integer first; Stretch(p, r, c, dr, dc, first, 5);

// The length of a run tells which lines it holds.
predicate Tells(integer length, xo_picture p, integer r, integer c, integer dr, integer dc) =
  (FiveIn(p, r, c, dr, dc) <==> length == 5) && (FiveOrMoreIn(p, r, c, dr, dc) ==> length >= 5);
*/

/*@ ghost
// End finds that cell, with or without a stone where it starts. By induction, from the far end.
/@
requires Inside(position, cell) && Direction(step.row, step.col);
requires way == (end > 0 ? 1 : -1) && Stops(position, cell, step, end);
terminates \true;
assigns \nothing;
ensures bare: \forall xo_picture p; Agrees(position, p) ==>
  End(p, cell.row, cell.col, step.row, step.col, way) == end;
ensures cell: \forall xo_picture p; Agrees(position, p) ==>
  EndRow(p, cell.row, cell.col, step.row, step.col, way) == Go(cell.row, step.row, end) &&
  EndCol(p, cell.row, cell.col, step.row, step.col, way) == Go(cell.col, step.col, end);
ensures with: \forall xo_picture p; Agrees(position, p) ==>
  End(With(p, cell.row, cell.col), cell.row, cell.col, step.row, step.col, way) == end;
@/
void lemma_end(xo_position position, xo_cell cell, xo_cell step, int way, int end)
{
    /@ assert edges: StoneAlong(position, cell, step, XO_MAX_SIDE) != 'X' &&
                     StoneAlong(position, cell, step, -XO_MAX_SIDE) != 'X'; @/
    /@ assert near: -XO_MAX_SIDE <= end <= XO_MAX_SIDE; @/
    /@ assert moves: \forall integer i; i != 0 ==>
         Go(cell.row, step.row, i) != cell.row || Go(cell.col, step.col, i) != cell.col; @/
    /@ assert seen: \forall xo_picture p, integer i; Agrees(position, p) ==>
         Seen(p, cell.row, cell.col, step.row, step.col, i) ==
         StoneAlong(position, cell, step, i); @/
    /@ assert seen_with: \forall xo_picture p, integer i; Agrees(position, p) && i != 0 ==>
         Seen(With(p, cell.row, cell.col), cell.row, cell.col, step.row, step.col, i) ==
         StoneAlong(position, cell, step, i); @/
    /@ loop invariant range: 0 < i <= end || end <= i < 0;
       loop invariant bare: \forall xo_picture p, integer n;
         Agrees(position, p) && n >= \abs(end - i) ==>
         Past(p, cell.row, cell.col, step.row, step.col, way, i, n) == end;
       loop invariant with: \forall xo_picture p, integer n;
         Agrees(position, p) && n >= \abs(end - i) ==>
         Past(With(p, cell.row, cell.col), cell.row, cell.col,
              step.row, step.col, way, i, n) == end;
       loop assigns i;
       loop variant \abs(i); @/
    for (int i = end; i != way; i -= way) {
        /@ assert black: StoneAlong(position, cell, step, i - way) == 'X'; @/
    }
}

// From one end of a run, the way back over it stops at the other.
/@
requires StoneAt(position, cell.row, cell.col) == 'X' && (here < 0 < other || other < 0 < here);
requires Stops(position, cell, step, here) && Stops(position, cell, step, other);
requires end.row == Go(cell.row, step.row, here) && end.col == Go(cell.col, step.col, here);
terminates \true;
assigns \nothing;
ensures Stops(position, end, step, other - here);
@/
void lemma_back(xo_position position, xo_cell cell, xo_cell step, xo_cell end, int here, int other)
{
    /@ assert rows: \forall integer i;
         Go(end.row, step.row, i) == Go(cell.row, step.row, here + i); @/
    /@ assert cols: \forall integer i;
         Go(end.col, step.col, i) == Go(cell.col, step.col, here + i); @/
    /@ assert shift: \forall integer i;
         StoneAlong(position, end, step, i) == StoneAlong(position, cell, step, here + i); @/
    /@ assert centre: StoneAlong(position, cell, step, 0) == 'X'; @/
}

// Five in a row through a cell lie between the ends of its run.
/@
requires StoneAt(position, cell.row, cell.col) == 'X' && back < 0 < forward;
requires Stops(position, cell, step, back) && Stops(position, cell, step, forward);
terminates \true;
assigns \nothing;
ensures \forall xo_picture p; Agrees(position, p) ==>
  Tells(forward - back - 1, p, cell.row, cell.col, step.row, step.col);
@/
void lemma_tells(xo_position position, xo_cell cell, xo_cell step, int back, int forward)
{
    /@ assert centre: StoneAlong(position, cell, step, 0) == 'X'; @/
    /@ assert seen: \forall xo_picture p, integer i; Agrees(position, p) ==>
         Seen(p, cell.row, cell.col, step.row, step.col, i) ==
         StoneAlong(position, cell, step, i); @/
    /@ assert ends: \forall xo_picture p; Agrees(position, p) ==>
         Seen(p, cell.row, cell.col, step.row, step.col, back) != 'X' &&
         Seen(p, cell.row, cell.col, step.row, step.col, forward) != 'X'; @/
    /@ assert between: \forall xo_picture p, integer first;
         Agrees(position, p) && Stretch(p, cell.row, cell.col, step.row, step.col, first, 5) ==>
         back < first && first + 5 <= forward; @/
    /@ assert filled: \forall xo_picture p; Agrees(position, p) && forward - back == 6 ==>
         Stretch(p, cell.row, cell.col, step.row, step.col, back + 1, 5); @/
    /@ assert five: \forall xo_picture p; Agrees(position, p) && forward - back == 6 ==>
         FiveIn(p, cell.row, cell.col, step.row, step.col); @/
    /@ assert only: \forall xo_picture p; Agrees(position, p) &&
         FiveIn(p, cell.row, cell.col, step.row, step.col) ==> forward - back == 6; @/
}
*/
