/* Conditions on the answer alone. Every game's board meets them, and the check accepts every board
 * that meets them. They read no moves, so writing to `moves` cannot disturb them. */

/*@
logic integer Mark(integer p) = p == 0 ? 'X' : 'O';

logic integer Cells(xo_answer a) = a.n * a.n;

logic integer LastAt(xo_answer a) = Offset(a.n, a.last.row, a.last.col);

predicate IsLast(xo_answer a, integer row, integer col) = row == a.last.row && col == a.last.col;

predicate Readable(xo_answer a) = InRange(a) && \valid_read(a.board + (0 .. Cells(a) - 1));

// How many of the first n bytes are `mark`, leaving out the one at `skip`.
logic integer Count(char *board, integer mark, integer skip, integer n) =
  n <= 0 ? 0 : Count(board, mark, skip, n - 1) + (board[n - 1] == mark && n - 1 != skip ? 1 : 0);

predicate Clean(char *board, integer n) =
  \forall integer i; 0 <= i < n ==> board[i] == 'X' || board[i] == 'O' || board[i] == '.';

predicate RightCounts(xo_answer a) =
  Count(a.board, 'X', -1, Cells(a)) == (a.t + 1) / 2 && Count(a.board, 'O', -1, Cells(a)) == a.t /
2;

predicate RightLast(xo_answer a) =
  Within(a.n, a.n, a.last.row, a.last.col) && a.board[LastAt(a)] == Mark((a.t - 1) % 2);

predicate RightStones(xo_answer a) = Clean(a.board, Cells(a)) && RightCounts(a) && RightLast(a);

// Player p has a stone here after move n, which is t or t - 1.
predicate Stone(xo_answer a, integer n, integer p, integer row, integer col) =
  0 <= p < XO_PLAYERS && Within(a.n, a.n, row, col) && a.board[Offset(a.n, row, col)] == Mark(p) &&
  (n == a.t || !IsLast(a, row, col));

predicate StoneAt(xo_answer a, integer n, integer p,
                  integer row, integer col, integer dr, integer dc, integer i) =
  Stone(a, n, p, row + i * dr, col + i * dc);

predicate Stones(xo_answer a, integer n, integer p, integer row, integer col, integer dr, integer
dc) = \forall integer i; 0 <= i < a.k ==> StoneAt(a, n, p, row, col, dr, dc, i);

predicate ShowsLine(xo_answer a, integer n) =
  \exists integer p, row, col, dr, dc; Direction(dr, dc) && Stones(a, n, p, row, col, dr, dc);

predicate WonByLast(xo_answer a) = ShowsLine(a, a.t) && !ShowsLine(a, a.t - 1);

// The game is an order of the board's stones that ends on the last move, whether or not it is won.
predicate Orders(xo_answer a, xo_rules rules, xo_cell *game) =
  Legal(rules, game, a.t) && Leaves(rules, game, a.t, a.board) &&
  IsLast(a, game[a.t - 1].row, game[a.t - 1].col);
*/
