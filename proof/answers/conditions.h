/* Conditions on the answer alone. Every game's board meets them, and the check accepts every board
 * that meets them. They read no moves, so writing to `moves` cannot disturb them. */

/*@
logic integer LastAt(xo_answer a) = Offset(a.n, a.last.row, a.last.col);

predicate Readable(xo_answer a) = InRange(a) && \valid_read(a.board + (0 .. Cells(a) - 1));

// How many of the first n bytes are `mark`, leaving out the one at `skip`.
logic integer CountBut(char *board, integer mark, integer skip, integer n) =
  n <= 0 ? 0 : CountBut(board, mark, skip, n - 1) + (board[n - 1] == mark && n - 1 != skip ? 1 : 0);

predicate RightStones(xo_answer a) = Clean(a.board, Cells(a)) && RightCounts(a) && RightLast(a);

predicate WonByLast(xo_answer a) = ShowsLine(a, a.t) && !ShowsLine(a, a.t - 1);

// The game is an order of the board's stones that ends on the last move, whether or not it is won.
predicate Orders(xo_answer a, xo_rules rules, xo_cell *game) =
  Legal(rules, game, a.t) && Leaves(rules, game, a.t, a.board) &&
  IsLast(a, game[a.t - 1].row, game[a.t - 1].col);
*/
