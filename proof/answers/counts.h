/* Counting stones. Each ghost function's contract is a lemma, and its loop is the induction. */

/*@
// How many of the first n moves are p's, and lie before offset `end`.
logic integer Before(xo_cell *game, integer cols, integer p, integer end, integer n) =
  n <= 0 ? 0 : Before(game, cols, p, end, n - 1) +
    ((n - 1) % 2 == p && Offset(cols, game[n - 1].row, game[n - 1].col) < end ? 1 : 0);

// The cell at offset `at` adds one to that if p holds it, and otherwise nothing.
predicate Adds(xo_cell *game, integer cols, integer p, xo_cell cell, integer at, integer n) =
  \let added = Before(game, cols, p, at + 1, n) - Before(game, cols, p, at, n);
  Holds(game, n, p, cell.row, cell.col) ? added == 1 : added == 0;
*/

/*@ ghost
/@
requires cells >= 0;
terminates \true;
assigns \nothing;
ensures Clean(board, cells) <==>
  Count(board, 'X', cells) + Count(board, 'O', cells) + Count(board, '.', cells) ==
cells;
@/
void lemma_clean(char *board, int cells)
{
    /@ loop invariant 0 <= i <= cells;
       loop invariant sum:
         \let sum = Count(board, 'X', i) + Count(board, 'O', i) + Count(board, '.', i);
         sum <= i && (Clean(board, i) <==> sum == i);
       loop assigns i;
       loop variant cells - i; @/
    for (int i = 0; i < cells; i++) {
    }
}

/@
requires 0 <= skip < cells;
terminates \true;
assigns \nothing;
ensures CountBut(board, mark, skip, cells) == Count(board, mark, cells) - (board[skip] == mark ? 1
: 0);
@/
void lemma_skip(char *board, int mark, int skip, int cells)
{
    /@ loop invariant 0 <= i <= cells;
       loop invariant CountBut(board, mark, skip, i) ==
         Count(board, mark, i) - (skip < i && board[skip] == mark ? 1 : 0);
       loop assigns i;
       loop variant cells - i; @/
    for (int i = 0; i < cells; i++) {
    }
}

// One more byte, and the count stays within the total.
/@
requires 0 <= at < cells;
terminates \true;
assigns \nothing;
ensures CountBut(board, mark, skip, at + 1) ==
  CountBut(board, mark, skip, at) + (board[at] == mark && at != skip ? 1 : 0);
ensures CountBut(board, mark, skip, at + 1) <= CountBut(board, mark, skip, cells);
@/
void lemma_next_byte(char *board, int mark, int skip, int at, int cells)
{
    /@ loop invariant at < i <= cells;
       loop invariant CountBut(board, mark, skip, at + 1) <= CountBut(board, mark, skip, i);
       loop assigns i;
       loop variant cells - i; @/
    for (int i = at + 1; i < cells; i++) {
    }
}

// Every offset is some cell's.
/@
requires InRange(a) && 0 <= at < Cells(a);
terminates \true;
assigns \nothing;
ensures Within(a.n, a.n, \result.row, \result.col) && Offset(a.n, \result.row, \result.col) == at;
@/
xo_cell cell_of(xo_answer a, int at)
{
    xo_cell cell = {at / a.n + 1, at % a.n + 1};
    return cell;
}

// No move lies before the board's start, and all lie before its end.
/@
requires InRange(a) && PlayedUnder(a, rules) && 0 <= p < XO_PLAYERS;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *game; Legal(rules, game, a.t) ==>
  Before(game, a.n, p, 0, a.t) == 0 && Before(game, a.n, p, Cells(a), a.t) == (a.t + 1 - p) / 2;
@/
void lemma_extremes(xo_answer a, xo_rules rules, int p)
{
    /@ loop invariant 0 <= n <= a.t;
       loop invariant none: \forall xo_cell *game; Legal(rules, game, a.t) ==>
         Before(game, a.n, p, 0, n) == 0;
       loop invariant all: \forall xo_cell *game; Legal(rules, game, a.t) ==>
         Before(game, a.n, p, Cells(a), n) == (n + 1 - p) / 2;
       loop assigns n;
       loop variant a.t - n; @/
    for (int n = 0; n < a.t; n++) {
        /@ assert inside: \forall xo_cell *game; Legal(rules, game, a.t) ==>
             Within(a.n, a.n, game[n].row, game[n].col); @/
        /@ assert offset: \forall xo_cell *game; Legal(rules, game, a.t) ==>
             0 <= Offset(a.n, game[n].row, game[n].col) < Cells(a); @/
        /@ assert turns: (n + 2 - p) / 2 == (n + 1 - p) / 2 + (n % 2 == p ? 1 : 0); @/
    }
}

// No move is repeated, so a cell accounts for one move at most.
/@
requires InRange(a) && PlayedUnder(a, rules);
requires Within(a.n, a.n, cell.row, cell.col) && at == Offset(a.n, cell.row, cell.col);
terminates \true;
assigns \nothing;
ensures \forall xo_cell *game; Legal(rules, game, a.t) ==> Adds(game, a.n, p, cell, at, a.t);
@/
void lemma_next_cell(xo_answer a, xo_rules rules, int p, xo_cell cell, int at)
{
    /@ loop invariant 0 <= n <= a.t;
       loop invariant once: \forall xo_cell *game; Legal(rules, game, a.t) ==>
         Adds(game, a.n, p, cell, at, n);
       loop assigns n;
       loop variant a.t - n; @/
    for (int n = 0; n < a.t; n++) {
        /@ assert same: \forall xo_cell *game; Legal(rules, game, a.t) &&
             Offset(a.n, game[n].row, game[n].col) == at ==>
             game[n].row == cell.row && game[n].col == cell.col; @/
        /@ assert fresh: \forall xo_cell *game; Legal(rules, game, a.t) &&
             game[n].row == cell.row && game[n].col == cell.col ==>
             !Holds(game, n, p, cell.row, cell.col); @/
        /@ assert holds: \forall xo_cell *game; Holds(game, n + 1, p, cell.row, cell.col) <==>
             Holds(game, n, p, cell.row, cell.col) ||
             (n % 2 == p && game[n].row == cell.row && game[n].col == cell.col); @/
    }
}

// So a game's board has as many of p's stones as p had turns, and no other bytes.
/@
requires InRange(a) && PlayedUnder(a, rules) && 0 <= p < XO_PLAYERS;
terminates \true;
assigns \nothing;
ensures count: \forall xo_cell *game; Orders(a, rules, game) ==>
  Count(a.board, Mark(p), Cells(a)) == (a.t + 1 - p) / 2;
ensures clean: \forall xo_cell *game; Orders(a, rules, game) ==> Clean(a.board, Cells(a));
@/
void lemma_game_count(xo_answer a, xo_rules rules, int p)
{
    int cells = a.n * a.n;
    lemma_extremes(a, rules, p);
    /@ loop invariant 0 <= at <= cells;
       loop invariant count: \forall xo_cell *game; Orders(a, rules, game) ==>
         Count(a.board, Mark(p), at) == Before(game, a.n, p, at, a.t);
       loop invariant clean: \forall xo_cell *game; Orders(a, rules, game) ==> Clean(a.board, at);
       loop assigns at;
       loop variant cells - at; @/
    for (int at = 0; at < cells; at++) {
        xo_cell cell = cell_of(a, at);
        /@ assert marks: \forall xo_cell *game; Orders(a, rules, game) ==>
             Marks(a.board[at], game, a.t, cell.row, cell.col); @/
        lemma_next_cell(a, rules, p, cell, at);
    }
}
*/
