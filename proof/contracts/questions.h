/* The count of the rule's questions, and what it allows the test for a foul to take of a budget. */
#ifndef CONTRACTS_QUESTIONS_H
#define CONTRACTS_QUESTIONS_H

#include "contracts/position.h"
#include "spec/foul_budget.h"

/*@
logic integer RaisedIn(xo_picture p, integer r, integer c, integer dr, integer dc, integer n) =
  Raised(p, r, c, dr, dc, Asked(p, EndRow(p, r, c, dr, dc, -1), EndCol(p, r, c, dr, dc, -1), n),
                          Asked(p, EndRow(p, r, c, dr, dc, 1), EndCol(p, r, c, dr, dc, 1), n));

// Asked, once the stone is down.
logic integer AskedAfter(xo_picture p, integer r, integer c, integer n) =
  !InDoubt(p, r, c) ? 0 : RaisedIn(p, r, c, 0, 1, n) + RaisedIn(p, r, c, 1, 0, n) +
                          RaisedIn(p, r, c, 1, 1, n) + RaisedIn(p, r, c, 1, -1, n);

predicate NeverNegative(integer n) = \forall xo_picture p, integer r, c; Asked(p, r, c, n) >= 0;

// The test gives up only if the cost is more than the budget has, or than any budget could have.
predicate Pays(integer kind, integer before, integer after, integer cost) =
  (kind == XO_MOVE_UNDECIDED ==> cost > before || cost > Budget(XO_MAX_T)) &&
  (kind != XO_MOVE_UNDECIDED ==> before - cost <= after <= before);
*/

/*@ ghost
/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures unfolded: \forall xo_picture p, integer r, c;
  Asked(p, r, c, n + 1) == AskedAfter(With(p, r, c), r, c, n);
@/
void lemma_asked(int n)
{
}

/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures NeverNegative(n);
@/
void lemma_never_negative(int n)
{
    /@ loop invariant range: 0 <= i <= n;
       loop invariant so_far: NeverNegative(i);
       loop assigns i;
       loop variant n - i; @/
    for (int i = 0; i < n; i++) {
        /@ assert raised: \forall xo_picture p, integer r, c, dr, dc;
             RaisedIn(p, r, c, dr, dc, i) >= 0; @/
        /@ assert after: \forall xo_picture p, integer r, c; AskedAfter(p, r, c, i) >= 0; @/
        lemma_asked(i);
    }
}
*/

#endif
