/* When the test for renju's fouls may give up: only if the rule asks too many questions. A question
 * is what an extension would be, if it were played. */
#ifndef SPEC_FOUL_BUDGET_H
#define SPEC_FOUL_BUDGET_H

#include "spec/forbidden_block.h"

/*@
logic integer Budget(integer moves) = 100000 + 10 * moves;

// 1 if the direction has an extension.
logic integer Extensible(xo_picture p, integer r, integer c, integer dr, integer dc) =
  Extension(p, r, c, dr, dc, -1) || Extension(p, r, c, dr, dc, 1) ? 1 : 0;

// The stone at (r, c) makes no five, overline or double four, but may make two threes.
logic boolean InDoubt(xo_picture p, integer r, integer c) =
  Run(p, r, c, 0, 1) < 5 && Run(p, r, c, 1, 0) < 5 &&
  Run(p, r, c, 1, 1) < 5 && Run(p, r, c, 1, -1) < 5 &&
  Fours(p, r, c, 0, 1) + Fours(p, r, c, 1, 0) + Fours(p, r, c, 1, 1) + Fours(p, r, c, 1, -1) < 2 &&
  Extensible(p, r, c, 0, 1) + Extensible(p, r, c, 1, 0) +
  Extensible(p, r, c, 1, 1) + Extensible(p, r, c, 1, -1) >= 2;

// The questions of one direction, given those that the cells at its two ends would raise in turn.
logic integer Raised(xo_picture p, integer r, integer c, integer dr, integer dc,
                     integer back, integer forward) =
  (Extension(p, r, c, dr, dc, -1) ? 1 + back : 0) +
  (Extension(p, r, c, dr, dc, 1) ? 1 + forward : 0);

// The questions that Black's move raises. To nest them n deep uses up the budget of any game.
logic integer Asked(xo_picture before, integer r, integer c, integer n) =
  n <= 0 ? Budget(XO_MAX_T) :
  \let p = With(before, r, c);
  !InDoubt(p, r, c) ? 0 :
  Raised(p, r, c, 0, 1, Asked(p, EndRow(p, r, c, 0, 1, -1), EndCol(p, r, c, 0, 1, -1), n - 1),
                        Asked(p, EndRow(p, r, c, 0, 1, 1), EndCol(p, r, c, 0, 1, 1), n - 1)) +
  Raised(p, r, c, 1, 0, Asked(p, EndRow(p, r, c, 1, 0, -1), EndCol(p, r, c, 1, 0, -1), n - 1),
                        Asked(p, EndRow(p, r, c, 1, 0, 1), EndCol(p, r, c, 1, 0, 1), n - 1)) +
  Raised(p, r, c, 1, 1, Asked(p, EndRow(p, r, c, 1, 1, -1), EndCol(p, r, c, 1, 1, -1), n - 1),
                        Asked(p, EndRow(p, r, c, 1, 1, 1), EndCol(p, r, c, 1, 1, 1), n - 1)) +
  Raised(p, r, c, 1, -1, Asked(p, EndRow(p, r, c, 1, -1, -1), EndCol(p, r, c, 1, -1, -1), n - 1),
                         Asked(p, EndRow(p, r, c, 1, -1, 1), EndCol(p, r, c, 1, -1, 1), n - 1));

// They may nest 200 deep.
logic integer Questions(xo_picture p, integer r, integer c) = Asked(p, r, c, 201);

// X's moves among the first n raise more than `count` questions in all.
predicate AsksMore(xo_game *g, integer n, integer count) =
  n <= 0 ? count < 0 :
  n % 2 == 0 ? AsksMore(g, n - 1, count) :
  \exists xo_picture p; Depicts(p, g, n - 1) &&
    AsksMore(g, n - 1, count - Questions(p, g->moves[n - 1].row, g->moves[n - 1].col));

// In the search for a forbidden block, X tries each cell beside a stone of O's where O would win.
logic integer Tried(xo_game *g, xo_picture p, integer r, integer c) =
  WinsAt(g, p, 'O', r, c) ? Questions(p, r, c) : 0;

logic integer TriedBeside(xo_game *g, xo_picture p, integer r, integer c) =
  Tried(g, p, r - 1, c - 1) + Tried(g, p, r - 1, c) + Tried(g, p, r - 1, c + 1) +
  Tried(g, p, r, c - 1) + Tried(g, p, r, c + 1) +
  Tried(g, p, r + 1, c - 1) + Tried(g, p, r + 1, c) + Tried(g, p, r + 1, c + 1);

logic integer BlockQuestions(xo_game *g, xo_picture p, integer n) =
  n <= 0 ? 0 : BlockQuestions(g, p, n - 1) +
               (n % 2 == 0 ? TriedBeside(g, p, g->moves[n - 1].row, g->moves[n - 1].col) : 0);

// A game of n moves is past its budget by move `move`, or else with the search after its last.
predicate PastBudget(xo_game *g, integer n, integer move) =
  g->rule == XO_RENJU && 1 <= move <= n &&
  (AsksMore(g, move, Budget(n)) ||
   (move == n && n % 2 == 0 &&
    \exists xo_picture p; Depicts(p, g, n) && AsksMore(g, n, Budget(n) - BlockQuestions(g, p, n))));
*/

#endif
