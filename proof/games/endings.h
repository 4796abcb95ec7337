/* How the replay stopped and the first breach together say whether the game was played out, and how
 * it ended. */

/*@
predicate Stopped(xo_game *g, xo_rules rules, xo_stop stop) =
  \let n = stop.played; \let count = g->move_count; \let line = stop.ending == XO_ENDS_WIN ||
                                                                stop.ending == XO_ENDS_EARLY_LINE;
  \valid_read(g) && Under(g, rules) && count <= XO_MAX_T && \valid_read(g->moves + (0 .. count - 1)) &&
  XO_ENDS_OFF_BOARD <= stop.ending <= XO_ENDS_WIN &&
  0 <= n <= count && Legal(rules, g->moves, n) && NoLineBefore(rules, g->moves, n) &&
  (HasLine(rules, g->moves, n) <==> line) && (line ==> n >= 1) &&
  (n == count <==> stop.ending == XO_ENDS_WIN || stop.ending == XO_ENDS_NO_LINE) &&
  (n < count && !line ==> !Legal(rules, g->moves, count));

predicate Completes(xo_game *g, xo_stop stop, integer kind, integer move) =
  g->move_count == g->t && stop.played == g->t &&
  (kind == XO_BREACH_NONE || (kind == XO_BREACH_FOUL && move == g->t));

logic integer ResultOf(xo_game *g, xo_stop stop, integer kind) =
  kind == XO_BREACH_FOUL ? XO_O_WINS :
  kind != XO_BREACH_NONE ? XO_UNFINISHED :
  stop.ending == XO_ENDS_WIN || stop.ending == XO_ENDS_EARLY_LINE ?
    (stop.played % 2 == 1 ? XO_X_WINS : XO_O_WINS) :
  stop.played == g->rows * g->cols ? XO_DRAW : XO_UNFINISHED;

predicate IsWin(integer result) = result == XO_X_WINS || result == XO_O_WINS;

predicate Settles(xo_game *g, xo_rules rules, integer result) =
  EndsIn(g, rules, result) && (EndsIn(g, rules, g->result) <==> g->result == result) &&
  (Over(g, rules, g->t) <==> IsWin(result));

predicate Matches(xo_game *g, xo_rules rules, integer result) =
  g->is_record != 0 ? g->result == XO_UNFINISHED || !IsWin(result) || g->result == result
                    : g->result == result && Leaves(rules, g->moves, g->t, g->board);
*/

/*@ ghost
/@
requires Stopped(g, rules, stop);
terminates \true;
assigns \nothing;
ensures Replayed(g, stop.played);
@/
void lemma_replayed(const xo_game *g, xo_rules rules, xo_stop stop)
{
    lemma_quiet(g, rules, stop.played);
    /@ assert \forall integer t; 0 <= t < stop.played ==> !Repeats(g->moves, t) &&
         Within(g->rows, g->cols, g->moves[t].row, g->moves[t].col); @/
    /@ assert \forall integer t; 0 <= t < stop.played ==> Fresh(g, t); @/
}

/@
requires Stopped(g, rules, stop) && FirstBreach(g, stop.played, kind, move);
requires Completes(g, stop, kind, move);
terminates \true;
assigns \nothing;
ensures played: Played(g, rules);
ensures settles: Settles(g, rules, ResultOf(g, stop, kind));
@/
void lemma_complete(const xo_game *g, xo_rules rules, xo_stop stop, xo_breach_kind kind, int move)
{
    int t = g->t;
    /@ assert before: t >= 1 ==> !HasLine(rules, g->moves, t - 1); @/
    /@ assert none: kind == XO_BREACH_NONE ==> AllAllowed(g, t); @/
    /@ assert last: t >= 1 && kind == XO_BREACH_NONE ==> Allowed(g, t - 1); @/
    /@ assert foul: kind != XO_BREACH_NONE ==> move == t && Breaks(g, move - 1, kind); @/
    lemma_quiet(g, rules, t);
    /@ assert allowed: \forall integer i; 0 <= i < t - 1 ==> Allowed(g, i); @/
    /@ assert rests: \forall integer i; 0 <= i < t && Floats(g, i) ==> !Allowed(g, i) && i == t - 1; @/
    /@ assert fair: \forall integer i; i < t - 1 && Fouls(g, i) ==> !Allowed(g, i) && i < 0; @/
    if (kind == XO_BREACH_NONE)
        lemma_winner(g, rules, t);
    else
        lemma_lines(g, rules, g->moves, t);
    /@ assert x: XHasWon(g, rules, t) <==> ResultOf(g, stop, kind) == XO_X_WINS; @/
    /@ assert o: OHasWon(g, rules, t) <==> ResultOf(g, stop, kind) == XO_O_WINS; @/
}

/@
requires Stopped(g, rules, stop) && FirstBreach(g, stop.played, kind, move);
requires !Completes(g, stop, kind, move) && kind != XO_BREACH_UNDECIDED;
terminates \true;
assigns \nothing;
ensures !Played(g, rules);
@/
void lemma_cut_short(const xo_game *g, xo_rules rules, xo_stop stop, xo_breach_kind kind, int move)
{
    if (kind == XO_BREACH_NONE) {
        /@ assert stop.played >= 1 ==>
             !HasLine(rules, g->moves, stop.played - 1) && Allowed(g, stop.played - 1); @/
        lemma_winner(g, rules, stop.played);
        /@ assert HasLine(rules, g->moves, stop.played) ==> Over(g, rules, stop.played); @/
    } else {
        /@ assert Floats(g, move - 1) || (kind == XO_BREACH_FOUL && Over(g, rules, move)); @/
    }
}

/@
requires Stopped(g, rules, stop) && FirstBreach(g, stop.played, kind, move);
terminates \true;
assigns \nothing;
ensures only: TrueGame(g) ==> TrueUnder(g, rules);
ensures settles: Completes(g, stop, kind, move) ==> Settles(g, rules, ResultOf(g, stop, kind));
ensures truth: kind != XO_BREACH_UNDECIDED ==>
  (TrueUnder(g, rules) <==> Completes(g, stop, kind, move) && Matches(g, rules, ResultOf(g, stop, kind)));
@/
void lemma_truth(const xo_game *g, xo_rules rules, xo_stop stop, xo_breach_kind kind, int move)
{
    /@ assert unique: \forall xo_rules other; Under(g, other) && TrueUnder(g, other) ==> TrueUnder(g, rules); @/
    if (g->move_count == (size_t)g->t && stop.played == g->t &&
        (kind == XO_BREACH_NONE || (kind == XO_BREACH_FOUL && move == g->t)))
        lemma_complete(g, rules, stop, kind, move);
    else if (kind != XO_BREACH_UNDECIDED)
        lemma_cut_short(g, rules, stop, kind, move);
}
*/
