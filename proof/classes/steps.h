/* The contracts and annotations of pseudolosovia_classes.c. */

/*@
predicate KeepsGames{A, B}(int32_t *boards, int8_t *verdicts, integer games) =
  \forall integer p; 0 <= p < games ==>
    \at(boards[p], A) == \at(boards[p], B) && \at(verdicts[p], A) == \at(verdicts[p], B);

predicate KeepsLeasts{A, B}(xo_board_class *classes, integer n) =
  \forall integer j; 0 <= j < n ==> \at(classes[j].least, A) == \at(classes[j].least, B);

lemma agree_kept{A, B}: \forall xo_torus t, int32_t *boards, int8_t *verdicts, integer games;
  KeepsGames{A, B}(boards, verdicts, games) && Agree{A}(t, boards, verdicts, games) ==>
  Agree{B}(t, boards, verdicts, games);

lemma class_kept{A, B}: \forall xo_torus t, xo_board_class *classes, integer n, board;
  KeepsLeasts{A, B}(classes, n) && HasClass{A}(t, classes, n, board) ==> HasClass{B}(t, classes, n, board);
*/

/*@ ghost
/@
requires Agree(t, boards, verdicts, games);
requires \forall integer p; 0 <= p < games &&
  Equivalent(t.rows, t.cols, boards[p], boards[games]) ==> verdicts[p] == verdicts[games];
requires \valid_read(boards + games);
terminates \true;
assigns \nothing;
ensures Agree(t, boards, verdicts, games + 1);
@/
void lemma_one_more(xo_torus t, const int32_t *boards, const int8_t *verdicts, int games)
{
    lemma_turn_round(t.rows, t.cols, boards[games]);
    /@ assert from: \forall integer q; 0 <= q < games &&
         Equivalent(t.rows, t.cols, boards[games], boards[q]) ==> verdicts[q] == verdicts[games]; @/
    /@ assert cases: \forall integer p, q; (0 <= p < games || p == games) && (0 <= q < games || q == games) &&
         Equivalent(t.rows, t.cols, boards[p], boards[q]) ==> verdicts[p] == verdicts[q]; @/
}

/@
requires IsTable(t, m, buckets, n, games) && HasClass(t, m.classes, n, m.boards[games]);
terminates \true;
assigns \nothing;
ensures IsTable(t, m, buckets, n, games + 1);
@/
void lemma_has_class(xo_torus t, xo_audit_memory m, int buckets, int n, int games)
{
}

/@
requires Agree(t, boards, verdicts, games) && 0 <= first < games && verdicts[first] == verdicts[games];
requires Equivalent(t.rows, t.cols, boards[first], boards[games]);
requires \valid_read(boards + games);
terminates \true;
assigns \nothing;
ensures Agree(t, boards, verdicts, games + 1);
@/
void lemma_agrees(xo_torus t, const int32_t *boards, const int8_t *verdicts, int games, int first)
{
    lemma_meet(t.rows, t.cols, boards[games]);
    lemma_one_more(t, boards, verdicts, games);
}
*/

/*@
requires least >= 0 && (bucket_count == XO_FEW_BUCKETS || bucket_count == XO_MANY_BUCKETS);
terminates \true;
assigns \nothing;
ensures bucket: \result == Bucket(bucket_count, least) && 0 <= \result < bucket_count;
*/
static int32_t bucket_of(int32_t bucket_count, int32_t least);

/*@
requires least >= 0 && TableIsReadable(memory) && IsChained(memory, sorted.bucket_count, sorted.class_count);
terminates \true;
assigns \nothing;
ensures range: 0 <= \result <= sorted.class_count;
ensures found: \result > 0 ==> memory.classes[\result - 1].least == least;
ensures absent: \result == 0 ==>
  \forall integer j; 0 <= j < sorted.class_count ==> memory.classes[j].least != least;
*/
static int32_t link_to(xo_audit_memory memory, xo_classes sorted, int32_t least);

#define LOOP_chain \
  loop invariant range: 0 <= link <= sorted.class_count; \
  loop invariant bucket: link > 0 ==> \
    Bucket(sorted.bucket_count, memory.classes[link - 1].least) == Bucket(sorted.bucket_count, least); \
  loop invariant passed: \forall integer j; link <= j < sorted.class_count ==> memory.classes[j].least != least; \
  loop assigns link; \
  loop variant link;

/*@
requires TableIsReadable(memory);
requires IsTable(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games);
requires least >= 0 && IsLeast(torus.rows, torus.cols, board, least);
terminates \true;
assigns \nothing;
ensures finds: Finds(torus, memory.boards, sorted.games, board, \result);
ensures has: \result != XO_NO_GAME ==> HasClass(torus, memory.classes, sorted.class_count, board);
*/
static int32_t first_with(xo_audit_memory memory, xo_classes sorted, int32_t least)
/*@ ghost (xo_torus torus, xo_bits board) */;

#define STEP_least \
  ghost lemma_least(torus.rows, torus.cols, board, least); \
  /@ assert none: link == 0 ==> \forall integer other; \
       HasClass(torus, memory.classes, sorted.class_count, other) ==> \
       !Equivalent(torus.rows, torus.cols, other, board); @/ \
  /@ assert found: link != 0 ==> 0 <= memory.classes[link - 1].first < sorted.games && \
       IsLeast(torus.rows, torus.cols, memory.boards[memory.classes[link - 1].first], least); @/

/*@
requires least >= 0 && IsChained(memory, sorted.bucket_count, sorted.class_count);
requires sorted.class_count < XO_MAX_COUNT && \valid(memory.buckets + (0 .. XO_MANY_BUCKETS - 1));
requires sorted.class_count < memory.class_room && \valid(memory.classes + sorted.class_count);
requires \separated(memory.classes + (0 .. memory.class_room - 1), memory.buckets + (0 .. XO_MANY_BUCKETS - 1));
terminates \true;
assigns memory.classes[sorted.class_count], memory.buckets[0 .. XO_MANY_BUCKETS - 1];
ensures chained: IsChained(memory, sorted.bucket_count, sorted.class_count + 1);
ensures new: memory.classes[sorted.class_count].least == least &&
  memory.classes[sorted.class_count].first == sorted.games;
*/
static void add_class(xo_audit_memory memory, xo_classes sorted, int32_t least);

#define STEP_linked \
  ghost \
  /@ assert classes: \forall integer j; 0 <= j < sorted.class_count ==> \
       memory.classes[j].least == \at(memory.classes[j].least, Pre) && \
       memory.classes[j].next == \at(memory.classes[j].next, Pre); @/ \
  /@ assert buckets: \forall integer b; 0 <= b < sorted.bucket_count && b != bucket ==> \
       memory.buckets[b] == \at(memory.buckets[b], Pre); @/ \
  /@ assert new: \let b = bucket; memory.classes[sorted.class_count].least == least && \
       memory.classes[sorted.class_count].next == \at(memory.buckets[b], Pre); @/ \
  /@ assert kept: \forall integer link, b, n; n <= sorted.class_count && \
       LeadsToLast{Pre}(memory.classes, sorted.bucket_count, link, b, n) ==> \
       LeadsToLast(memory.classes, sorted.bucket_count, link, b, n); @/ \
  /@ assert others: \forall integer b; 0 <= b < sorted.bucket_count && b != bucket ==> \
       LeadsToLast(memory.classes, sorted.bucket_count, memory.buckets[b], b, sorted.class_count); @/ \
  /@ assert links: LinksLead(memory.classes, sorted.bucket_count, sorted.class_count); @/ \
  /@ assert next: LeadsToLast(memory.classes, sorted.bucket_count, \
       memory.classes[sorted.class_count].next, bucket, sorted.class_count); @/ \
  lemma_linked(memory, sorted.bucket_count, sorted.class_count, bucket);

/*@ ghost
/@
requires \forall integer b; 0 <= b < buckets && b != bucket ==> LeadsToLast(m.classes, buckets, m.buckets[b], b, n);
requires LeadsToLast(m.classes, buckets, m.buckets[bucket], bucket, n);
terminates \true;
assigns \nothing;
ensures HeadsLead(m, buckets, n);
@/
void lemma_heads(xo_audit_memory m, int buckets, int n, int bucket)
{
}

/@
requires 0 <= n < XO_MAX_COUNT && bucket == Bucket(buckets, m.classes[n].least) && m.buckets[bucket] == n + 1;
requires \forall integer b; 0 <= b < buckets && b != bucket ==> LeadsToLast(m.classes, buckets, m.buckets[b], b, n);
requires LinksLead(m.classes, buckets, n) && LeadsToLast(m.classes, buckets, m.classes[n].next, bucket, n);
terminates \true;
assigns \nothing;
ensures heads: HeadsLead(m, buckets, n + 1);
ensures links: LinksLead(m.classes, buckets, n + 1);
@/
void lemma_linked(xo_audit_memory m, int buckets, int n, int bucket)
{
    /@ assert own: LeadsToLast(m.classes, buckets, n + 1, bucket, n + 1); @/
    /@ assert others: \forall integer b; 0 <= b < buckets && b != bucket ==>
         LeadsToLast(m.classes, buckets, m.buckets[b], b, n + 1); @/
    lemma_heads(m, buckets, n + 1, bucket);
}

/@
requires ClassesHaveGames(t, m, n, games) && GamesHaveClasses(t, m, n, games) && 0 <= n && 0 <= games;
requires m.classes[n].first == games && IsLeast(t.rows, t.cols, m.boards[games], m.classes[n].least);
terminates \true;
assigns \nothing;
ensures games: ClassesHaveGames(t, m, n + 1, games + 1);
ensures classes: GamesHaveClasses(t, m, n + 1, games + 1);
@/
void lemma_new_class(xo_torus t, xo_audit_memory m, int n, int games)
{
    /@ assert own: HasClass(t, m.classes, n + 1, m.boards[games]); @/
    /@ assert others: \forall integer board; HasClass(t, m.classes, n, board) ==> HasClass(t, m.classes, n + 1, board); @/
}
*/

/*@
requires ArraysAreLent(archive, memory) && memory.buckets != \null;
requires sorted.games < archive.game_count <= memory.games && archive.game_count <= XO_MAX_COUNT;
requires sorted.stopped == 0 && sorted.rival == XO_NO_GAME;
requires IsTable(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games);
requires Agree(torus, memory.boards, archive.verdicts, sorted.games);
requires least >= 0 && IsLeast(torus.rows, torus.cols, memory.boards[sorted.games], least);
requires Finds(torus, memory.boards, sorted.games, memory.boards[sorted.games], XO_NO_GAME);
terminates \true;
assigns memory.classes[0 .. memory.class_room - 1], memory.buckets[0 .. XO_MANY_BUCKETS - 1];
ensures table: IsTable(torus, memory, \result.bucket_count, \result.class_count, \result.games);
ensures agree: Agree(torus, memory.boards, archive.verdicts, \result.games);
ensures stop: \result.rival == XO_NO_GAME && (\result.stopped != 0 ==> memory.class_room < archive.game_count);
ensures next: \result.games == sorted.games + (\result.stopped != 0 ? 0 : 1);
*/
static xo_classes with_new_class(xo_audit_memory memory, xo_classes sorted, int32_t least)
/*@ ghost (xo_archive archive, xo_torus torus) */;

#define STEP_one_more ghost lemma_one_more(torus, memory.boards, archive.verdicts, sorted.games);

#define STEP_added \
  ghost \
  /@ assert boards: \forall integer p; 0 <= p <= sorted.games ==> memory.boards[p] == \at(memory.boards[p], Pre); @/ \
  /@ assert classes: \forall integer j; 0 <= j < sorted.class_count ==> \
       memory.classes[j].least == \at(memory.classes[j].least, Pre) && \
       memory.classes[j].first == \at(memory.classes[j].first, Pre); @/ \
  /@ assert same_games: KeepsGames{Pre, Here}(memory.boards, archive.verdicts, sorted.games + 1); @/ \
  /@ assert same_leasts: KeepsLeasts{Pre, Here}(memory.classes, sorted.class_count); @/ \
  /@ assert agree: Agree(torus, memory.boards, archive.verdicts, sorted.games + 1); @/ \
  /@ assert games: ClassesHaveGames(torus, memory, sorted.class_count, sorted.games); @/ \
  /@ assert has: GamesHaveClasses(torus, memory, sorted.class_count, sorted.games); @/ \
  lemma_new_class(torus, memory, sorted.class_count, sorted.games);

/*@
requires IsWorkable(archive, torus, memory) && AllFit(torus, memory.boards, archive.game_count);
requires IsTable(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games);
requires Agree(torus, memory.boards, archive.verdicts, sorted.games);
requires sorted.games < archive.game_count && sorted.stopped == 0 && sorted.rival == XO_NO_GAME;
terminates \true;
assigns memory.classes[0 .. memory.class_room - 1], memory.buckets[0 .. XO_MANY_BUCKETS - 1];
ensures table: IsTable(torus, memory, \result.bucket_count, \result.class_count, \result.games);
ensures agree: Agree(torus, memory.boards, archive.verdicts, \result.games);
ensures stop: \result.stopped == 0 ? \result.rival == XO_NO_GAME :
  StopsAt(archive, torus, memory, \result.games, \result.rival);
ensures fit: AllFit(torus, memory.boards, archive.game_count);
ensures next: \result.games == sorted.games + (\result.stopped != 0 ? 0 : 1);
*/
static xo_classes classify(xo_archive archive, xo_torus torus, xo_audit_memory memory,
                           xo_classes sorted);

#define STEP_agrees \
  ghost lemma_agrees(torus, memory.boards, archive.verdicts, sorted.games, first); \
  lemma_has_class(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games);

/*@
requires IsWorkable(archive, torus, memory) && AllFit(torus, memory.boards, archive.game_count);
requires IsTable(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games);
requires Agree(torus, memory.boards, archive.verdicts, sorted.games);
requires sorted.games <= end <= archive.game_count && sorted.stopped == 0 && sorted.rival == XO_NO_GAME;
terminates \true;
assigns memory.classes[0 .. memory.class_room - 1], memory.buckets[0 .. XO_MANY_BUCKETS - 1];
ensures table: IsTable(torus, memory, \result.bucket_count, \result.class_count, \result.games);
ensures agree: Agree(torus, memory.boards, archive.verdicts, \result.games);
ensures stop: \result.stopped == 0 ? \result.rival == XO_NO_GAME :
  StopsAt(archive, torus, memory, \result.games, \result.rival);
ensures fit: AllFit(torus, memory.boards, archive.game_count);
ensures done: \result.stopped == 0 ==> \result.games == end;
*/
static xo_classes classify_match(xo_archive archive, xo_torus torus, xo_audit_memory memory,
                                 xo_classes sorted, int32_t end, int32_t period);

#define LOOP_games \
  loop invariant range: 0 <= sorted.games <= end && sorted.stopped == 0 && sorted.rival == XO_NO_GAME; \
  loop invariant table: IsTable(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games); \
  loop invariant agree: Agree(torus, memory.boards, archive.verdicts, sorted.games); \
  loop invariant fit: AllFit(torus, memory.boards, archive.game_count); \
  loop assigns sorted, memory.classes[0 .. memory.class_room - 1], memory.buckets[0 .. XO_MANY_BUCKETS - 1]; \
  loop variant end - sorted.games;

/*@ ghost
/@
requires IsTable(t, m, buckets, n, games) && Agree(t, m.boards, verdicts, games);
requires 0 <= back < games && m.boards[back] == m.boards[games] && verdicts[back] == verdicts[games];
terminates \true;
assigns \nothing;
ensures IsTable(t, m, buckets, n, games + 1);
ensures Agree(t, m.boards, verdicts, games + 1);
@/
void lemma_same_again(xo_torus t, xo_audit_memory m, const int8_t *verdicts, int buckets, int n,
                      int games, int back)
{
}
*/

/*@
requires boards == memory.boards && 0 <= game <= end;
requires \valid_read(boards + (0 .. end - 1)) && \valid_read(verdicts + (0 .. end - 1));
requires IsTable(torus, memory, sorted.bucket_count, sorted.class_count, game);
requires Agree(torus, boards, verdicts, game);
terminates \true;
assigns \nothing;
ensures range: game <= \result <= end;
ensures table: IsTable(torus, memory, sorted.bucket_count, sorted.class_count, \result);
ensures agree: Agree(torus, boards, verdicts, \result);
*/
static int32_t past_repeats(const int32_t *boards, const int8_t *verdicts, int32_t game,
                            int32_t end, int32_t period)
/*@ ghost (xo_torus torus, xo_audit_memory memory, xo_classes sorted) */;

#define LOOP_repeats \
  loop invariant range: \at(game, Pre) <= game <= end; \
  loop invariant table: IsTable(torus, memory, sorted.bucket_count, sorted.class_count, game); \
  loop invariant agree: Agree(torus, boards, verdicts, game); \
  loop assigns game; \
  loop variant end - game;

#define STEP_same_again \
  ghost lemma_same_again(torus, memory, verdicts, sorted.bucket_count, sorted.class_count, game, game - period);

#define LOOP_buckets \
  loop invariant range: 0 <= i <= sorted.bucket_count; \
  loop invariant empty: \forall integer b; 0 <= b < i ==> memory.buckets[b] == 0; \
  loop assigns i, memory.buckets[0 .. XO_MANY_BUCKETS - 1]; \
  loop variant sorted.bucket_count - i;

#define LOOP_matches \
  loop invariant range: 0 <= i <= archive.match_count; \
  loop invariant count: sorted.stopped == 0 ==> sorted.games == GamesIn(archive.matches, i); \
  loop invariant table: IsTable(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games); \
  loop invariant agree: Agree(torus, memory.boards, archive.verdicts, sorted.games); \
  loop invariant stop: sorted.stopped == 0 ? sorted.rival == XO_NO_GAME : \
    StopsAt(archive, torus, memory, sorted.games, sorted.rival); \
  loop invariant fit: AllFit(torus, memory.boards, archive.game_count); \
  loop assigns i, sorted, memory.classes[0 .. memory.class_room - 1], memory.buckets[0 .. XO_MANY_BUCKETS - 1]; \
  loop variant archive.match_count - i;

#define STEP_match \
  assert next: sorted.games + archive.matches[i].games == GamesIn(archive.matches, i + 1) <= archive.game_count;
