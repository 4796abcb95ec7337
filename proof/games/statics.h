/* The contracts of game_check.c's static functions, and its annotations. */

/*@
predicate Comparable(xo_game *g, xo_rules rules, xo_square *grid, integer n) =
  GameIsReadable(g) && Under(g, rules) && n <= g->move_count && Legal(rules, g->moves, n) &&
  \valid_read(grid + (0 .. Squares(rules) - 1)) && Shows(rules, g->moves, n, grid);

predicate MarksAt(xo_game *g, xo_rules rules, integer row, integer col) =
  Marks(g->board[Offset(rules.cols, row, col)], g->moves, g->t, row, col);

predicate Blamable(xo_game *g, xo_stop stop, xo_breach breach) =
  XO_BREACH_UNDECIDED <= breach.kind <= XO_BREACH_FOUL &&
  (breach.kind != XO_BREACH_NONE ==> 0 <= breach.move <= stop.played);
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
requires Stopped(game, rules, stop) && Blamable(game, stop, breach);
requires \valid_read(grid + (0 .. Squares(rules) - 1));
terminates \true;
assigns \nothing;
ensures result: \result.result == ResultOf(game, stop, breach.kind);
ensures code: \result.code == XO_GAME_UNCHECKED;
*/
static xo_game_finding describe_stop(const xo_game *game, xo_rules rules, const xo_square *grid,
                                     xo_stop stop, xo_breach breach);

/*@
requires GameIsReadable(game) && move <= game->move_count;
terminates \true;
assigns \nothing;
ensures \result.code == code;
*/
static xo_game_finding blame_move(xo_game_finding found, xo_game_code code, const xo_game *game,
                                  int move);

/*@
requires Comparable(game, rules, grid, game->t) && game->is_record == 0;
terminates \true;
assigns \nothing;
ensures board: \result.code == XO_GAME_HOLDS <==> Leaves(rules, game->moves, game->t, game->board);
ensures result: \result.result == found.result;
*/
static xo_game_finding check_board(xo_game_finding found, const xo_game *game, xo_rules rules,
                                   const xo_square *grid);

#define LOOP_rows \
  loop invariant 1 <= row <= rules.rows + 1; \
  loop invariant above: \forall integer r, c; OnBoard(rules, r, c) && r < row ==> MarksAt(game, rules, r, c); \
  loop assigns row; \
  loop variant rules.rows - row;

#define LOOP_cols \
  loop invariant 1 <= col <= rules.cols + 1; \
  loop invariant left: \forall integer c; 1 <= c < col ==> MarksAt(game, rules, row, c); \
  loop assigns col; \
  loop variant rules.cols - col;

#define STEP_stone ghost lemma_stone(game, rules, grid, row, col, stone);

/*@ ghost
/@
requires Comparable(g, rules, grid, g->t) && g->is_record == 0 && OnBoard(rules, row, col);
requires stone == (Entry(grid, Index(rules, row, col), 0, 0) != 0 ? 'X' :
                   Entry(grid, Index(rules, row, col), 1, 0) != 0 ? 'O' : '.');
terminates \true;
assigns \nothing;
ensures readable: \valid_read(g->board + Offset(rules.cols, row, col));
ensures marks: MarksAt(g, rules, row, col) <==> g->board[Offset(rules.cols, row, col)] == stone;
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
requires Comparable(game, rules, grid, game->t);
terminates \true;
assigns \nothing;
ensures matches: \result.code == XO_GAME_HOLDS <==> Matches(game, rules, found.result);
ensures result: \result.code == XO_GAME_HOLDS ==> \result.result == found.result;
*/
static xo_game_finding check_outcome(xo_game_finding found, const xo_game *game, xo_rules rules,
                                     const xo_square *grid);

/*@
requires Stopped(game, rules, stop) && Comparable(game, rules, grid, stop.played);
requires game->move_count == game->t;
terminates \true;
assigns \nothing;
ensures holds: \result.code == XO_GAME_HOLDS <==>
  stop.played == game->t && Matches(game, rules, found.result);
ensures result: \result.code == XO_GAME_HOLDS ==> \result.result == found.result;
*/
static xo_game_finding check_stop(xo_game_finding found, const xo_game *game, xo_rules rules,
                                  const xo_square *grid, xo_stop stop);

/*@
requires Stopped(game, rules, stop) && Comparable(game, rules, grid, stop.played);
requires Blamable(game, stop, breach);
terminates \true;
assigns \nothing;
ensures holds: \result.code == XO_GAME_HOLDS <==> Completes(game, stop, breach.kind, breach.move) &&
  Matches(game, rules, ResultOf(game, stop, breach.kind));
ensures result: \result.code == XO_GAME_HOLDS ==> \result.result == ResultOf(game, stop, breach.kind);
ensures undecided: breach.kind == XO_BREACH_UNDECIDED && game->move_count == game->t ==>
  \result.code == XO_GAME_PAST_BUDGET;
*/
static xo_game_finding check_replay(const xo_game *game, xo_rules rules, const xo_square *grid,
                                    xo_stop stop, xo_breach breach);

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

#define STEP_judged ghost lemma_truth(game, rules, stop, breach.kind, breach.move);

#define STEP_checked \
  assert checked: (found.code == XO_GAME_HOLDS ==> TrueUnder(game, rules) && EndsIn(game, rules, found.result));
