/* How the replay stopped and the first breach together say how far the game was played, and how it
 * ended. */

/*@
predicate StopsAtLine(xo_stop stop) = stop.ending == XO_ENDS_WIN || stop.ending == XO_ENDS_EARLY_LINE;

predicate Stopped(xo_game *g, xo_rules rules, xo_stop stop) =
  \let n = stop.played; \let count = g->move_count;
  \valid_read(g) && Under(g, rules) && count <= XO_MAX_T && \valid_read(g->moves + (0 .. count - 1)) &&
  XO_ENDS_OFF_BOARD <= stop.ending <= XO_ENDS_WIN &&
  0 <= n <= count && Legal(rules, g->moves, n) && NoLineBefore(rules, g->moves, n) &&
  (HasLine(rules, g->moves, n) <==> StopsAtLine(stop)) && (StopsAtLine(stop) ==> n >= 1) &&
  (n == count <==> stop.ending == XO_ENDS_WIN || stop.ending == XO_ENDS_NO_LINE) &&
  (stop.ending == XO_ENDS_OFF_BOARD ==> !OnBoard(rules, g->moves[n].row, g->moves[n].col)) &&
  (stop.ending == XO_ENDS_OCCUPIED ==> Repeats(g->moves, n));

predicate Blamable(xo_stop stop, xo_breach breach) =
  XO_BREACH_UNDECIDED <= breach.kind <= XO_BREACH_FOUL &&
  (breach.kind != XO_BREACH_NONE ==> 1 <= breach.move <= stop.played);

logic integer PlayedOf(xo_stop stop, xo_breach breach) =
  breach.kind == XO_BREACH_NONE ? stop.played :
  breach.kind == XO_BREACH_FOUL ? breach.move : breach.move - 1;

logic integer ResultOf(xo_game *g, xo_stop stop, xo_breach breach) =
  breach.kind == XO_BREACH_FOUL ? XO_O_WINS :
  breach.kind == XO_BREACH_NONE && (stop.ending == XO_ENDS_WIN || stop.ending == XO_ENDS_EARLY_LINE) ?
    (stop.played % 2 == 1 ? XO_X_WINS : XO_O_WINS) :
  PlayedOf(stop, breach) == g->rows * g->cols ? XO_DRAW : XO_UNFINISHED;

// What the specification has to say of a move after the first n.
predicate StopRefuses(xo_game *g, xo_rules rules, xo_stop stop) =
  \let n = stop.played;
  (stop.ending == XO_ENDS_OFF_BOARD ==> Refusal(g, rules, n, XO_GAME_OFF_BOARD, n + 1)) &&
  (stop.ending == XO_ENDS_OCCUPIED ==> Refusal(g, rules, n, XO_GAME_OCCUPIED, n + 1)) &&
  (stop.ending == XO_ENDS_EARLY_LINE ==> Refusal(g, rules, n, XO_GAME_EARLY_LINE, n));

predicate BreachRefuses(xo_game *g, xo_rules rules, xo_stop stop, xo_breach breach) =
  \let move = breach.move;
  (breach.kind == XO_BREACH_NONE ==> StopRefuses(g, rules, stop)) &&
  (breach.kind == XO_BREACH_UNDECIDED ==> MayGiveUp(g, move)) &&
  (breach.kind == XO_BREACH_FLOATING ==> Refusal(g, rules, move - 1, XO_GAME_FLOATING, move)) &&
  (breach.kind == XO_BREACH_FOUL ==> Refusal(g, rules, move, XO_GAME_EARLY_FOUL, move));

// The rest of what the search for breaches gives.
predicate Details(xo_game *g, xo_stop stop, xo_breach breach) =
  \let runs_out = breach.kind == XO_BREACH_NONE && stop.ending == XO_ENDS_NO_LINE;
  (breach.kind == XO_BREACH_FOUL ==> IsFoulOf(breach.foul, g, breach.move - 1) && breach.block.row == 0) &&
  (runs_out ==> IsBlockOf(breach.block, breach.foul, g, stop.played)) &&
  (breach.kind != XO_BREACH_FOUL && !runs_out ==> NoBlock(breach.block, breach.foul)) &&
  (breach.kind == XO_BREACH_UNDECIDED ==> PastBudget(g, stop.played, breach.move));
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

// The last of the n moves may be a foul.
/@
requires Stopped(g, rules, stop) && 0 <= n <= stop.played;
requires AllAllowed(g, n - 1) && (n >= 1 ==> !Floats(g, n - 1));
terminates \true;
assigns \nothing;
ensures PlayedTo(g, rules, n);
@/
void lemma_played(const xo_game *g, xo_rules rules, xo_stop stop, int n)
{
    lemma_quiet(g, rules, stop.played);
    /@ assert rests: \forall integer t; 0 <= t < n && Floats(g, t) ==> !Allowed(g, t) && t == n - 1; @/
    /@ assert fair: \forall integer t; t < n - 1 && Fouls(g, t) ==> !Allowed(g, t) && t < 0; @/
    /@ assert on: \forall integer t; 0 <= t < n ==> !Over(g, rules, t); @/
}

/@
requires Stopped(g, rules, stop) && FirstBreach(g, stop.played, breach.kind, breach.move);
requires n == PlayedOf(stop, breach);
terminates \true;
assigns \nothing;
ensures blamable: Blamable(stop, breach);
ensures played: PlayedTo(g, rules, n);
ensures foul: Fouls(g, n - 1) <==> breach.kind == XO_BREACH_FOUL;
ensures x: XHasWon(g, rules, n) <==> ResultOf(g, stop, breach) == XO_X_WINS;
ensures o: OHasWon(g, rules, n) <==> ResultOf(g, stop, breach) == XO_O_WINS;
@/
void lemma_position(const xo_game *g, xo_rules rules, xo_stop stop, xo_breach breach, int n)
{
    /@ assert range: 0 <= n <= stop.played; @/
    /@ assert before: n >= 1 ==> !HasLine(rules, g->moves, n - 1); @/
    if (breach.kind == XO_BREACH_FOUL) {
        /@ assert foul: AllAllowed(g, n - 1) && Breaks(g, n - 1, XO_BREACH_FOUL); @/
        lemma_lines(g, rules, g->moves, n);
    } else {
        /@ assert fair: AllAllowed(g, n); @/
        /@ assert last: n >= 1 ==> Allowed(g, n - 1); @/
        /@ assert line: HasLine(rules, g->moves, n) <==> breach.kind == XO_BREACH_NONE && StopsAtLine(stop); @/
        lemma_winner(g, rules, n);
    }
    lemma_played(g, rules, stop, n);
}

/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall integer code, move; Refusal(g, rules, n, code, move) ==> !PlayedTo(g, rules, n + 1);
@/
void lemma_refused(const xo_game *g, xo_rules rules, int n)
{
    /@ assert PlayedTo(g, rules, n + 1) ==> !Floats(g, n) && !Over(g, rules, n) &&
         !Repeats(g->moves, n) && OnBoard(rules, g->moves[n].row, g->moves[n].col); @/
}

/@
requires Stopped(g, rules, stop) && Details(g, stop, breach);
terminates \true;
assigns \nothing;
ensures breach.kind == XO_BREACH_UNDECIDED ==> MayGiveUp(g, breach.move);
@/
void lemma_gives_up(const xo_game *g, xo_rules rules, xo_stop stop, xo_breach breach)
{
    /@ assert Under(g, rules) && (stop.played < g->move_count ==>
         !Legal(rules, g->moves, stop.played + 1) || HasLine(rules, g->moves, stop.played)); @/
}

/@
requires Details(g, stop, breach) && Blamable(stop, breach) && n == PlayedOf(stop, breach);
requires Fouls(g, n - 1) <==> breach.kind == XO_BREACH_FOUL;
requires n == g->move_count && !Over(g, rules, n) <==>
  breach.kind == XO_BREACH_NONE && stop.ending == XO_ENDS_NO_LINE;
terminates \true;
assigns \nothing;
ensures FoulOrBlock(g, rules, n, breach.foul, breach.block);
@/
void lemma_details(const xo_game *g, xo_rules rules, xo_stop stop, xo_breach breach, int n)
{
}

/@
requires Stopped(g, rules, stop) && FirstBreach(g, stop.played, breach.kind, breach.move);
requires Details(g, stop, breach);
terminates \true;
assigns \nothing;
ensures blamable: Blamable(stop, breach);
ensures played: PlayedTo(g, rules, PlayedOf(stop, breach));
ensures no_further: !PlayedTo(g, rules, PlayedOf(stop, breach) + 1) || MayGiveUp(g, PlayedOf(stop, breach) + 1);
ensures outcome: Outcome(g, rules, PlayedOf(stop, breach), ResultOf(g, stop, breach));
ensures foul: Fouls(g, PlayedOf(stop, breach) - 1) <==> breach.kind == XO_BREACH_FOUL;
ensures refuses: BreachRefuses(g, rules, stop, breach);
ensures details: FoulOrBlock(g, rules, PlayedOf(stop, breach), breach.foul, breach.block);
@/
void lemma_ending(const xo_game *g, xo_rules rules, xo_stop stop, xo_breach breach)
{
    int n = breach.kind == XO_BREACH_NONE ? stop.played :
            breach.kind == XO_BREACH_FOUL ? breach.move : breach.move - 1;
    lemma_position(g, rules, stop, breach, n);
    lemma_refused(g, rules, n);
    /@ assert over: Over(g, rules, n) <==>
         breach.kind == XO_BREACH_FOUL || (breach.kind == XO_BREACH_NONE && StopsAtLine(stop)); @/
    /@ assert floats: breach.kind == XO_BREACH_FLOATING ==> Floats(g, n) && Legal(rules, g->moves, n + 1); @/
    /@ assert stop: breach.kind == XO_BREACH_NONE ==> StopRefuses(g, rules, stop); @/
    /@ assert floating: breach.kind == XO_BREACH_FLOATING ==> Refusal(g, rules, n, XO_GAME_FLOATING, n + 1); @/
    /@ assert foul: breach.kind == XO_BREACH_FOUL ==> Refusal(g, rules, n, XO_GAME_EARLY_FOUL, n); @/
    lemma_gives_up(g, rules, stop, breach);
    lemma_details(g, rules, stop, breach, n);
}

/@
requires Under(g, rules) && PlayedTo(g, rules, n) && Outcome(g, rules, n, result);
requires Verdict(g, rules, n, result, code, move, cell, stone);
terminates \true;
assigns \nothing;
ensures sound: code == XO_GAME_HOLDS ==> TrueGame(g) && HasResult(g, result);
ensures complete: TrueGame(g) ==>
  code == XO_GAME_HOLDS || (code == XO_GAME_PAST_BUDGET && g->rule == XO_RENJU && MayGiveUp(g, move));
@/
void lemma_truth(const xo_game *g, xo_rules rules, int n, xo_result result, xo_game_code code,
                 int move, xo_cell cell, char stone)
{
    /@ assert unique: \forall xo_rules other; Under(g, other) && TrueUnder(g, other) ==> TrueUnder(g, rules); @/
    lemma_refused(g, rules, n);
    /@ assert longer: n < g->t && PlayedTo(g, rules, g->t) ==> PlayedTo(g, rules, n + 1); @/
    /@ assert whole: code == XO_GAME_HOLDS ==> n == g->t == g->move_count; @/
    /@ assert stated: Outcome(g, rules, n, g->result) <==> g->result == result; @/
    /@ assert won: Over(g, rules, n) <==> IsWin(result); @/
    /@ assert board: FirstMismatch(g, rules, cell, stone) ==> !Leaves(rules, g->moves, g->t, g->board); @/
    /@ assert truth: code != XO_GAME_PAST_BUDGET ==> (code == XO_GAME_HOLDS <==> TrueUnder(g, rules)); @/
}
*/
