/* The contracts of game_check.c's static functions, and its annotations. */

/*@
predicate Comparable(xo_game *g, xo_rules rules, xo_square *grid, integer n) =
  GameIsReadable(g) && Under(g, rules) && n <= g->move_count && Legal(rules, g->moves, n) &&
  \valid_read(grid + (0 .. Squares(rules) - 1)) && Shows(rules, g->moves, n, grid);

logic integer StoneOn(xo_rules rules, xo_square *grid, integer row, integer col) =
  Entry(grid, Index(rules, row, col), 0, 0) != 0 ? 'X' :
  Entry(grid, Index(rules, row, col), 1, 0) != 0 ? 'O' : '.';
*/

/*@
requires \valid_read(game);
terminates \true;
assigns \nothing;
ensures found: Supported(\result) && 0 <= game->t <= XO_MAX_T ==> Under(game, \result);
ensures none: \forall xo_rules rules; Under(game, rules) ==> Supported(\result);
*/
static xo_rules rules_of(const xo_game *game);

/*@
requires Blamable(stop, breach);
terminates \true;
assigns \nothing;
ensures played: \result == PlayedOf(stop, breach);
*/
static int moves_played(xo_stop stop, xo_breach breach);

/*@
terminates \true;
assigns \nothing;
ensures \result != 0 <==> breach.kind == XO_BREACH_NONE && StopsAtLine(stop);
*/
static bool ends_in_line(xo_stop stop, xo_breach breach);

/*@
requires \valid_read(game) && Sized(game) && Blamable(stop, breach);
terminates \true;
assigns \nothing;
ensures result: \result == ResultOf(game, stop, breach);
*/
static xo_result result_of(const xo_game *game, xo_stop stop, xo_breach breach);

/*@
requires Stopped(game, rules, stop) && Comparable(game, rules, grid, stop.played);
requires Outcome(game, rules, PlayedOf(stop, breach), ResultOf(game, stop, breach));
requires Fouls(game, PlayedOf(stop, breach) - 1) <==> breach.kind == XO_BREACH_FOUL;
terminates \true;
assigns \nothing;
ensures line: WinningLine(game, rules, PlayedOf(stop, breach), ResultOf(game, stop, breach), \result);
*/
static xo_line winning_line(const xo_game *game, xo_rules rules, const xo_square *grid,
                            xo_stop stop, xo_breach breach);

#define STEP_new_line ghost lemma_new_line(game, rules, winners, grid, stop.played);

/*@ ghost
/@
requires Comparable(g, rules, grid, n) && n >= 1;
requires HasLine(rules, g->moves, n) && !HasLine(rules, g->moves, n - 1);
requires n % 2 == 1 ? winners == RulesOfX(g, rules) && XHasWon(g, rules, n) : winners == rules;
terminates \true;
assigns \nothing;
ensures Supported(winners) && Squares(winners) == Squares(rules);
ensures Legal(winners, g->moves, n);
ensures Shows(winners, g->moves, n, grid);
ensures HasLine(winners, g->moves, n);
ensures !HasLine(winners, g->moves, n - 1);
ensures (n - 1) % 2 == (n % 2 == 1 ? 0 : 1);
@/
void lemma_new_line(const xo_game *g, xo_rules rules, xo_rules winners, const xo_square *grid, int n)
{
    /@ assert same: winners.rows == rules.rows && winners.cols == rules.cols && winners.k == rules.k &&
         winners.shuts == rules.shuts && (rules.exact != 0 ==> winners.exact != 0); @/
    /@ assert index: \forall integer row, col; Index(winners, row, col) == Index(rules, row, col); @/
    /@ assert weaker: \forall integer p, row, col, dr, dc;
         Line(winners, g->moves, n - 1, p, row, col, dr, dc) ==>
         Line(rules, g->moves, n - 1, p, row, col, dr, dc); @/
}
*/

/*@
requires GameIsReadable(game) && move <= game->move_count;
terminates \true;
assigns \nothing;
ensures code: \result.code == code;
ensures move: \result.move == move;
ensures cell: CellOfMove(game, move, \result.cell);
*/
static xo_game_finding blame_move(xo_game_code code, const xo_game *game, int move);

/*@
requires Supported(rules) && OnBoard(rules, cell.row, cell.col);
requires \valid_read(grid + (0 .. Squares(rules) - 1));
terminates \true;
assigns \nothing;
ensures stone: \result == StoneOn(rules, grid, cell.row, cell.col);
*/
static char stone_on(xo_rules rules, const xo_square *grid, xo_cell cell);

/*@
requires Comparable(game, rules, grid, game->t) && game->is_record == 0;
terminates \true;
assigns \nothing;
ensures board: \result.code == XO_GAME_HOLDS <==> Leaves(rules, game->moves, game->t, game->board);
ensures mismatch: \result.code != XO_GAME_HOLDS ==>
  \result.code == XO_GAME_BOARD_MISMATCH && FirstMismatch(game, rules, \result.cell, \result.stone);
ensures move: \result.move == 0;
*/
static xo_game_finding check_board(const xo_game *game, xo_rules rules, const xo_square *grid);

#define LOOP_rows \
  loop invariant 1 <= row <= rules.rows + 1; \
  loop invariant above: \forall integer r, c; OnBoard(rules, r, c) && r < row ==> BoardIsRightAt(game, r, c); \
  loop assigns row; \
  loop variant rules.rows - row;

#define LOOP_cols \
  loop invariant 1 <= col <= rules.cols + 1; \
  loop invariant left: \forall integer c; 1 <= c < col ==> BoardIsRightAt(game, row, c); \
  loop assigns col; \
  loop variant rules.cols - col;

#define STEP_stone ghost lemma_stone(game, rules, grid, row, col, stone);

/*@ ghost
/@
requires Comparable(g, rules, grid, g->t) && g->is_record == 0 && OnBoard(rules, row, col);
requires stone == StoneOn(rules, grid, row, col);
terminates \true;
assigns \nothing;
ensures readable: \valid_read(g->board + Offset(rules.cols, row, col));
ensures stone: Marks(stone, g->moves, g->t, row, col);
ensures marks: BoardIsRightAt(g, row, col) <==> g->board[Offset(rules.cols, row, col)] == stone;
@/
void lemma_stone(const xo_game *g, xo_rules rules, const xo_square *grid, int row, int col,
                 char stone)
{
    /@ assert one_owner: !(Holds(g->moves, g->t, 0, row, col) && Holds(g->moves, g->t, 1, row, col)); @/
    /@ assert inside: Within(g->rows, g->cols, row, col) &&
         0 <= Offset(g->cols, row, col) < g->rows * g->cols; @/
}
*/

/*@
terminates \true;
assigns \nothing;
ensures \result != 0 <==> IsWin(result);
*/
static bool is_win(xo_result result);

/*@
requires Comparable(game, rules, grid, game->t) && game->move_count == game->t;
terminates \true;
assigns \nothing;
ensures verdict: Verdict(game, rules, game->t, result,
  \result.code, \result.move, \result.cell, \result.stone);
ensures cell: CellOfMove(game, \result.move, \result.cell);
*/
static xo_game_finding check_outcome(const xo_game *game, xo_rules rules, const xo_square *grid,
                                     xo_result result);

/*@
requires Stopped(game, rules, stop) && Comparable(game, rules, grid, stop.played);
requires game->move_count == game->t && StopRefuses(game, rules, stop);
terminates \true;
assigns \nothing;
ensures verdict: Verdict(game, rules, stop.played, result,
  \result.code, \result.move, \result.cell, \result.stone);
ensures cell: CellOfMove(game, \result.move, \result.cell);
*/
static xo_game_finding check_stop(const xo_game *game, xo_rules rules, const xo_square *grid,
                                  xo_stop stop, xo_result result);

/*@
requires Stopped(game, rules, stop) && Comparable(game, rules, grid, stop.played);
requires Blamable(stop, breach) && BreachRefuses(game, rules, stop, breach);
terminates \true;
assigns \nothing;
ensures verdict: Verdict(game, rules, PlayedOf(stop, breach), result,
  \result.code, \result.move, \result.cell, \result.stone);
ensures cell: CellOfMove(game, \result.move, \result.cell);
*/
static xo_game_finding check_replay(const xo_game *game, xo_rules rules, const xo_square *grid,
                                    xo_stop stop, xo_breach breach, xo_result result);

/*@
requires Stopped(game, rules, stop) && Comparable(game, rules, grid, stop.played);
requires FirstBreach(game, stop.played, breach.kind, breach.move) && Details(game, stop, breach);
terminates \true;
assigns \nothing;
ensures finding: FindingUnder(game, rules, \result);
*/
static xo_game_finding make_finding(const xo_game *game, xo_rules rules, const xo_square *grid,
                                    xo_stop stop, xo_breach breach);

#define STEP_judged ghost lemma_ending(game, rules, stop, breach);

#define STEP_filled ghost lemma_finding(game, rules, found);

/*@ ghost
/@
requires PlayedTo(g, rules, f.played);
requires !PlayedTo(g, rules, f.played + 1) || MayGiveUp(g, f.played + 1);
requires result: Outcome(g, rules, f.played, f.result);
requires line: WinningLine(g, rules, f.played, f.result, f.line);
requires foul_or_block: FoulOrBlock(g, rules, f.played, f.foul, f.block);
requires verdict: Verdict(g, rules, f.played, f.result, f.code, f.move, f.cell, f.stone);
requires cell: CellOfMove(g, f.move, f.cell);
terminates \true;
assigns \nothing;
ensures FindingUnder(g, rules, f);
@/
void lemma_finding(const xo_game *g, xo_rules rules, xo_game_finding f)
{
}
*/

/*@
requires Supported(rules) && played >= 0 && \valid_read(moves + (0 .. played - 1));
requires Legal(rules, moves, played);
requires \valid(grid + (0 .. Squares(rules) - 1)) && OnlyTouched(rules, moves, played, grid);
terminates \true;
assigns grid[0 .. Squares(rules) - 1];
ensures zeroed: Zeroed(grid, Squares(rules));
*/
static void clear_grid(xo_rules rules, const xo_cell *moves, int played, xo_square *grid);

#define LOOP_clear \
  loop invariant 0 <= i <= played; \
  loop invariant rest: \forall integer at, p, d; \
    0 <= at < Squares(rules) && Slot(p, d) && Entry(grid, at, p, d) != 0 ==> \
    \exists integer t; i <= t < played && at == Index(rules, moves[t].row, moves[t].col); \
  loop assigns i, grid[0 .. Squares(rules) - 1]; \
  loop variant played - i;

#define LOOP_square \
  loop invariant 0 <= direction <= XO_DIRECTIONS && at == Index(rules, moves[i].row, moves[i].col); \
  loop invariant cleared: \forall integer a, p, d; Slot(p, d) ==> Entry(grid, a, p, d) == \
    (a == at && d < direction ? 0 : \at(Entry(grid, a, p, d), LoopEntry)); \
  loop assigns direction, grid[0 .. Squares(rules) - 1]; \
  loop variant XO_DIRECTIONS - direction;

#define STEP_replayed ghost lemma_empty(rules, game->moves); \
  lemma_replayed(game, rules, stop);

#define STEP_checked ghost lemma_truth(game, rules, found.played, found.result, found.code, \
                                       found.move, found.cell, found.stone);
