/* The contracts and annotations of pseudolosovia_audit.c and pseudolosovia_marks.c. */

/*@ ghost
/@
requires BoardsAreNoted(a, boards, a.match_count) && a.game_count == GamesIn(a.matches, a.match_count);
requires Agree(t, boards, a.verdicts, a.game_count) && t.rows == a.rows && t.cols == a.cols;
terminates \true;
assigns \nothing;
ensures Consistent(a);
@/
void lemma_consistent(xo_archive a, xo_torus t, const int32_t *boards)
{
    /@ assert places: \forall integer match, game; IsGame(a, match, game) ==>
         0 <= Place(a, match, game) < a.game_count &&
         BoardOf(a, match, game) == boards[Place(a, match, game)]; @/
}

/@
requires BoardsAreNoted(a, boards, a.match_count) && IsGame(a, match, game) && place == Place(a, match, game);
terminates \true;
assigns \nothing;
ensures BoardOf(a, match, game) == boards[place] && VerdictOf(a, match, game) == a.verdicts[place];
@/
void lemma_place(xo_archive a, const int32_t *boards, int match, int game, int place)
{
}

/@
requires IsShape(a.rows, a.cols) && IsWitness(a, truth);
terminates \true;
assigns \nothing;
ensures played: Equivalent(a.rows, a.cols, BoardOf(a, truth.match, truth.game), truth.board);
ensures known: !NeverPlayed(a, truth.board);
@/
void lemma_played(xo_archive a, xo_lookup truth)
{
    /@ assert shifts: Equivalent(a.rows, a.cols, BoardOf(a, truth.match, truth.game), truth.board); @/
}

/@
requires IsShape(a.rows, a.cols) && Consistent(a) && IsWitness(a, l);
terminates \true;
assigns \nothing;
ensures played: !NeverPlayed(a, l.board) && Plays(a, l.board, l.verdict);
ensures one: \forall integer verdict; Plays(a, l.board, verdict) ==> verdict == l.verdict;
@/
void lemma_one_verdict(xo_archive a, xo_lookup l)
{
    lemma_played(a, l);
    lemma_meet(a.rows, a.cols, l.board);
    /@ assert cited: IsGame(a, l.match, l.game) && l.verdict == VerdictOf(a, l.match, l.game); @/
    /@ assert agrees: \forall integer match, game; IsGame(a, match, game) &&
         Equivalent(a.rows, a.cols, BoardOf(a, match, game), BoardOf(a, l.match, l.game)) ==>
         VerdictOf(a, match, game) == VerdictOf(a, l.match, l.game); @/
    /@ assert meets: \forall integer other; Equivalent(a.rows, a.cols, other, l.board) ==>
         Equivalent(a.rows, a.cols, other, BoardOf(a, l.match, l.game)); @/
}

/@
requires IsShape(a.rows, a.cols) && LookupFault(a, l, code, truth);
terminates \true;
assigns \nothing;
ensures !RightLookup(a, l);
@/
void lemma_fault_is_wrong(xo_archive a, xo_lookup l, xo_audit_code code, xo_lookup truth)
{
    if (code == XO_AUDIT_MISSED)
        lemma_played(a, truth);
    else
        lemma_one_result(a.rows, a.cols);
}

/@
requires IsShape(a.rows, a.cols) && Contradicts(a, earlier, later);
terminates \true;
assigns \nothing;
ensures !Consistent(a);
@/
void lemma_inconsistent(xo_archive a, xo_lookup earlier, xo_lookup later)
{
    lemma_played(a, earlier);
}

/@
requires i < count && found.lookup == i + 1 && RightLookups(a, lookups, i);
requires LookupFault(a, lookups[i], found.code, found.truth);
terminates \true;
assigns \nothing;
ensures BlamesLookup(a, lookups, count, found);
@/
void lemma_blames(xo_archive a, const xo_lookup *lookups, size_t count, size_t i, xo_audit_finding found)
{
}
*/

/*@
terminates \true;
assigns \nothing;
ensures plain: \result.code == code && \result.lookup == 0;
*/
static xo_audit_finding audit_finding(xo_audit_code code);

/*@
requires \valid_read(games_before + (0 .. archive.match_count - 1)) && archive.match_count <= XO_MAX_COUNT;
requires StartsAreNoted(archive, games_before, archive.match_count);
requires 0 <= place < GamesIn(archive.matches, archive.match_count);
terminates \true;
assigns \nothing;
ensures within: 0 <= \result < archive.match_count &&
  games_before[\result] == GamesIn(archive.matches, \result) <= place < GamesIn(archive.matches, \result + 1);
*/
static int32_t match_at(xo_archive archive, const int32_t *games_before, int32_t place);

#define LOOP_halve \
  loop invariant range: 0 <= match < end <= archive.match_count; \
  loop invariant within: GamesIn(archive.matches, match) <= place < GamesIn(archive.matches, end); \
  loop assigns match, end; \
  loop variant end - match;

/*@
requires IsReplayed(audit.archive, audit.torus, audit.memory) && 0 <= place < audit.archive.game_count;
requires Equivalent(audit.torus.rows, audit.torus.cols, audit.memory.boards[place], board);
terminates \true;
assigns \nothing;
ensures witness: IsWitness(audit.archive, \result) && \result.known != 0 && \result.board == board;
ensures place: Place(audit.archive, \result.match, \result.game) == place &&
  \result.verdict == audit.archive.verdicts[place] &&
  BoardOf(audit.archive, \result.match, \result.game) == audit.memory.boards[place];
*/
static xo_lookup witness_of(xo_audit audit, int32_t place, xo_bits board);

#define STEP_witness \
  ghost \
  /@ assert game: IsGame(audit.archive, match + 1, game + 1) && Place(audit.archive, match + 1, game + 1) == place; @/ \
  lemma_place(audit.archive, audit.memory.boards, match + 1, game + 1, place); \
  /@ assert fits: 0 <= audit.memory.boards[place] <= audit.torus.all; @/ \
  ;

/*@
requires IsReplayed(audit.archive, audit.torus, audit.memory);
requires Agree(audit.torus, audit.memory.boards, audit.archive.verdicts, audit.sorted.games);
requires audit.sorted.stopped == 0 ? audit.sorted.games == audit.archive.game_count :
  StopsAt(audit.archive, audit.torus, audit.memory, audit.sorted.games, audit.sorted.rival);
terminates \true;
assigns \nothing;
ensures judged: JudgesGames(audit.archive, audit.memory, \result);
ensures holds: \result.code == XO_AUDIT_HOLDS ==> audit.sorted.stopped == 0;
ensures complete: \result.code == XO_AUDIT_CONTRADICTION ==> !Consistent(audit.archive);
*/
static xo_audit_finding judge_classes(xo_audit audit);

#define STEP_consistent ghost lemma_consistent(audit.archive, audit.torus, audit.memory.boards);

#define STEP_itself \
  ghost lemma_turn_round(audit.torus.rows, audit.torus.cols, board); \
  /@ assert itself: board == audit.memory.boards[audit.sorted.games] && \
       Equivalent(audit.torus.rows, audit.torus.cols, board, board); @/

#define STEP_contradicts \
  ghost lemma_inconsistent(audit.archive, found.contradiction.earlier, found.contradiction.later);

#define STEP_still_replayed \
  ghost \
  /@ assert starts: StartsAreNoted(archive, memory.games_before, archive.match_count); @/ \
  /@ assert boards: BoardsAreNoted(archive, memory.boards, archive.match_count); @/ \
  /@ assert fit: AllFit(audit.torus, memory.boards, archive.game_count); @/ \
  ;

/*@
terminates \true;
assigns \nothing;
ensures \result.code == code && \result.truth == truth;
*/
static xo_lookup_check lookup_checked(xo_audit_code code, xo_lookup truth);

/*@
requires IsReplayed(audit.archive, audit.torus, audit.memory);
requires claim.known != 0 && IsBoard(audit.archive.rows, audit.archive.cols, claim.board);
terminates \true;
assigns \nothing;
ensures right: \result.code == XO_AUDIT_HOLDS ==> IsWitness(audit.archive, claim);
ensures fault: \result.code != XO_AUDIT_HOLDS ==> LookupFault(audit.archive, claim, \result.code, \result.truth);
*/
static xo_lookup_check check_answer(xo_audit audit, xo_lookup claim);

#define STEP_cited \
  ghost \
  /@ assert game: IsGame(audit.archive, claim.match, claim.game); @/ \
  /@ assert place: 0 <= Place(audit.archive, claim.match, claim.game) < audit.archive.game_count && \
       audit.memory.games_before[claim.match - 1] == GamesIn(audit.archive.matches, claim.match - 1); @/ \
  ;

#define STEP_board \
  assert board: place == Place(audit.archive, claim.match, claim.game) && \
    0 <= audit.memory.boards[place] <= audit.torus.all && \
    audit.memory.boards[place] == BoardOf(audit.archive, claim.match, claim.game);

#define STEP_truth assert truth: IsWitness(audit.archive, truth);

/*@
requires IsAudited(audit.archive, audit.torus, audit.memory, audit.sorted);
terminates \true;
assigns \nothing;
ensures right: \result.code == XO_AUDIT_HOLDS ==> RightLookup(audit.archive, claim);
ensures fault: \result.code != XO_AUDIT_HOLDS ==> LookupFault(audit.archive, claim, \result.code, \result.truth);
*/
static xo_lookup_check check_lookup(xo_audit audit, xo_lookup claim);

#define LOOP_lookups \
  loop invariant range: 0 <= i <= count; \
  loop invariant right: RightLookups(audit.archive, lookups, i); \
  loop assigns i; \
  loop variant count - i;

#define STEP_wrong ghost lemma_fault_is_wrong(audit.archive, lookups[i], check.code, check.truth);

#define STEP_blames ghost lemma_blames(audit.archive, lookups, count, i, found);

#define STEP_same_lookups \
  ghost \
  /@ assert matches: \forall integer i; 0 <= i < claim.lookup_count ==> \
       \let l = claim.lookups + i; l->match == \at(l->match, Pre); @/ \
  /@ assert games: \forall integer i; 0 <= i < claim.lookup_count ==> \
       \let l = claim.lookups + i; l->game == \at(l->game, Pre); @/ \
  ;

#define STEP_one_verdict \
  ghost if (truth.known) lemma_one_verdict(audit.archive, truth);
