/* The steps of the argument that kernel.c calls for. Each is a ghost function: its contract is a
 * lemma, and its body is a list of hints that are themselves proved. None is ever compiled.
 * A function, unlike a global lemma, is applied only where it is called and to the very terms it is
 * given, which keeps the prover's search short. */

/*@ ghost
// A zeroed grid describes the empty board.
/@
requires Supported(rules) && Zeroed(grid, Squares(rules));
terminates \true;
assigns \nothing;
ensures tracks: Tracks(rules, moves, 0, grid);
ensures no_line: !HasLine(rules, moves, 0);
@/
void lemma_start(xo_rules rules, const xo_cell *moves, xo_square *grid)
{
}

// One instance of the invariant.
/@
requires TracksIn(rules, moves, n, grid, d);
requires HasEntry(rules, p, d, lane, x) && at == Square(rules, d, lane, x);
terminates \true;
assigns \nothing;
ensures Describes(moves, n, p, d, lane, x, Entry(grid, at, p, d));
@/
void lemma_entry(xo_rules rules, const xo_cell *moves, int n, xo_square *grid, int at, int p, int d,
                 int lane, int x)
{
}

// Stepping through the grid is moving along a lane, by induction on i.
/@
requires 0 <= d < XO_DIRECTIONS && at == Square(rules, d, lane, x) && step == Step(rules, d);
terminates \true;
decreases \abs(i);
assigns \nothing;
ensures at + i * step == Square(rules, d, lane, x + i);
@/
void lemma_along(xo_rules rules, int at, int step, int d, int lane, int x, int i)
{
    if (i > 0) {
        lemma_along(rules, at, step, d, lane, x, i - 1);
        /@ assert forth: Expands(rules, d, lane, x + i - 1) && Expands(rules, d, lane, x + i); @/
        /@ assert Square(rules, d, lane, x + i) == Square(rules, d, lane, x + i - 1) + step; @/
    } else if (i < 0) {
        lemma_along(rules, at, step, d, lane, x, i + 1);
        /@ assert back: Expands(rules, d, lane, x + i + 1) && Expands(rules, d, lane, x + i); @/
        /@ assert Square(rules, d, lane, x + i) == Square(rules, d, lane, x + i + 1) - step; @/
    }
}

// The square of a cell on the board is nonzero exactly when the cell has been played.
/@
requires n >= 0 && Tracks(rules, moves, n, grid) && OnBoard(rules, moves[n].row, moves[n].col);
requires at == Index(rules, moves[n].row, moves[n].col);
terminates \true;
assigns \nothing;
ensures margin: rules.cols + 3 <= at < Squares(rules) - (rules.cols + 3);
ensures repeats: Repeats(moves, n) <==> Entry(grid, at, 0, 0) != 0 || Entry(grid, at, 1, 0) != 0;
@/
void lemma_occupied(xo_rules rules, const xo_cell *moves, int n, xo_square *grid, int at)
{
    /@ assert repeats: Repeats(moves, n) <==> Holds(moves, n, 0, moves[n].row, moves[n].col) ||
                                              Holds(moves, n, 1, moves[n].row, moves[n].col); @/
    /@ assert square: at == Square(rules, 0, moves[n].row, moves[n].col); @/
    /@ assert x: Describes(moves, n, 0, 0, moves[n].row, moves[n].col, Entry(grid, at, 0, 0)); @/
    /@ assert o: Describes(moves, n, 1, 0, moves[n].row, moves[n].col, Entry(grid, at, 1, 0)); @/
}

// The squares beside a legal move are in the grid, and hold the lengths of the runs it joins.
/@
requires Ready(rules, moves, n, at, p) && Slot(p, d) && Next(moves, n, p, d, lane, x);
requires TracksIn(rules, moves, n, grid, d) && step == Step(rules, d);
requires before == Entry(grid, at - step, p, d) && after == Entry(grid, at + step, p, d);
terminates \true;
assigns \nothing;
ensures inside: OnBoard(rules, Row(d, lane, x), Col(d, lane, x)) &&
  at == Square(rules, d, lane, x);
ensures joins: Joins(moves, n, p, d, lane, x - 1 - before, x, x + 1 + after);
@/
void lemma_neighbours(xo_rules rules, const xo_cell *moves, int n, xo_square *grid, int at,
                      int step, int p, int d, int lane, int x, int before, int after)
{
    /@ assert cell: Row(d, lane, x) == moves[n].row && Col(d, lane, x) == moves[n].col; @/
    /@ assert empty: !Stone(moves, n, p, d, lane, x); @/
    /@ assert square: at == Square(rules, d, lane, x); @/
    /@ assert inside: InGrid(rules, d, lane, x - 1) && InGrid(rules, d, lane, x + 1); @/
    /@ assert bounds: 1 <= x <= XO_MAX_SIDE; @/
    lemma_along(rules, at, step, d, lane, x, -1);
    lemma_along(rules, at, step, d, lane, x, 1);
    lemma_entry(rules, moves, n, grid, at - step, p, d, lane, x - 1);
    lemma_entry(rules, moves, n, grid, at + step, p, d, lane, x + 1);
}

// The far ends of those runs are stones, so they too are on the board.
/@
requires Supported(rules) && Legal(rules, moves, n) && 0 <= d < XO_DIRECTIONS;
requires Joins(moves, n, p, d, lane, x - 1 - before, x, x + 1 + after);
requires OnBoard(rules, Row(d, lane, x), Col(d, lane, x));
requires at == Square(rules, d, lane, x) && step == Step(rules, d);
terminates \true;
assigns \nothing;
ensures first: OnBoard(rules, Row(d, lane, x - before), Col(d, lane, x - before)) &&
  at - before * step == Square(rules, d, lane, x - before);
ensures last: OnBoard(rules, Row(d, lane, x + after), Col(d, lane, x + after)) &&
  at + after * step == Square(rules, d, lane, x + after);
ensures length: 0 <= before && 0 <= after && before + after <= XO_MAX_SIDE + 1;
ensures range: 0 <= at - before * step < Squares(rules) && 0 <= at + after * step < Squares(rules);
@/
void lemma_ends(xo_rules rules, const xo_cell *moves, int n, int at, int step, int p, int d,
                int lane, int x, int before, int after)
{
    /@ assert first_stone: before == 0 || Stone(moves, n, p, d, lane, x - before); @/
    /@ assert last_stone: after == 0 || Stone(moves, n, p, d, lane, x + after); @/
    /@ assert first_inside: InGrid(rules, d, lane, x - before); @/
    /@ assert last_inside: InGrid(rules, d, lane, x + after); @/
    lemma_along(rules, at, step, d, lane, x, -before);
    lemma_along(rules, at, step, d, lane, x, after);
}

// The squares beside a cell of the board are in the grid, and show where q has a stone.
/@
requires Supported(rules) && TracksIn(rules, moves, n, grid, d) && Slot(q, d);
requires OnBoard(rules, Row(d, lane, x), Col(d, lane, x));
requires at == Square(rules, d, lane, x) && step == Step(rules, d);
terminates \true;
assigns \nothing;
ensures range: 0 <= at - step < at + step < Squares(rules);
ensures back: Entry(grid, at - step, q, d) != 0 <==> Stone(moves, n, q, d, lane, x - 1);
ensures forth: Entry(grid, at + step, q, d) != 0 <==> Stone(moves, n, q, d, lane, x + 1);
@/
void lemma_beside(xo_rules rules, const xo_cell *moves, int n, xo_square *grid, int at, int step,
                  int q, int d, int lane, int x)
{
    /@ assert inside: InGrid(rules, d, lane, x - 1) && InGrid(rules, d, lane, x + 1); @/
    /@ assert bounds: 1 <= x <= XO_MAX_SIDE; @/
    lemma_along(rules, at, step, d, lane, x, -1);
    lemma_along(rules, at, step, d, lane, x, 1);
    /@ assert range: 0 <= at - step < at + step < Squares(rules) <= MaxSquares; @/
    lemma_entry(rules, moves, n, grid, at - step, q, d, lane, x - 1);
    lemma_entry(rules, moves, n, grid, at + step, q, d, lane, x + 1);
}

// The joined run settles whether the move makes a line in its direction. The move adds nothing of
// the other player's, so the position before it tells whether that run is shut.
/@
requires Ready(rules, moves, n, at, p) && Slot(p, d) && Joins(moves, n, p, d, lane, lo, x, hi);
requires shut != 0 <==> Shut(moves, n, p, d, lane, lo, hi);
terminates \true;
assigns \nothing;
ensures line: IsLine(rules, hi - lo - 1, shut != 0) ==> HasLine(rules, moves, n + 1);
ensures no_line: !IsLine(rules, hi - lo - 1, shut != 0) ==> !LineIn(rules, moves, n + 1, d);
@/
void lemma_verdict(xo_rules rules, const xo_cell *moves, int n, int at, int p, int d, int lane,
                   int lo, int x, int hi, int shut)
{
    /@ assert legal: Legal(rules, moves, n + 1); @/
    /@ assert shut: shut != 0 <==> Shut(moves, n + 1, p, d, lane, lo, hi); @/
    /@ assert same: IsLine(rules, hi - lo - 1, shut != 0) <==>
                    RunIsLine(rules, moves, n + 1, p, d, lane, lo, hi); @/
}

// Distinct places are distinct squares, so the three writes touch those three places alone.
/@
requires TracksIn(rules, moves, n, grid, d);
requires Joins(moves, n, p, d, lane, x - 1 - before, x, x + 1 + after);
requires InGrid(rules, d, lane, x - before) && first == Square(rules, d, lane, x - before);
requires InGrid(rules, d, lane, x) && at == Square(rules, d, lane, x);
requires InGrid(rules, d, lane, x + after) && last == Square(rules, d, lane, x + after);
requires \forall integer y; x - before <= y <= x + after ==>
  Describes(moves, n + 1, p, d, lane, y, length);
terminates \true;
assigns \nothing;
ensures WillTrack(rules, moves, n, grid, p, d, first, at, last, length);
@/
void lemma_writes(xo_rules rules, const xo_cell *moves, int n, xo_square *grid, int first, int at,
                  int last, int length, int p, int d, int lane, int x, int before, int after)
{
    /@ assert kept: \forall integer q, other, y; HasEntry(rules, q, d, other, y) &&
         !(q == p && other == lane && (y == x - before || y == x || y == x + after)) ==>
         Describes(moves, n + 1, q, d, other, y, Entry(grid, Square(rules, d, other, y), q, d)); @/
    /@ assert squares: \forall integer other, y; InGrid(rules, d, other, y) ==>
         \let a = Square(rules, d, other, y);
         (a == first || a == at || a == last <==>
          other == lane && (y == x - before || y == x || y == x + after)); @/
}

// What the invariant tells the kernel's callers.
/@
requires Supported(rules) && Tracks(rules, moves, n, grid);
terminates \true;
assigns \nothing;
ensures shows: Shows(rules, moves, n, grid);
ensures touched: OnlyTouched(rules, moves, n, grid);
@/
void lemma_finish(xo_rules rules, const xo_cell *moves, int n, xo_square *grid)
{
    /@ assert across: \forall integer p, row, col; 0 <= p < XO_PLAYERS && OnBoard(rules, row, col) ==>
         HasEntry(rules, p, 0, row, col) && Square(rules, 0, row, col) == Index(rules, row, col); @/
    /@ assert cells: \forall integer p, d, row, col; HasCell(rules, p, d, row, col) ==>
         HasEntry(rules, p, d, Lane(d, row, col), Place(d, row, col)) &&
         Square(rules, d, Lane(d, row, col), Place(d, row, col)) == Index(rules, row, col) &&
         (Stone(moves, n, p, d, Lane(d, row, col), Place(d, row, col)) ==> Holds(moves, n, p, row, col)); @/
    /@ assert held: \forall integer p, d, row, col; HasCell(rules, p, d, row, col) &&
         Entry(grid, Index(rules, row, col), p, d) != 0 ==> Holds(moves, n, p, row, col); @/
    /@ assert squares: \forall integer at, p, d; 0 <= at < Squares(rules) && Slot(p, d) &&
         Entry(grid, at, p, d) != 0 ==> Splits(rules, at) &&
         HasCell(rules, p, d, RowOf(rules, at), ColOf(rules, at)); @/
}

// Lane as a C value, to pass to the lemmas above.
/@
requires Ready(rules, moves, n, at, p) && Slot(p, d) && \valid_read(moves + n);
terminates \true;
assigns \nothing;
ensures \result == Lane(d, moves[n].row, moves[n].col);
@/
int next_lane(xo_rules rules, const xo_cell *moves, int n, int at, int p, int d)
{
    int row = moves[n].row, col = moves[n].col;
    return d == 0 ? row : d == 1 ? col : d == 2 ? col - row : col + row;
}

// All that join_runs needs to know, once it has read the two neighbours.
/@
requires Ready(rules, moves, n, at, p) && Slot(p, d) && \valid_read(moves + n);
requires TracksIn(rules, moves, n, grid, d) && step == Step(rules, d);
requires before == Entry(grid, at - step, p, d) && after == Entry(grid, at + step, p, d);
requires \valid_read(grid + (0 .. Squares(rules) - 1));
terminates \true;
assigns \nothing;
ensures length: 0 <= before && 0 <= after && before + after <= XO_MAX_SIDE + 1;
ensures range: 0 <= at - before * step < Squares(rules) && 0 <= at + after * step < Squares(rules);
ensures beside: 0 <= at - before * step - step && at + after * step + step < Squares(rules);
ensures tracks: WillTrack(rules, moves, n, grid, p, d,
                          at - before * step, at, at + after * step, before + 1 + after);
ensures line: \let shut = LooksShut(grid, p, d, at - before * step, at + after * step, step);
  IsLine(rules, before + 1 + after, shut) ==> HasLine(rules, moves, n + 1);
ensures no_line: \let shut = LooksShut(grid, p, d, at - before * step, at + after * step, step);
  !IsLine(rules, before + 1 + after, shut) ==> !LineIn(rules, moves, n + 1, d);
@/
void lemma_join(xo_rules rules, const xo_cell *moves, int n, xo_square *grid, int at, int step,
                int p, int d, int before, int after)
{
    int lane = next_lane(rules, moves, n, at, p, d);
    int x = d == 0 ? moves[n].col : moves[n].row;
    lemma_neighbours(rules, moves, n, grid, at, step, p, d, lane, x, before, after);
    lemma_ends(rules, moves, n, at, step, p, d, lane, x, before, after);
    /@ assert bounds: 0 <= at < Squares(rules) <= MaxSquares; @/
    int first = at - before * step, last = at + after * step;
    int length = before + 1 + after;
    /@ assert fits: LengthFits(moves, n + 1, p, d, lane, x - 1 - before, x + 1 + after); @/
    lemma_writes(rules, moves, n, grid, first, at, last, length, p, d, lane, x, before, after);
    lemma_beside(rules, moves, n, grid, first, step, 1 - p, d, lane, x - before);
    lemma_beside(rules, moves, n, grid, last, step, 1 - p, d, lane, x + after);
    int shut = grid[first - step].run[1 - p][d] != 0 && grid[last + step].run[1 - p][d] != 0;
    lemma_verdict(rules, moves, n, at, p, d, lane, x - 1 - before, x, x + 1 + after, shut);
}
*/
