/* The contracts and annotations of pseudolosovia_replay.c. */

/*@
predicate AimsAfter(xo_match m, integer cells, integer games, integer x, integer o) =
  x == AimAfter(m, cells, 0, games) && o == AimAfter(m, cells, 1, games);

// After `games` games, things stand as they did `period` games earlier.
predicate Recurs(xo_match m, integer cells, integer games, integer period) =
  0 < period <= games && period % 2 == 0 &&
  AimsAfter(m, cells, games - period, AimAfter(m, cells, 0, games), AimAfter(m, cells, 1, games));

logic integer BoardAt(xo_match m, integer cells, integer start, integer place) =
  FinalBoard(m, cells, place - start + 1);

predicate MatchIsNoted(xo_torus t, xo_match m, int32_t *boards, integer start, integer end) =
  \forall integer place; start <= place < end ==>
    0 <= boards[place] <= t.all && boards[place] == BoardAt(m, t.cells, start, place);
*/

/*@ ghost
/@
requires Recurs(m, cells, games, period);
terminates \true;
assigns \nothing;
ensures aims: Recurs(m, cells, games + 1, period);
ensures board: FinalBoard(m, cells, games + 1) == FinalBoard(m, cells, games - period + 1);
@/
void lemma_recurs(xo_match m, int cells, int games, int period)
{
    /@ assert parity: Starter(cells, games + 1) == Starter(cells, games - period + 1); @/
}

/@
requires MatchIsNoted(t, m, boards, start, start + games) && Recurs(m, t.cells, games, period);
terminates \true;
assigns \nothing;
ensures aims: Recurs(m, t.cells, games + 1, period);
ensures board: 0 <= boards[start + games - period] <= t.all &&
  boards[start + games - period] == BoardAt(m, t.cells, start, start + games);
@/
void lemma_repeat(xo_torus t, xo_match m, const int32_t *boards, int start, int games, int period)
{
    /@ assert back: 0 <= boards[start + games - period] <= t.all &&
         boards[start + games - period] == BoardAt(m, t.cells, start, start + games - period); @/
    lemma_recurs(m, t.cells, games, period);
}

/@
requires 0 <= start == GamesIn(a.matches, i) && t.cells == a.rows * a.cols;
requires BoardsAreNoted(a, boards, i) && AllFit(t, boards, start);
requires MatchIsNoted(t, a.matches[i], boards, start, start + a.matches[i].games);
terminates \true;
assigns \nothing;
ensures boards: BoardsAreNoted(a, boards, i + 1);
ensures fit: AllFit(t, boards, start + a.matches[i].games);
@/
void lemma_next_match(xo_archive a, xo_torus t, const int32_t *boards, size_t i, int start)
{
    /@ assert sum: GamesIn(a.matches, i + 1) == start + a.matches[i].games; @/
    /@ assert places: \forall integer game; IsGame(a, i + 1, game) ==>
         start <= Place(a, i + 1, game) == start + game - 1 < GamesIn(a.matches, i + 1) &&
         boards[Place(a, i + 1, game)] == BoardAt(a.matches[i], t.cells, start, Place(a, i + 1, game)); @/
    /@ assert games: \forall integer game; IsGame(a, i + 1, game) ==>
         BoardAt(a.matches[i], t.cells, start, start + game - 1) == BoardOf(a, i + 1, game); @/
}

/@
requires n <= XO_MAX_COUNT;
terminates \true;
assigns \nothing;
ensures CountsRise(matches, n);
@/
void lemma_rise(const xo_match *matches, size_t n)
{
    /@ loop invariant 0 <= i <= n;
       loop invariant rising: CountsRise(matches, i);
       loop assigns i;
       loop variant n - i; @/
    for (size_t i = 0; i < n; i++) {
        /@ assert more: GamesIn(matches, i + 1) >= GamesIn(matches, i); @/
    }
}
*/

/*@
terminates \true;
assigns \nothing;
ensures strategy: \result != 0 <==> IsStrategy(player, cells);
*/
static bool is_strategy(xo_strategy player, int cells);

#define LOOP_limits \
  loop invariant range: 0 <= i <= archive.match_count && games <= i * UINT32_MAX; \
  loop invariant sum: games == GamesIn(archive.matches, i); \
  loop invariant matches: \forall integer j; 0 <= j < i ==> IsMatch(archive.matches[j], cells); \
  loop assigns i, games; \
  loop variant archive.match_count - i;

/*@
requires \valid(boards + place) && MatchIsNoted(torus, match, boards, start, place);
requires 0 <= board <= torus.all && board == BoardAt(match, torus.cells, start, place);
terminates \true;
assigns boards[place];
ensures noted: MatchIsNoted(torus, match, boards, start, place + 1);
*/
static void note_board(int32_t *boards, int32_t place, int32_t board)
/*@ ghost (xo_torus torus, xo_match match, int32_t start) */;

#define STEP_noted \
  assert kept: \forall integer p; p < place ==> boards[p] == \at(boards[p], Pre);

/*@
terminates \true;
assigns \nothing;
ensures alike: \result != 0 ==> games_apart % 2 == 0 && aims.x == earlier.x && aims.o == earlier.o;
*/
static bool plays_alike(xo_aims aims, xo_aims earlier, int32_t games_apart);

/*@
requires IsTorus(torus) && IsMatch(match, torus.cells);
requires 0 <= start && start + match.games <= XO_MAX_COUNT;
requires \valid(boards + (start .. start + match.games - 1));
terminates \true;
assigns boards[start .. start + match.games - 1];
ensures noted: MatchIsNoted(torus, match, boards, start, start + match.games);
*/
static int32_t replay_match(xo_torus torus, xo_match match, int32_t *boards, int32_t start);

#define LOOP_play \
  loop invariant range: 0 <= done_earlier <= done <= games && AreAims(aims, torus.cells); \
  loop invariant aims: AimsAfter(match, torus.cells, done, aims.x, aims.o); \
  loop invariant earlier: AimsAfter(match, torus.cells, done_earlier, earlier.x, earlier.o); \
  loop invariant cycle: period != 0 ==> Recurs(match, torus.cells, done, period); \
  loop invariant noted: MatchIsNoted(torus, match, boards, start, start + done); \
  loop assigns done, done_earlier, period, aims, earlier, boards[start .. start + match.games - 1]; \
  loop variant games - done;

#define STEP_played \
  assert played: played.crosses == BoardAt(match, torus.cells, start, start + done) && \
    AimsAfter(match, torus.cells, done + 1, played.aims.x, played.aims.o);

#define LOOP_repeat \
  loop invariant range: 0 <= done <= games; \
  loop invariant again: done < games ==> Recurs(match, torus.cells, done, period); \
  loop invariant noted: MatchIsNoted(torus, match, boards, start, start + done); \
  loop assigns done, boards[start .. start + match.games - 1]; \
  loop variant games - done;

#define STEP_repeat ghost lemma_repeat(torus, match, boards, start, done, period);

/*@
requires \valid_read(archive.matches + (0 .. archive.match_count - 1));
requires \valid(games_before + (0 .. archive.match_count - 1));
requires CountsRise(archive.matches, archive.match_count);
requires GamesIn(archive.matches, archive.match_count) == archive.game_count <= XO_MAX_COUNT;
terminates \true;
assigns games_before[0 .. archive.match_count - 1];
ensures starts: StartsAreNoted(archive, games_before, archive.match_count);
*/
static void note_starts(xo_archive archive, int32_t *games_before);

#define LOOP_starts \
  loop invariant range: 0 <= i <= archive.match_count && start == GamesIn(archive.matches, i); \
  loop invariant starts: StartsAreNoted(archive, games_before, i); \
  loop assigns i, start, games_before[0 .. archive.match_count - 1]; \
  loop variant archive.match_count - i;

#define STEP_replayed \
  ghost \
  /@ assert kept: \forall integer p; 0 <= p < start ==> memory.boards[p] == \at(memory.boards[p], LoopCurrent); @/ \
  lemma_next_match(archive, torus, memory.boards, i, start);

#define STEP_rise ghost lemma_rise(archive.matches, archive.match_count);

#define LOOP_replay \
  loop invariant range: 0 <= i <= archive.match_count && start == GamesIn(archive.matches, i); \
  loop invariant boards: BoardsAreNoted(archive, memory.boards, i); \
  loop invariant fit: AllFit(torus, memory.boards, start); \
  loop assigns i, start, memory.boards[0 .. memory.games - 1], \
    memory.periods[0 .. memory.matches - 1]; \
  loop variant archive.match_count - i;

#define STEP_match \
  assert next: 0 <= start && start + archive.matches[i].games == GamesIn(archive.matches, i + 1) <= archive.game_count;
