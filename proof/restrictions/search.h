/* The search for a forbidden block looks beside each stone t in each of eight ways w, and so misses
 * no cell that makes five. */

/*@
logic integer WayDown(integer w) = w < 2 ? 0 : 1;
logic integer WayAcross(integer w) = w < 2 ? 1 : w < 4 ? 0 : w < 6 ? 1 : -1;

logic integer NextRow(xo_game *g, integer t, integer w) =
  g->moves[t].row + (w < 2 ? 0 : w == 3 || w == 5 || w == 7 ? 1 : -1);
logic integer NextCol(xo_game *g, integer t, integer w) =
  g->moves[t].col + (w == 2 || w == 3 ? 0 : w == 1 || w == 5 || w == 6 ? 1 : -1);

// That stone's owner would make five there, along that way.
predicate Threat(xo_game *g, xo_picture p, integer t, integer w) =
  Playable(g, p, NextRow(g, t, w), NextCol(g, t, w)) &&
  MakesFive(p, t % 2 == 0 ? 'X' : 'O', NextRow(g, t, w), NextCol(g, t, w), WayDown(w), WayAcross(w));

predicate NoLater(xo_cell block, integer r, integer c) =
  block.row != 0 && (block.row < r || (block.row == r && block.col <= c));

predicate FoulAt(xo_picture p, integer r, integer c) =
  IsFoul(Ruling(p, r, c, XO_MAX_SIDE * XO_MAX_SIDE + 1));

predicate Looked(xo_game *g, xo_picture p, integer t, integer w, xo_cell block) =
  Threat(g, p, t, w) ==> t % 2 != 0 &&
    (NoLater(block, NextRow(g, t, w), NextCol(g, t, w)) || !FoulAt(p, NextRow(g, t, w), NextCol(g, t, w)));

predicate Searched(xo_game *g, xo_picture p, integer t, integer w, xo_cell block) =
  \forall integer s, v; 0 <= s && 0 <= v < 8 && (s < t || (s == t && v < w)) ==> Looked(g, p, s, v, block);

predicate Candidate(xo_cell block, xo_renju_move foul, xo_game *g, xo_picture p) =
  (block.row == 0 ==> NoFoul(foul)) &&
  (block.row != 0 ==> WinsAt(g, p, 'O', block.row, block.col) && IsFoulOn(foul, p, block.row, block.col));

// Some way from one of the first n stones leads to (r, c), and shows a five of that stone's there.
predicate Reached(xo_game *g, xo_picture p, integer n, integer stone, integer r, integer c) =
  \exists integer t, w; 0 <= t < n && 0 <= w < 8 && stone == (t % 2 == 0 ? 'X' : 'O') &&
    Threat(g, p, t, w) && r == NextRow(g, t, w) && c == NextCol(g, t, w);

// The questions of the first w ways from stone t.
logic integer WayQuestions(xo_game *g, xo_picture p, integer t, integer w) =
  w <= 0 ? 0 : WayQuestions(g, p, t, w - 1) +
               (t % 2 == 0 ? 0 : Tried(g, p, NextRow(g, t, w - 1), NextCol(g, t, w - 1)));
*/

/*@ ghost
/@
requires Depicts(p, g, n) && 0 <= w < 8 && dr == WayDown(w) && dc == WayAcross(w);
requires way == (w == 1 || w == 3 || w == 5 || w == 7 ? -1 : 1);
terminates \true;
assigns \nothing;
ensures \forall integer stone, r, c; (stone == 'X' || stone == 'O') && Playable(g, p, r, c) &&
  MakesFive(p, stone, r, c, dr, dc) && Seen(p, r, c, dr, dc, way) == stone ==> Reached(g, p, n, stone, r, c);
@/
void lemma_way(const xo_game *g, xo_picture p, int n, int w, int dr, int dc, int way)
{
    /@ assert held: \forall integer r, c; (At(p, r, c) == 'X' ==> Holds(g->moves, n, 0, r, c)) &&
                                          (At(p, r, c) == 'O' ==> Holds(g->moves, n, 1, r, c)); @/
    /@ assert back: \forall integer t, r, c;
         g->moves[t].row == Go(r, dr, way) && g->moves[t].col == Go(c, dc, way) ==>
         r == NextRow(g, t, w) && c == NextCol(g, t, w); @/
    /@ assert owner: \forall integer stone, r, c;
         (stone == 'X' || stone == 'O') && Seen(p, r, c, dr, dc, way) == stone ==>
         \exists integer t; 0 <= t < n && stone == (t % 2 == 0 ? 'X' : 'O') &&
           r == NextRow(g, t, w) && c == NextCol(g, t, w); @/
    /@ assert threat: \forall integer t; Playable(g, p, NextRow(g, t, w), NextCol(g, t, w)) &&
         MakesFive(p, t % 2 == 0 ? 'X' : 'O', NextRow(g, t, w), NextCol(g, t, w), dr, dc) ==>
         Threat(g, p, t, w); @/
}

/@
requires Depicts(p, g, n) && 0 <= d < XO_DIRECTIONS && dr == WayDown(2 * d) && dc == WayAcross(2 * d);
terminates \true;
assigns \nothing;
ensures \forall integer stone, r, c; (stone == 'X' || stone == 'O') && Playable(g, p, r, c) &&
  MakesFive(p, stone, r, c, dr, dc) ==> Reached(g, p, n, stone, r, c);
@/
void lemma_direction(const xo_game *g, xo_picture p, int n, int d, int dr, int dc)
{
    /@ assert beside: \forall integer stone, r, c; MakesFive(p, stone, r, c, dr, dc) ==>
         Seen(p, r, c, dr, dc, -1) == stone || Seen(p, r, c, dr, dc, 1) == stone; @/
    lemma_way(g, p, n, 2 * d, dr, dc, 1);
    lemma_way(g, p, n, 2 * d + 1, dr, dc, -1);
}

/@
requires Depicts(p, g, n);
terminates \true;
assigns \nothing;
ensures \forall integer stone, r, c; (stone == 'X' || stone == 'O') && WinsAt(g, p, stone, r, c) ==>
  Reached(g, p, n, stone, r, c);
@/
void lemma_reached(const xo_game *g, xo_picture p, int n)
{
    lemma_direction(g, p, n, 0, 0, 1);
    lemma_direction(g, p, n, 1, 1, 0);
    lemma_direction(g, p, n, 2, 1, 1);
    lemma_direction(g, p, n, 3, 1, -1);
}

/@
requires Depicts(p, g, n) && Searched(g, p, n, 0, block) && Candidate(block, foul, g, p);
terminates \true;
assigns \nothing;
ensures IsBlockOn(block, foul, g, p);
@/
void lemma_searched(const xo_game *g, xo_picture p, int n, xo_cell block, xo_renju_move foul)
{
    /@ assert looked: \forall integer t, w; 0 <= t < n && 0 <= w < 8 && Threat(g, p, t, w) ==>
         Looked(g, p, t, w, block); @/
    /@ assert x: \forall integer r, c; !Reached(g, p, n, 'X', r, c); @/
    /@ assert o: \forall integer r, c; Reached(g, p, n, 'O', r, c) ==>
         NoLater(block, r, c) || !FoulAt(p, r, c); @/
    lemma_reached(g, p, n);
    /@ assert no_five: !XCanWin(g, p); @/
    /@ assert first: \forall integer r, c; Forbidden(g, p, r, c) ==> NoLater(block, r, c); @/
    /@ assert earliest: NoneEarlier(block, g, p); @/
}

// A new block comes earlier, so it covers all that the old one did.
/@
requires Searched(g, p, t, w, old) && (old.row == 0 || NoLater(block, old.row, old.col));
requires t % 2 != 0 && block.row != 0 && block.row == NextRow(g, t, w) && block.col == NextCol(g, t, w);
terminates \true;
assigns \nothing;
ensures Searched(g, p, t, w + 1, block);
@/
void lemma_earlier(const xo_game *g, xo_picture p, int t, int w, xo_cell old, xo_cell block)
{
    /@ assert kept: \forall integer s, v; Looked(g, p, s, v, old) ==> Looked(g, p, s, v, block); @/
    /@ assert new: Looked(g, p, t, w, block); @/
}

/@
requires w >= 0 && NextRow(g, t, w) == g->moves[t].row + dr && NextCol(g, t, w) == g->moves[t].col + dc;
terminates \true;
assigns \nothing;
ensures x: t % 2 == 0 ==> WayQuestions(g, p, t, w + 1) == WayQuestions(g, p, t, w);
ensures o: t % 2 != 0 ==> WayQuestions(g, p, t, w + 1) ==
  WayQuestions(g, p, t, w) + Tried(g, p, g->moves[t].row + dr, g->moves[t].col + dc);
@/
void lemma_one_way(const xo_game *g, xo_picture p, int t, int w, int dr, int dc)
{
}

/@
requires t >= 0;
terminates \true;
assigns \nothing;
ensures BlockQuestions(g, p, t + 1) == BlockQuestions(g, p, t) + WayQuestions(g, p, t, 8);
@/
void lemma_eight_ways(const xo_game *g, xo_picture p, int t)
{
    /@ assert parity: t % 2 != 0 <==> (t + 1) % 2 == 0; @/
    /@ assert none: WayQuestions(g, p, t, 0) == 0; @/
    lemma_one_way(g, p, t, 0, 0, -1);
    lemma_one_way(g, p, t, 1, 0, 1);
    lemma_one_way(g, p, t, 2, -1, 0);
    lemma_one_way(g, p, t, 3, 1, 0);
    lemma_one_way(g, p, t, 4, -1, -1);
    lemma_one_way(g, p, t, 5, 1, 1);
    lemma_one_way(g, p, t, 6, -1, 1);
    lemma_one_way(g, p, t, 7, 1, -1);
    /@ assert x: t % 2 == 0 ==> WayQuestions(g, p, t, 8) == 0; @/
    /@ assert o: t % 2 != 0 ==>
         WayQuestions(g, p, t, 8) == TriedBeside(g, p, g->moves[t].row, g->moves[t].col); @/
}

/@
requires 0 <= t && 0 <= w <= 8;
terminates \true;
assigns \nothing;
ensures grows: 0 <= WayQuestions(g, p, t, w) <= WayQuestions(g, p, t, 8);
ensures stone: BlockQuestions(g, p, t + 1) == BlockQuestions(g, p, t) + WayQuestions(g, p, t, 8);
@/
void lemma_ways(const xo_game *g, xo_picture p, int t, int w)
{
    lemma_never_negative(XO_FOUL_DEPTH + 1);
    /@ assert tried: \forall integer r, c; Tried(g, p, r, c) >= 0; @/
    /@ loop invariant range: 0 <= v <= 8;
       loop invariant grows: \forall integer u; 0 <= u <= v ==>
         0 <= WayQuestions(g, p, t, u) <= WayQuestions(g, p, t, v);
       loop assigns v;
       loop variant 8 - v; @/
    for (int v = 0; v < 8; v++) {
    }
    lemma_eight_ways(g, p, t);
}

/@
requires 0 <= t < n && 0 <= w <= 8;
terminates \true;
assigns \nothing;
ensures BlockQuestions(g, p, t) + WayQuestions(g, p, t, w) <= BlockQuestions(g, p, n);
@/
void lemma_all_ways(const xo_game *g, xo_picture p, int n, int t, int w)
{
    lemma_ways(g, p, t, w);
    /@ loop invariant range: t < s <= n;
       loop invariant grows: BlockQuestions(g, p, t + 1) <= BlockQuestions(g, p, s);
       loop assigns s;
       loop variant n - s; @/
    for (int s = t + 1; s < n; s++)
        lemma_ways(g, p, s, 0);
}

/@
requires 0 <= w < 8 && step.row == (w / 2 == 0 ? 0 : 1);
requires step.col == (w / 2 == 1 ? 0 : w / 2 == 3 ? -1 : 1);
requires cell.row == Go(g->moves[t].row, step.row, w % 2 != 0 ? 1 : -1);
requires cell.col == Go(g->moves[t].col, step.col, w % 2 != 0 ? 1 : -1);
terminates \true;
assigns \nothing;
ensures step: step.row == WayDown(w) && step.col == WayAcross(w) && Direction(step.row, step.col);
ensures cell: cell.row == NextRow(g, t, w) && cell.col == NextCol(g, t, w);
@/
void lemma_next(const xo_game *g, int t, int w, xo_cell cell, xo_cell step)
{
    /@ assert odd: w % 2 != 0 <==> w == 1 || w == 3 || w == 5 || w == 7; @/
}

/@
requires Agrees(position, p);
terminates \true;
assigns \nothing;
ensures Playable(g, p, cell.row, cell.col) <==> StoneAt(position, cell.row, cell.col) == XO_NO_STONE &&
  (g->gravity == 0 || StoneAt(position, cell.row + 1, cell.col) != XO_NO_STONE);
@/
void lemma_playable(const xo_game *g, xo_position position, xo_picture p, xo_cell cell)
{
}

// The run of such stones stops `back` and `forward` steps away.
/@
requires back < 0 < forward;
requires \forall integer i; back < i < forward && i != 0 ==> StoneAlong(position, cell, step, i) == stone;
requires StoneAlong(position, cell, step, back) != stone;
requires StoneAlong(position, cell, step, forward) != stone;
terminates \true;
assigns \nothing;
ensures before: \forall xo_picture p; Agrees(position, p) ==>
  Beyond(p, stone, cell.row, cell.col, step.row, step.col, -1) == (back > -6 ? -back - 1 : 5);
ensures after: \forall xo_picture p; Agrees(position, p) ==>
  Beyond(p, stone, cell.row, cell.col, step.row, step.col, 1) == (forward < 6 ? forward - 1 : 5);
@/
void lemma_beyond(xo_position position, xo_cell cell, xo_cell step, char stone, int back, int forward)
{
    /@ assert seen: \forall xo_picture p, integer i; Agrees(position, p) ==>
         Seen(p, cell.row, cell.col, step.row, step.col, i) == StoneAlong(position, cell, step, i); @/
    /@ assert run: \forall xo_picture p, integer i; Agrees(position, p) && back < i < forward && i != 0 ==>
         Seen(p, cell.row, cell.col, step.row, step.col, i) == stone; @/
    /@ assert ends: \forall xo_picture p, integer i; Agrees(position, p) && (i == back || i == forward) ==>
         Seen(p, cell.row, cell.col, step.row, step.col, i) != stone; @/
    /@ assert both: \forall xo_picture p, integer i; Agrees(position, p) && back <= i <= forward && i != 0 ==>
         (Seen(p, cell.row, cell.col, step.row, step.col, i) == stone <==> back < i < forward); @/
}

// What the search knows as it comes to a cell.
/@
requires 0 <= t < n && 0 <= w < 8 && Searched(g, p, t, w, block);
requires cell.row == NextRow(g, t, w) && cell.col == NextCol(g, t, w);
requires step.row == WayDown(w) && step.col == WayAcross(w) && stone == (t % 2 == 0 ? 'X' : 'O');
terminates \true;
assigns \nothing;
ensures passed: !Playable(g, p, cell.row, cell.col) ||
  !MakesFive(p, stone, cell.row, cell.col, step.row, step.col) ||
  (stone == 'O' && (NoLater(block, cell.row, cell.col) || !FoulAt(p, cell.row, cell.col))) ==>
  Searched(g, p, t, w + 1, block);
ensures wins: Playable(g, p, cell.row, cell.col) &&
  MakesFive(p, stone, cell.row, cell.col, step.row, step.col) ==> WinsAt(g, p, stone, cell.row, cell.col);
ensures grows: WayQuestions(g, p, t, w) <= WayQuestions(g, p, t, w + 1);
ensures asks: stone == 'O' && WinsAt(g, p, 'O', cell.row, cell.col) ==>
  WayQuestions(g, p, t, w + 1) == WayQuestions(g, p, t, w) + Questions(p, cell.row, cell.col);
ensures all: BlockQuestions(g, p, t) + WayQuestions(g, p, t, w + 1) <= BlockQuestions(g, p, n);
@/
void lemma_cell(const xo_game *g, xo_picture p, int n, int t, int w, xo_cell block, xo_cell cell,
                xo_cell step, char stone)
{
    /@ assert threat: Threat(g, p, t, w) <==> Playable(g, p, cell.row, cell.col) &&
         MakesFive(p, stone, cell.row, cell.col, step.row, step.col); @/
    /@ assert looked: Looked(g, p, t, w, block) ==> Searched(g, p, t, w + 1, block); @/
    lemma_never_negative(XO_FOUL_DEPTH + 1);
    /@ assert tried: Tried(g, p, cell.row, cell.col) >= 0; @/
    lemma_all_ways(g, p, n, t, w + 1);
}
*/
