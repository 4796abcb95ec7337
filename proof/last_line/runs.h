/* A new line passes through the last move, so the four runs through that cell are enough to look at. */

/*@
logic integer Shift(integer from, integer step, integer i) = from + i * step;

// The player's run through the cell goes from `first` steps on to `last` steps on.
predicate Bounds(xo_cell *moves, integer n, integer p, xo_cell cell, integer dr, integer dc,
                 integer first, integer last) =
  -XO_MAX_SIDE < first <= 0 <= last < XO_MAX_SIDE &&
  (\forall integer i; first <= i <= last ==> HoldsAt(moves, n, p, cell.row, cell.col, dr, dc, i)) &&
  !HoldsAt(moves, n, p, cell.row, cell.col, dr, dc, first - 1) &&
  !HoldsAt(moves, n, p, cell.row, cell.col, dr, dc, last + 1);

predicate Counts(xo_rules rules, xo_cell *moves, integer n, integer p, xo_cell cell,
                 integer dr, integer dc, integer first, integer last) =
  (last - first + 1 > rules.k && rules.exact == 0) ||
  (last - first + 1 == rules.k &&
   !(rules.shuts != 0 && HoldsAt(moves, n, 1 - p, cell.row, cell.col, dr, dc, first - 1) &&
                         HoldsAt(moves, n, 1 - p, cell.row, cell.col, dr, dc, last + 1)));

// A line starts s steps from the cell.
predicate LineAt(xo_rules rules, xo_cell *moves, integer n, integer p, xo_cell cell,
                 integer dr, integer dc, integer s) =
  Line(rules, moves, n, p, Shift(cell.row, dr, s), Shift(cell.col, dc, s), dr, dc);

predicate EndsAllow(xo_rules rules, xo_cell *moves, integer n, integer p, xo_cell cell,
                    integer dr, integer dc, integer s) =
  (rules.exact != 0 ==> !HoldsAt(moves, n, p, cell.row, cell.col, dr, dc, s - 1) &&
                        !HoldsAt(moves, n, p, cell.row, cell.col, dr, dc, s + rules.k)) &&
  (rules.shuts != 0 ==> !(HoldsAt(moves, n, 1 - p, cell.row, cell.col, dr, dc, s - 1) &&
                          HoldsAt(moves, n, 1 - p, cell.row, cell.col, dr, dc, s + rules.k)));

predicate AllHeld(xo_rules rules, xo_cell *moves, integer n, integer p, xo_cell cell,
                  integer dr, integer dc, integer s) =
  \forall integer i; 0 <= i < rules.k ==>
    HoldsAt(moves, n, p, Shift(cell.row, dr, s), Shift(cell.col, dc, s), dr, dc, i);

predicate LineThrough(xo_rules rules, xo_cell *moves, integer n, integer p, xo_cell cell,
                      integer dr, integer dc) =
  \exists integer s; -rules.k < s <= 0 && LineAt(rules, moves, n, p, cell, dr, dc, s);

predicate LastMakes(xo_rules rules, xo_cell *moves, integer n, integer dr, integer dc) =
  LineThrough(rules, moves, n, (n - 1) % 2, moves[n - 1], dr, dc);

predicate Meets(xo_cell cell, integer row, integer col, integer dr, integer dc, integer i) =
  cell.row == row + i * dr && cell.col == col + i * dc;
*/

/*@ ghost
/@
terminates \true;
assigns \nothing;
ensures \forall integer p, i;
  HoldsAt(moves, n, p, Shift(cell.row, dr, s), Shift(cell.col, dc, s), dr, dc, i) <==>
  HoldsAt(moves, n, p, cell.row, cell.col, dr, dc, s + i);
@/
void lemma_shift(const xo_cell *moves, int n, xo_cell cell, int dr, int dc, int s)
{
}

/@
terminates \true;
assigns \nothing;
ensures LineAt(rules, moves, n, p, cell, dr, dc, s) <==>
  AllHeld(rules, moves, n, p, cell, dr, dc, s) && EndsAllow(rules, moves, n, p, cell, dr, dc, s);
@/
void lemma_line_at(xo_rules rules, const xo_cell *moves, int n, int p, xo_cell cell, int dr, int dc,
                   int s)
{
    /@ assert before: \forall integer q;
         HoldsAt(moves, n, q, Shift(cell.row, dr, s), Shift(cell.col, dc, s), dr, dc, -1) <==>
         HoldsAt(moves, n, q, cell.row, cell.col, dr, dc, s - 1); @/
    /@ assert after: \forall integer q;
         HoldsAt(moves, n, q, Shift(cell.row, dr, s), Shift(cell.col, dc, s), dr, dc, rules.k) <==>
         HoldsAt(moves, n, q, cell.row, cell.col, dr, dc, s + rules.k); @/
}

/@
requires n >= 1 && p == (n - 1) % 2 && cell.row == moves[n - 1].row && cell.col == moves[n - 1].col;
terminates \true;
assigns \nothing;
ensures HasLine(rules, moves, n) && !HasLine(rules, moves, n - 1) ==>
  \exists integer dr, dc; Direction(dr, dc) && LastMakes(rules, moves, n, dr, dc);
@/
void lemma_new_line(xo_rules rules, const xo_cell *moves, int n, int p, xo_cell cell)
{
    /@ assert stays: \forall integer q, row, col, dr, dc, i;
         HoldsAt(moves, n - 1, q, row, col, dr, dc, i) ==> HoldsAt(moves, n, q, row, col, dr, dc, i); @/
    /@ assert new_stone: \forall integer q, row, col, dr, dc, i;
         HoldsAt(moves, n, q, row, col, dr, dc, i) && !HoldsAt(moves, n - 1, q, row, col, dr, dc, i) ==>
         q == p && Meets(cell, row, col, dr, dc, i); @/
    /@ assert new_line: \forall integer q, row, col, dr, dc;
         Line(rules, moves, n, q, row, col, dr, dc) && !Line(rules, moves, n - 1, q, row, col, dr, dc) ==>
         q == p && \exists integer i; 0 <= i < rules.k && Meets(cell, row, col, dr, dc, i); @/
    /@ assert back: \forall integer row, col, dr, dc, i;
         Meets(cell, row, col, dr, dc, i) && Line(rules, moves, n, p, row, col, dr, dc) ==>
         LineAt(rules, moves, n, p, cell, dr, dc, -i); @/
    /@ assert through: \forall integer row, col, dr, dc, i; 0 <= i < rules.k &&
         Meets(cell, row, col, dr, dc, i) && Line(rules, moves, n, p, row, col, dr, dc) ==>
         LineThrough(rules, moves, n, p, cell, dr, dc); @/
    /@ assert last: \forall integer dr, dc; LineThrough(rules, moves, n, p, cell, dr, dc) ==>
         LastMakes(rules, moves, n, dr, dc); @/
}

/@
requires Supported(rules) && -rules.k < s <= 0 && Bounds(moves, n, p, cell, dr, dc, first, last);
terminates \true;
assigns \nothing;
ensures LineAt(rules, moves, n, p, cell, dr, dc, s) ==> Counts(rules, moves, n, p, cell, dr, dc, first, last);
@/
void lemma_line_counts(xo_rules rules, const xo_cell *moves, int n, int p, xo_cell cell, int dr,
                       int dc, int first, int last, int s)
{
    lemma_shift(moves, n, cell, dr, dc, s);
    /@ assert before: !HoldsAt(moves, n, p, Shift(cell.row, dr, s), Shift(cell.col, dc, s), dr, dc,
                               first - 1 - s); @/
    /@ assert after: !HoldsAt(moves, n, p, Shift(cell.row, dr, s), Shift(cell.col, dc, s), dr, dc,
                              last + 1 - s); @/
    /@ assert inside: LineAt(rules, moves, n, p, cell, dr, dc, s) ==> first <= s && s + rules.k - 1 <= last; @/
    lemma_line_at(rules, moves, n, p, cell, dr, dc, s);
}

/@
requires Supported(rules) && Bounds(moves, n, p, cell, dr, dc, first, last);
terminates \true;
assigns \nothing;
ensures LineThrough(rules, moves, n, p, cell, dr, dc) ==> Counts(rules, moves, n, p, cell, dr, dc, first, last);
@/
void lemma_any_line_counts(xo_rules rules, const xo_cell *moves, int n, int p, xo_cell cell, int dr,
                           int dc, int first, int last)
{
    /@ loop invariant -rules.k < s <= 1;
       loop invariant \forall integer i; -rules.k < i < s && LineAt(rules, moves, n, p, cell, dr, dc, i) ==>
         Counts(rules, moves, n, p, cell, dr, dc, first, last);
       loop assigns s;
       loop variant -s; @/
    for (int s = 1 - rules.k; s <= 0; s++)
        lemma_line_counts(rules, moves, n, p, cell, dr, dc, first, last, s);
}

/@
requires Supported(rules) && Legal(rules, moves, n) && Direction(dr, dc);
requires Bounds(moves, n, p, cell, dr, dc, first, last) && run.length == last - first + 1;
requires run.from.row == Shift(cell.row, dr, first) && run.from.col == Shift(cell.col, dc, first);
requires run.to.row == Shift(cell.row, dr, last) && run.to.col == Shift(cell.col, dc, last);
terminates \true;
assigns \nothing;
ensures Counts(rules, moves, n, p, cell, dr, dc, first, last) ==> MadeLine(rules, moves, n, p, run);
@/
void lemma_run_is_line(xo_rules rules, const xo_cell *moves, int n, int p, xo_cell cell, int dr,
                       int dc, int first, int last, xo_line run)
{
    /@ assert one_owner: \forall integer row, col;
         !(Holds(moves, n, p, row, col) && Holds(moves, n, 1 - p, row, col)); @/
    /@ assert open: run.length > rules.k ==>
         HoldsAt(moves, n, p, cell.row, cell.col, dr, dc, first + rules.k) &&
         !HoldsAt(moves, n, 1 - p, cell.row, cell.col, dr, dc, first + rules.k); @/
    lemma_shift(moves, n, cell, dr, dc, first);
    /@ assert whole: WholeRun(moves, n, p, run, dr, dc); @/
    lemma_line_at(rules, moves, n, p, cell, dr, dc, first);
    /@ assert held: run.length >= rules.k ==> AllHeld(rules, moves, n, p, cell, dr, dc, first); @/
    /@ assert ends: Counts(rules, moves, n, p, cell, dr, dc, first, last) ==>
         EndsAllow(rules, moves, n, p, cell, dr, dc, first); @/
    /@ assert line: Counts(rules, moves, n, p, cell, dr, dc, first, last) ==>
         Line(rules, moves, n, p, run.from.row, run.from.col, dr, dc); @/
}
*/
