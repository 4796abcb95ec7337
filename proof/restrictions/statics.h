/* The contracts of restrictions.c's static functions, and its annotations. */

/*@
requires \valid_read(game) && Usable(position) && Near(cell, XO_MAX_SIDE + 1);
terminates \true;
assigns \nothing;
ensures playable: \result != 0 <==> StoneAt(position, cell.row, cell.col) == XO_NO_STONE &&
  (game->gravity == 0 || StoneAt(position, cell.row + 1, cell.col) != XO_NO_STONE);
*/
static bool is_playable(const xo_game *game, xo_position position, xo_cell cell);

/*@
requires move >= 1 && Replayed(game, move) && Fresh(game, move - 1);
requires Fits(game, position) && Mirrors(position, game->moves, move - 1);
requires \valid(budget) && *budget >= 0;
terminates \true;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures kept: Kept{Pre, Post}(position);
ensures budget: \result.kind == XO_BREACH_NONE ==> *budget >= 0;
ensures kind: XO_BREACH_UNDECIDED <= \result.kind <= XO_BREACH_FOUL;
ensures move: \result.kind != XO_BREACH_NONE ==> \result.move == move;
ensures undecided: \result.kind == XO_BREACH_UNDECIDED ==> game->rule == XO_RENJU;
ensures floats: \result.kind == XO_BREACH_FLOATING ==> Floats(game, move - 1);
ensures rests: \result.kind != XO_BREACH_FLOATING ==> !Floats(game, move - 1);
ensures foul: \result.kind == XO_BREACH_FOUL ==> Fouls(game, move - 1) && !HasFive(game->moves, move);
ensures fair: \result.kind == XO_BREACH_NONE ==> !Fouls(game, move - 1);
ensures five: \result.kind == XO_BREACH_NONE && game->rule == XO_RENJU && (move - 1) % 2 == 0 &&
  HasRow(game->moves, move) ==> HasFive(game->moves, move);
*/
static xo_breach check_move(const xo_game *game, int move, xo_position position, int64_t *budget);

#define STEP_floats ghost lemma_floats(game, move - 1, position);

#define STEP_rests assert rests: !Floats(game, move - 1);

#define STEP_picture \
  ghost xo_picture picture = picture_of(position); \
  lemma_picture(game, move - 1, position, picture);

#define STEP_judged \
  assert judged: (black.kind == XO_MOVE_FIVE <==> HasFive(game->moves, move)) && \
    (black.kind == XO_MOVE_PLAIN ==> !HasRow(game->moves, move)) && \
    (black.kind != XO_MOVE_UNDECIDED ==> (IsFoul(black.kind) <==> Fouls(game, move - 1)));

/*@
requires Replayed(game, played) && Fits(game, position) && Empty(position.stones, Cells(position));
requires \valid(budget) && *budget >= 0;
terminates \true;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures first: FirstBreach(game, played, \result.kind, \result.move);
ensures budget: \result.kind == XO_BREACH_NONE ==> *budget >= 0;
ensures stones: OnlyStones(position, game->moves, 0, played);
*/
static xo_breach replay(const xo_game *game, int played, xo_position position, int64_t *budget);

#define LOOP_replay \
  loop invariant range: 1 <= move <= played + 1 && *budget >= 0; \
  loop invariant allowed: AllAllowed(game, move - 1); \
  loop invariant mirrors: Mirrors(position, game->moves, move - 1); \
  loop invariant stones: OnlyStones(position, game->moves, 0, played); \
  loop assigns move, position.stones[0 .. Cells(position) - 1], *budget; \
  loop variant played - move;

#define STEP_checked \
  assert checked: \
    (breach.kind == XO_BREACH_NONE ? Allowed(game, move - 1) : Breaks(game, move - 1, breach.kind)) && \
    \forall integer row, col; StoneAt(position, row, col) == \at(StoneAt(position, row, col), LoopCurrent);

#define STEP_put ghost lemma_grows(game->moves, move - 1); lemma_allowed(game, move - 1);

/*@
terminates \true;
assigns \nothing;
*/
static bool comes_before(xo_cell cell, xo_cell other);

/*@
requires Replayed(game, played) && Fits(game, position) && \valid(budget) && *budget >= 0;
terminates \true;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures kept: Kept{Pre, Post}(position);
ensures kind: \result.kind == XO_BREACH_NONE ||
  (\result.kind == XO_BREACH_UNDECIDED && \result.move == played);
*/
static xo_breach find_forbidden_block(const xo_game *game, int played, xo_position position,
                                      int64_t *budget);

#define LOOP_stones \
  loop invariant range: 1 <= move <= played + 1 && *budget >= 0 && found.kind == XO_BREACH_NONE; \
  loop invariant kept: Kept{Pre, Here}(position); \
  loop assigns move, found, position.stones[0 .. Cells(position) - 1], *budget; \
  loop variant played - move;

#define LOOP_ways \
  loop invariant range: 0 <= way <= 2 * XO_DIRECTIONS && *budget >= 0; \
  loop invariant fresh: Fresh(game, move - 1) && found.kind == XO_BREACH_NONE; \
  loop invariant kept: Kept{Pre, Here}(position); \
  loop assigns way, found, position.stones[0 .. Cells(position) - 1], *budget; \
  loop variant 2 * XO_DIRECTIONS - way;

#define STEP_cells assert cells: Cells(position) == game->rows * game->cols;

#define STEP_inside ghost lemma_inside(game, stop.played, i, position);

#define LOOP_clear \
  loop invariant range: 0 <= i <= stop.played; \
  loop invariant stones: OnlyStones(position, game->moves, i, stop.played); \
  loop assigns i, position.stones[0 .. Cells(position) - 1]; \
  loop variant stop.played - i;
