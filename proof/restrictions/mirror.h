/* The position, and a picture, that hold the first n moves. */

/*@
predicate Fits(xo_game *g, xo_position position) =
  Usable(position) && position.rows == g->rows && position.cols == g->cols;

predicate Mirrors(xo_position position, xo_cell *moves, integer n) =
  \forall integer row, col; Within(position.rows, position.cols, row, col) ==>
    Stands(StoneAt(position, row, col), moves, n, row, col);

// Every cell is empty, but for those of the moves from `from` up to n.
predicate OnlyStones(xo_position position, xo_cell *moves, integer from, integer n) =
  \forall integer i; 0 <= i < Cells(position) && position.stones[i] != 0 ==>
    \exists integer t; from <= t < n && i == Offset(position.cols, moves[t].row, moves[t].col);

lemma unchanged_twice{A, B, C}: \forall xo_position position;
  Unchanged{A, B}(position) && Unchanged{B, C}(position) ==> Unchanged{A, C}(position);

predicate Grows(xo_cell *moves, integer t) =
  \forall integer p, row, col; Holds(moves, t + 1, p, row, col) <==>
    Holds(moves, t, p, row, col) || (p == t % 2 && row == moves[t].row && col == moves[t].col);
*/

/*@ ghost
/@
requires 0 <= t && !Repeats(moves, t);
terminates \true;
assigns \nothing;
ensures Grows(moves, t);
ensures !Holds(moves, t, 0, moves[t].row, moves[t].col);
ensures !Holds(moves, t, 1, moves[t].row, moves[t].col);
@/
void lemma_grows(const xo_cell *moves, int t)
{
}

/@
requires t >= 0 && Fresh(g, t) && Fits(g, position) && Mirrors(position, g->moves, t);
terminates \true;
assigns \nothing;
ensures free: StoneAt(position, g->moves[t].row, g->moves[t].col) == XO_NO_STONE;
ensures parity: t % 2 == 0 <==> (t + 1) % 2 == 1;
ensures floats: Floats(g, t) <==>
  g->gravity != 0 && StoneAt(position, g->moves[t].row + 1, g->moves[t].col) == XO_NO_STONE;
@/
void lemma_floats(const xo_game *g, int t, xo_position position)
{
    /@ assert !Holds(g->moves, t, 0, g->moves[t].row, g->moves[t].col); @/
    /@ assert !Holds(g->moves, t, 1, g->moves[t].row, g->moves[t].col); @/
}

/@
requires Replayed(g, n) && 0 <= t < n && Fits(g, position);
terminates \true;
assigns \nothing;
ensures Within(position.rows, position.cols, g->moves[t].row, g->moves[t].col);
ensures 0 <= Offset(position.cols, g->moves[t].row, g->moves[t].col) < Cells(position);
@/
void lemma_inside(const xo_game *g, int n, int t, xo_position position)
{
    /@ assert Fresh(g, t); @/
}

/@
requires position.rows == g->rows && position.cols == g->cols;
terminates \true;
assigns \nothing;
ensures Cells(position) == g->rows * g->cols;
@/
void lemma_cells(const xo_game *g, xo_position position)
{
}

/@
requires AllAllowed(g, t) && Allowed(g, t);
terminates \true;
assigns \nothing;
ensures AllAllowed(g, t + 1);
@/
void lemma_allowed(const xo_game *g, int t)
{
}

// There is a picture of every position, so Fouls says something.
/@
requires Usable(position);
terminates \true;
assigns \nothing;
ensures Agrees(position, \result);
@/
xo_picture picture_of(xo_position position)
{
    xo_picture p;
    p.rows = position.rows;
    p.cols = position.cols;
    int cells = p.rows * p.cols;
    /@ loop invariant 0 <= i <= cells && p.rows == position.rows && p.cols == position.cols;
       loop invariant copied: \forall integer j; 0 <= j < i ==> p.at[j] == position.stones[j];
       loop assigns i, p;
       loop variant cells - i; @/
    for (int i = 0; i < cells; i++)
        p.at[i] = position.stones[i];
    /@ assert same: \forall integer row, col; Within(p.rows, p.cols, row, col) ==>
         p.at[Offset(p.cols, row, col)] == position.stones[Offset(p.cols, row, col)]; @/
    return p;
}

// All that check_move needs to know before it asks about move t.
/@
requires Replayed(g, t + 1) && t >= 0 && t % 2 == 0 && g->rule == XO_RENJU;
requires Fits(g, position) && Mirrors(position, g->moves, t) && Agrees(position, p);
terminates \true;
assigns \nothing;
ensures depicts: Depicts(p, g, t);
ensures agrees: \forall xo_picture any; Depicts(any, g, t) ==> Agrees(position, any);
ensures fives: SameFives(p, g->moves, t);
@/
void lemma_picture(const xo_game *g, int t, xo_position position, xo_picture p)
{
    /@ assert Fresh(g, t); @/
    lemma_grows(g->moves, t);
    /@ assert inside: \forall integer row, col; Holds(g->moves, t, 0, row, col) ==>
         Within(g->rows, g->cols, row, col); @/
    /@ assert depicts: Depicts(p, g, t); @/
    /@ assert black: SameBlack(p, g->moves, t); @/
    /@ assert with: \forall integer r, c; At(With(p, g->moves[t].row, g->moves[t].col), r, c) ==
         (r == g->moves[t].row && c == g->moves[t].col ? 'X' : At(p, r, c)); @/
    lemma_fives(p, g->moves, t, g->moves[t].row, g->moves[t].col);
    /@ assert same: \forall xo_picture any, integer row, col; Depicts(any, g, t) ==>
         At(any, row, col) == StoneAt(position, row, col); @/
}
*/
