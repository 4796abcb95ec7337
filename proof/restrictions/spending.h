/* What the moves take of the budget is no more than the questions that they raise. */

/*@
predicate AsksAtLeast(xo_game *g, integer n, integer spent) =
  \forall integer count; count < spent ==> AsksMore(g, n, count);

// As Pays, for move t + 1 of a game.
predicate MovePays(xo_game *g, integer t, integer kind, integer before, integer after) =
  (g->rule != XO_RENJU || t % 2 != 0 ==> kind != XO_MOVE_UNDECIDED && after == before) &&
  (g->rule == XO_RENJU && t % 2 == 0 ==> \exists xo_picture p; Depicts(p, g, t) &&
     Pays(kind, before, after, Questions(p, g->moves[t].row, g->moves[t].col)));

predicate SearchExceeds(xo_game *g, integer n, integer left) =
  \exists xo_picture p; Depicts(p, g, n) && BlockQuestions(g, p, n) > left;

// What a breach says of the test for a foul: only whether it gave up.
logic integer Decision(integer kind) = kind == XO_BREACH_UNDECIDED ? XO_MOVE_UNDECIDED : XO_MOVE_PLAIN;
*/

/*@ ghost
/@
requires t >= 0 && 0 <= before <= whole <= Budget(XO_MAX_T);
requires g->rule == XO_RENJU ==> AsksAtLeast(g, t, whole - before);
requires kind != XO_BREACH_FLOATING ==> MovePays(g, t, Decision(kind), before, after);
terminates \true;
assigns \nothing;
ensures less: kind == XO_BREACH_NONE ==> after <= before;
ensures spent: kind == XO_BREACH_NONE && g->rule == XO_RENJU ==> AsksAtLeast(g, t + 1, whole - after);
ensures past: kind == XO_BREACH_UNDECIDED ==> AsksMore(g, t + 1, whole);
@/
void lemma_spent(const xo_game *g, int t, xo_breach_kind kind, int64_t whole, int64_t before,
                 int64_t after)
{
    /@ assert parity: t % 2 == 0 <==> (t + 1) % 2 != 0; @/
    /@ assert white: t % 2 != 0 ==> \forall integer count;
         AsksMore(g, t, count) ==> AsksMore(g, t + 1, count); @/
    /@ assert black: t % 2 == 0 ==> \forall xo_picture p, integer count; Depicts(p, g, t) &&
         AsksMore(g, t, count - Questions(p, g->moves[t].row, g->moves[t].col)) ==>
         AsksMore(g, t + 1, count); @/
    /@ assert enough: t % 2 == 0 && g->rule == XO_RENJU ==> \forall xo_picture p, integer count;
         Depicts(p, g, t) && count < whole - before + Questions(p, g->moves[t].row, g->moves[t].col) ==>
         AsksMore(g, t + 1, count); @/
}

// The two ways to give up: on a move, or in the search after the last.
/@
requires FirstBreach(g, n, kind, move);
requires kind == XO_BREACH_UNDECIDED ==> AsksMore(g, move, Budget(n));
requires kind == XO_BREACH_NONE && g->rule == XO_RENJU ==> AsksAtLeast(g, n, Budget(n) - left);
terminates \true;
assigns \nothing;
ensures on_a_move: kind == XO_BREACH_UNDECIDED ==> PastBudget(g, n, move);
ensures last: kind == XO_BREACH_NONE && g->rule == XO_RENJU && n >= 1 ==>
  FirstBreach(g, n, XO_BREACH_UNDECIDED, n);
ensures in_the_search: kind == XO_BREACH_NONE && g->rule == XO_RENJU && n >= 1 && n % 2 == 0 &&
  SearchExceeds(g, n, left) ==> PastBudget(g, n, n);
@/
void lemma_given_up(const xo_game *g, int n, xo_breach_kind kind, int move, int64_t left)
{
    /@ assert fewer: AllAllowed(g, n) ==> AllAllowed(g, n - 1); @/
    /@ assert breaks: g->rule == XO_RENJU ==> Breaks(g, n - 1, XO_BREACH_UNDECIDED); @/
}
*/
