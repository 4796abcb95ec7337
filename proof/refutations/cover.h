/* cover and too-many-moves: the stones are counted block by block, and then cell by cell. A cell is
 * known here by its offset. */

/*@
logic integer At(integer cols, xo_cell *moves, integer t) =
  Offset(cols, moves[t].row, moves[t].col);

// How many stones are in the first b blocks or on the first i cells.
logic integer Tally(integer cols, xo_cell *moves, integer n, xo_cell *blocks, integer b,
                    integer i) =
  n <= 0 ? 0 : Tally(cols, moves, n - 1, blocks, b, i) +
    (Covered(cols, blocks, b, At(cols, moves, n - 1)) || At(cols, moves, n - 1) < i ? 1 : 0);

predicate Taken(integer cols, xo_cell *moves, integer n, integer at) =
  \exists integer t; 0 <= t < n && At(cols, moves, t) == at;
*/

/*@ ghost
/@
requires n >= 0 && b >= 0 && top == blocks[b].row && left == blocks[b].col && 1 <= left < cols;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Placed(rows, cols, moves, n) ==>
  Tally(cols, moves, n, blocks, b + 1, 0) <=
  Tally(cols, moves, n, blocks, b, 0) + Stones(moves, n, top, left, top + 2, left + 2);
@/
void lemma_next_block(int rows, int cols, int n, const xo_cell *blocks, int b, int top, int left)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant sum: \forall xo_cell *moves; Placed(rows, cols, moves, n) ==>
         Tally(cols, moves, t, blocks, b + 1, 0) <=
         Tally(cols, moves, t, blocks, b, 0) + Stones(moves, t, top, left, top + 2, left + 2);
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
        /@ assert inside: \forall xo_cell *moves; Placed(rows, cols, moves, n) &&
             InBlock(cols, top, left, At(cols, moves, t)) ==>
             InArea(moves, t, top, left, top + 2, left + 2); @/
    }
}

/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Placed(rows, cols, moves, n) && Distinct(moves, n) ==>
  Tally(cols, moves, n, blocks, b, i + 1) <=
  Tally(cols, moves, n, blocks, b, i) + (Covered(cols, blocks, b, i) ? 0 : 1);
@/
void lemma_next_cell(int rows, int cols, int n, const xo_cell *blocks, int b, int i)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant none: \forall xo_cell *moves;
         Covered(cols, blocks, b, i) || !Taken(cols, moves, t, i) ==>
         Tally(cols, moves, t, blocks, b, i + 1) == Tally(cols, moves, t, blocks, b, i);
       loop invariant one: \forall xo_cell *moves;
         Placed(rows, cols, moves, n) && Distinct(moves, n) ==>
         Tally(cols, moves, t, blocks, b, i + 1) <= Tally(cols, moves, t, blocks, b, i) + 1;
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
        /@ assert first: \forall xo_cell *moves;
             Placed(rows, cols, moves, n) && Distinct(moves, n) &&
             At(cols, moves, t) == i ==> !Taken(cols, moves, t, i); @/
    }
}

/@
requires n >= 0 && cells == rows * cols;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Placed(rows, cols, moves, n) ==>
  Tally(cols, moves, n, blocks, 0, 0) == 0 && Tally(cols, moves, n, blocks, b, cells) == n;
@/
void lemma_tally_ends(int rows, int cols, int cells, int n, const xo_cell *blocks, int b)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant none: \forall xo_cell *moves; Placed(rows, cols, moves, n) ==>
         Tally(cols, moves, t, blocks, 0, 0) == 0;
       loop invariant all: \forall xo_cell *moves; Placed(rows, cols, moves, n) ==>
         Tally(cols, moves, t, blocks, b, cells) == t;
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
        /@ assert inside: \forall xo_cell *moves; Placed(rows, cols, moves, n) ==>
             0 <= At(cols, moves, t) < cells; @/
    }
}

// Outside the blocks, a cell holds at most one stone.
/@
requires n >= 0 && 0 <= cells == rows * cols;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Placed(rows, cols, moves, n) && Distinct(moves, n) ==>
  n <= Tally(cols, moves, n, blocks, b, 0) + Uncovered(cols, blocks, b, cells);
ensures Uncovered(cols, blocks, b, cells) <= cells;
@/
void lemma_cells(int rows, int cols, int cells, int n, const xo_cell *blocks, int b)
{
    /@ loop invariant 0 <= i <= cells && Uncovered(cols, blocks, b, i) <= i;
       loop invariant sum: \forall xo_cell *moves;
         Placed(rows, cols, moves, n) && Distinct(moves, n) ==>
         Tally(cols, moves, n, blocks, b, i) <=
         Tally(cols, moves, n, blocks, b, 0) + Uncovered(cols, blocks, b, i);
       loop assigns i;
       loop variant cells - i; @/
    for (int i = 0; i < cells; i++)
        lemma_next_cell(rows, cols, n, blocks, b, i);
    lemma_tally_ends(rows, cols, cells, n, blocks, b);
}

/@
requires n >= 0 && 0 <= cells == rows * cols && count >= 0;
requires \valid_read(blocks + (0 .. count - 1)) && BlocksFit(rows, cols, blocks, count);
terminates \true;
assigns \nothing;
ensures n > 2 * count + Uncovered(cols, blocks, count, cells) ==> NeverQuiet(rows, cols, n);
@/
void lemma_cover_bound(int rows, int cols, int cells, int n, const xo_cell *blocks, int count)
{
    lemma_tally_ends(rows, cols, cells, n, blocks, 0);
    /@ loop invariant 0 <= b <= count;
       loop invariant sum: \forall xo_cell *moves; Quiet(rows, cols, moves, n) ==>
         Tally(cols, moves, n, blocks, b, 0) <= 2 * b;
       loop assigns b;
       loop variant count - b; @/
    for (int b = 0; b < count; b++) {
        lemma_next_block(rows, cols, n, blocks, b, blocks[b].row, blocks[b].col);
        lemma_block(n, blocks[b].row, blocks[b].col);
    }
    lemma_cells(rows, cols, cells, n, blocks, count);
}

// A cover that leaves no room for n stones.
/@
requires Sides(rows, cols) && count >= 0;
requires \valid_read(blocks + (0 .. count - 1)) && BlocksFit(rows, cols, blocks, count);
terminates \true;
assigns \nothing;
ensures n >= 0 && n > 2 * count + Uncovered(cols, blocks, count, rows * cols) ==>
  NeverWon(rows, cols, 2, n + 1) && (n == rows * cols ==> NeverDrawn(rows, cols, 2));
@/
void lemma_cover(int rows, int cols, int n, const xo_cell *blocks, int count)
{
    if (n < 0)
        return;
    lemma_cover_bound(rows, cols, rows * cols, n, blocks, count);
    lemma_never_quiet(rows, cols, n);
}

// The same count, with no blocks.
/@
requires 0 <= cells == rows * cols && t > cells;
terminates \true;
assigns \nothing;
ensures NeverWon(rows, cols, k, t);
@/
void lemma_too_many_moves(int rows, int cols, int cells, int k, int t)
{
    lemma_legal(t);
    lemma_tally_ends(rows, cols, cells, t, NULL, 0);
    lemma_cells(rows, cols, cells, t, NULL, 0);
}
*/
