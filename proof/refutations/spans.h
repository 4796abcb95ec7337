/* The pigeonhole principle along a line. A line that goes across (dr is 0) is measured by its
 * columns, and any other by its rows. */

/*@
logic integer Place(xo_cell *moves, integer t, integer dr) = dr == 0 ? moves[t].col : moves[t].row;

predicate Reaches(xo_cell *moves, integer n, integer p, integer dr, integer x) =
  \exists integer t; 0 <= t < n && t % 2 == p && Place(moves, t, dr) == x;

predicate Spans(xo_cell *moves, integer n, integer p, integer dr, integer from, integer length) =
  \forall integer x; from <= x < from + length ==> Reaches(moves, n, p, dr, x);

// How many of the player's stones are in those places.
logic integer InSpan(xo_cell *moves, integer n, integer p, integer dr, integer from,
                     integer length) =
  n <= 0 ? 0 : InSpan(moves, n - 1, p, dr, from, length) +
    ((n - 1) % 2 == p && from <= Place(moves, n - 1, dr) < from + length ? 1 : 0);

// X's stones are all in places 1 to k, and no two in the same.
predicate Abreast(xo_cell *moves, integer n, integer dr, integer k) =
  (\forall integer t; 0 <= t < n && t % 2 == 0 ==> 1 <= Place(moves, t, dr) <= k) &&
  (\forall integer s, t; 0 <= s < t < n && s % 2 == 0 && t % 2 == 0 ==>
     Place(moves, s, dr) != Place(moves, t, dr));
*/

/*@ ghost
/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves, integer p, dr, from;
  0 <= 2 * InSpan(moves, n, p, dr, from, length) <= n + 1;
@/
void lemma_turns(int n, int length)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant turns: \forall xo_cell *moves, integer p, dr, from;
         0 <= 2 * InSpan(moves, t, p, dr, from, length) <= t + (p == 0 ? 1 : 0);
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
    }
}

/@
requires n >= 0 && i >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves, integer p, dr, from; Reaches(moves, n, p, dr, from + i) ==>
  InSpan(moves, n, p, dr, from, i + 1) > InSpan(moves, n, p, dr, from, i);
@/
void lemma_place_reached(int n, int i)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant no_fewer: \forall xo_cell *moves, integer p, dr, from;
         InSpan(moves, t, p, dr, from, i + 1) >= InSpan(moves, t, p, dr, from, i);
       loop invariant more: \forall xo_cell *moves, integer p, dr, from;
         Reaches(moves, t, p, dr, from + i) ==>
         InSpan(moves, t, p, dr, from, i + 1) > InSpan(moves, t, p, dr, from, i);
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
    }
}

// It takes k turns to reach k places.
/@
requires n >= 0 && k >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves, integer p, dr, from; Spans(moves, n, p, dr, from, k) ==>
  2 * k <= n + 1;
@/
void lemma_span_takes_turns(int n, int k)
{
    lemma_turns(n, 0);
    /@ loop invariant 0 <= i <= k;
       loop invariant stones: \forall xo_cell *moves, integer p, dr, from;
         Spans(moves, n, p, dr, from, k) ==> InSpan(moves, n, p, dr, from, i) >= i;
       loop assigns i;
       loop variant k - i; @/
    for (int i = 0; i < k; i++)
        lemma_place_reached(n, i);
    lemma_turns(n, k);
}

/@
requires n >= 0 && i >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Abreast(moves, n, dr, k) ==>
  InSpan(moves, n, 0, dr, 1, i + 1) <= InSpan(moves, n, 0, dr, 1, i) + 1;
ensures \forall xo_cell *moves; !Reaches(moves, n, 0, dr, i + 1) ==>
  InSpan(moves, n, 0, dr, 1, i + 1) == InSpan(moves, n, 0, dr, 1, i);
@/
void lemma_place_holds_one(int n, int dr, int k, int i)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant one: \forall xo_cell *moves; Abreast(moves, n, dr, k) ==>
         InSpan(moves, t, 0, dr, 1, i + 1) <= InSpan(moves, t, 0, dr, 1, i) + 1;
       loop invariant none: \forall xo_cell *moves; !Reaches(moves, t, 0, dr, i + 1) ==>
         InSpan(moves, t, 0, dr, 1, i + 1) == InSpan(moves, t, 0, dr, 1, i);
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
    }
}

/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; InSpan(moves, n, 0, dr, 1, 0) == 0;
ensures \forall xo_cell *moves; Abreast(moves, n, dr, k) ==> 2 * InSpan(moves, n, 0, dr, 1, k) >= n;
@/
void lemma_span_ends(int n, int dr, int k)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant none: \forall xo_cell *moves; InSpan(moves, t, 0, dr, 1, 0) == 0;
       loop invariant all: \forall xo_cell *moves; Abreast(moves, n, dr, k) ==>
         2 * InSpan(moves, t, 0, dr, 1, k) >= t;
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
    }
}

// K stones in k places, no two in the same, leave none out.
/@
requires k >= 1 && n == 2 * k - 1;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Abreast(moves, n, dr, k) ==> Spans(moves, n, 0, dr, 1, k);
@/
void lemma_span_filled(int n, int dr, int k)
{
    lemma_span_ends(n, dr, k);
    /@ loop invariant 0 <= i <= k;
       loop invariant most: \forall xo_cell *moves; Abreast(moves, n, dr, k) ==>
         InSpan(moves, n, 0, dr, 1, i) <= i;
       loop invariant full: \forall xo_cell *moves; Abreast(moves, n, dr, k) &&
         InSpan(moves, n, 0, dr, 1, i) == i ==> Spans(moves, n, 0, dr, 1, i);
       loop assigns i;
       loop variant k - i; @/
    for (int i = 0; i < k; i++)
        lemma_place_holds_one(n, dr, k, i);
}
*/
