/* The invariant that ties the grid to the move list. */

/*@
// The grid has this entry. One term with every variable in it tells the prover when to use the
// quantified predicates below.
predicate HasEntry(xo_rules rules, integer p, integer d, integer lane, integer x) =
  Slot(p, d) && InGrid(rules, d, lane, x);

predicate HasCell(xo_rules rules, integer p, integer d, integer row, integer col) =
  Slot(p, d) && Padded(rules, row, col);

predicate TracksIn(xo_rules rules, xo_cell *moves, integer n, xo_square *grid, integer d) =
  \forall integer p, lane, x; HasEntry(rules, p, d, lane, x) ==>
    Describes(moves, n, p, d, lane, x, Entry(grid, Square(rules, d, lane, x), p, d));

// Every entry, the border's too, describes the position after n moves.
predicate Tracks(xo_rules rules, xo_cell *moves, integer n, xo_square *grid) =
  TracksIn(rules, moves, n, grid, 0) && TracksIn(rules, moves, n, grid, 1) &&
  TracksIn(rules, moves, n, grid, 2) && TracksIn(rules, moves, n, grid, 3);

// The game is still going, and move n is a legal one by p to square `at`.
predicate Ready(xo_rules rules, xo_cell *moves, integer n, integer at, integer p) =
  Supported(rules) && n >= 0 && Legal(rules, moves, n) && !HasLine(rules, moves, n) &&
  OnBoard(rules, moves[n].row, moves[n].col) && !Repeats(moves, n) &&
  p == n % 2 && at == Index(rules, moves[n].row, moves[n].col);

// Direction d will track n + 1 moves once p's entries at first, at and last are set to length.
predicate WillTrack(xo_rules rules, xo_cell *moves, integer n, xo_square *grid, integer p,
                    integer d, integer first, integer at, integer last, integer length) =
  \forall integer q, lane, x; HasEntry(rules, q, d, lane, x) ==>
    \let a = Square(rules, d, lane, x);
    Describes(moves, n + 1, q, d, lane, x,
              q == p && (a == first || a == at || a == last) ? length : Entry(grid, a, q, d));

// The other player's entries just outside the run from first to last are both nonzero.
logic boolean LooksShut(xo_square *grid, integer p, integer d, integer first, integer last,
                        integer step) =
  Entry(grid, first - step, 1 - p, d) != 0 && Entry(grid, last + step, 1 - p, d) != 0;

lemma stone_on_board: \forall xo_rules rules, xo_cell *moves, integer n, p, d, lane, x;
  Legal(rules, moves, n) && Stone(moves, n, p, d, lane, x) ==>
  OnBoard(rules, Row(d, lane, x), Col(d, lane, x));
*/
