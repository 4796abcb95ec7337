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
ensures kept: Unchanged{Pre, Post}(position);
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
ensures named: \result.kind == XO_BREACH_FOUL ==> IsFoulOf(\result.foul, game, move - 1);
ensures unnamed: \result.block.row == 0 && (\result.kind != XO_BREACH_FOUL ==> NoFoul(\result.foul));
ensures cost: \result.kind != XO_BREACH_FLOATING ==>
  MovePays(game, move - 1, Decision(\result.kind), \old(*budget), *budget);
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

#define STEP_named \
  assert named: (IsFoul(black.kind) ==> IsFoulOf(black, game, move - 1)) && \
    MovePays(game, move - 1, black.kind == XO_MOVE_UNDECIDED ? XO_MOVE_UNDECIDED : XO_MOVE_PLAIN, \
             \at(*budget, Pre), *budget);

/*@
requires Replayed(game, played) && Fits(game, position) && Empty(position.stones, Cells(position));
requires \valid(budget) && *budget == Budget(played);
terminates \true;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures first: FirstBreach(game, played, \result.kind, \result.move);
ensures budget: \result.kind == XO_BREACH_NONE ==> 0 <= *budget <= Budget(played);
ensures stones: OnlyStones(position, game->moves, 0, played);
ensures mirrors: \result.kind == XO_BREACH_NONE ==> Mirrors(position, game->moves, played);
ensures named: \result.kind == XO_BREACH_FOUL ==> IsFoulOf(\result.foul, game, \result.move - 1);
ensures unnamed: \result.block.row == 0 && (\result.kind != XO_BREACH_FOUL ==> NoFoul(\result.foul));
ensures spent: \result.kind == XO_BREACH_NONE && game->rule == XO_RENJU ==>
  AsksAtLeast(game, played, Budget(played) - *budget);
ensures past: \result.kind == XO_BREACH_UNDECIDED ==> AsksMore(game, \result.move, Budget(played));
*/
static xo_breach replay(const xo_game *game, int played, xo_position position, int64_t *budget);

#define LOOP_replay \
  loop invariant range: 1 <= move <= played + 1 && 0 <= *budget <= Budget(played); \
  loop invariant spent: game->rule == XO_RENJU ==> \
    AsksAtLeast(game, move - 1, Budget(played) - *budget); \
  loop invariant allowed: AllAllowed(game, move - 1); \
  loop invariant mirrors: Mirrors(position, game->moves, move - 1); \
  loop invariant stones: OnlyStones(position, game->moves, 0, played); \
  loop assigns move, position.stones[0 .. Cells(position) - 1], *budget; \
  loop variant played - move;

#define STEP_before ghost int64_t before = *budget;

#define STEP_spent ghost lemma_spent(game, move - 1, breach.kind, \
  XO_FOUL_BUDGET + (int64_t)XO_FOUL_BUDGET_PER_MOVE * played, before, *budget);

#define STEP_checked \
  assert checked: \
    (breach.kind == XO_BREACH_NONE ? Allowed(game, move - 1) : Breaks(game, move - 1, breach.kind)) && \
    \forall integer row, col; StoneAt(position, row, col) == \at(StoneAt(position, row, col), LoopCurrent);

#define STEP_put ghost lemma_grows(game->moves, move - 1); lemma_allowed(game, move - 1);

/*@
terminates \true;
assigns \nothing;
ensures before: \result != 0 <==> !NoLater(other, cell.row, cell.col);
*/
static bool comes_before(xo_cell cell, xo_cell other);

/*@
requires Usable(position) && Within(position.rows, position.cols, cell.row, cell.col);
requires Direction(step.row, step.col) && (stone == 'X' || stone == 'O');
terminates \true;
assigns \nothing;
ensures five: \forall xo_picture p; Agrees(position, p) ==>
  (\result != 0 <==> MakesFive(p, stone, cell.row, cell.col, step.row, step.col));
*/
static bool makes_five(xo_position position, xo_cell cell, xo_cell step, char stone);

#define STEP_counted ghost lemma_beyond(position, cell, step, stone, -before - 1, after + 1);

/*@
requires Replayed(game, played) && Fits(game, position) && Mirrors(position, game->moves, played);
requires \valid(budget) && 0 <= *budget <= Budget(XO_MAX_T);
terminates \true;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures kept: Unchanged{Pre, Post}(position);
ensures kind: \result.kind == XO_BREACH_NONE ||
  (\result.kind == XO_BREACH_UNDECIDED && \result.move == played >= 1 &&
   NoBlock(\result.block, \result.foul));
ensures block: \result.kind == XO_BREACH_NONE ==>
  \exists xo_picture p; Depicts(p, game, played) && IsBlockOn(\result.block, \result.foul, game, p);
ensures past: \result.kind == XO_BREACH_UNDECIDED ==> SearchExceeds(game, played, \old(*budget));
*/
static xo_breach find_forbidden_block(const xo_game *game, int played, xo_position position,
                                      int64_t *budget);

#define STEP_search ghost xo_picture picture = picture_of(position); \
  /@ assert depicts: Depicts(picture, game, played); @/

#define LOOP_stones \
  loop invariant range: 1 <= move <= played + 1 && *budget >= 0 && found.kind == XO_BREACH_NONE; \
  loop invariant kept: Unchanged{Pre, Here}(position); \
  loop invariant agrees: Agrees(position, picture); \
  loop invariant found: Candidate(found.block, found.foul, game, picture); \
  loop invariant searched: Searched(game, picture, move - 1, 0, found.block); \
  loop invariant cost: 0 <= \at(*budget, Pre) - *budget <= BlockQuestions(game, picture, move - 1); \
  loop assigns move, found, position.stones[0 .. Cells(position) - 1], *budget; \
  loop variant played - move;

#define LOOP_ways \
  loop invariant range: 0 <= way <= 2 * XO_DIRECTIONS && *budget >= 0; \
  loop invariant fresh: Fresh(game, move - 1) && found.kind == XO_BREACH_NONE; \
  loop invariant kept: Unchanged{Pre, Here}(position); \
  loop invariant agrees: Agrees(position, picture); \
  loop invariant found: Candidate(found.block, found.foul, game, picture); \
  loop invariant searched: Searched(game, picture, move - 1, way, found.block); \
  loop invariant cost: 0 <= \at(*budget, Pre) - *budget <= \
    BlockQuestions(game, picture, move - 1) + WayQuestions(game, picture, move - 1, way); \
  loop assigns way, found, position.stones[0 .. Cells(position) - 1], *budget; \
  loop variant 2 * XO_DIRECTIONS - way;

#define STEP_cell ghost lemma_next(game, move - 1, way, cell, step); \
  lemma_cell(game, picture, played, move - 1, way, found.block, cell, step, stone); \
  lemma_playable(game, position, picture, cell);

#define STEP_threat assert threat: WinsAt(game, picture, stone, cell.row, cell.col) && cell.row != 0;

#define STEP_tried ghost \
  lemma_earlier(game, picture, move - 1, way, found.block, cell); \
  /@ assert kept: Unchanged{Pre, Here}(position); @/ \
  /@ assert fair: black.kind != XO_MOVE_UNDECIDED ==> \
       (IsFoul(black.kind) <==> FoulAt(picture, cell.row, cell.col)); @/ \
  /@ assert named: IsFoul(black.kind) ==> Candidate(cell, black, game, picture); @/

#define STEP_stone ghost lemma_ways(game, picture, move - 1, 0);

#define STEP_searched ghost lemma_searched(game, picture, played, found.block, found.foul);

#define STEP_cells ghost lemma_cells(game, position);

#define STEP_given_up ghost lemma_given_up(game, stop.played, breach.kind, breach.move, budget); \
  /@ assert parity: stop.played % 2 == 0 <==> (stop.played + 1) % 2 == 1; @/

#define STEP_inside ghost lemma_inside(game, stop.played, i, position);

#define LOOP_clear \
  loop invariant range: 0 <= i <= stop.played; \
  loop invariant stones: OnlyStones(position, game->moves, i, stop.played); \
  loop assigns i, position.stones[0 .. Cells(position) - 1]; \
  loop variant stop.played - i;
