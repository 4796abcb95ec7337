/* What order_moves has done when it comes to offset `at`, and `next` is player p's next turn. */

/*@
predicate Counted(xo_answer a, integer p, integer next, integer at) =
  p <= next == p + 2 * CountBut(a.board, Mark(p), LastAt(a), at);

predicate Turn(integer p, integer next, integer s) = 0 <= s < next && s % 2 == p;

predicate Passed(xo_answer a, integer p, integer at, integer row, integer col) =
  Stone(a, a.t - 1, p, row, col) && Offset(a.n, row, col) < at;

predicate OnlyStones(xo_answer a, xo_cell *moves, integer p, integer next, integer at) =
  \forall integer s; Turn(p, next, s) ==> Passed(a, p, at, moves[s].row, moves[s].col);

predicate AllStones(xo_answer a, xo_cell *moves, integer p, integer next, integer at) =
  \forall integer row, col; Passed(a, p, at, row, col) ==> Holds(moves, next, p, row, col);

predicate EachOnce(xo_cell *moves, integer p, integer next) =
  \forall integer s, u; Turn(p, next, s) && Turn(p, next, u) && s < u ==>
    moves[s].row != moves[u].row || moves[s].col != moves[u].col;

predicate Placed(xo_answer a, xo_cell *moves, integer p, integer next, integer at) =
  OnlyStones(a, moves, p, next, at) && AllStones(a, moves, p, next, at) && EachOnce(moves, p, next);

// The first of p's turns that is not before the last move.
logic integer End(xo_answer a, integer p) = (a.t - 1) % 2 == p ? a.t - 1 : a.t;

// With the last move left out, p's stones fill p's turns before it.
predicate Fills(xo_answer a, integer p) =
  p + 2 * CountBut(a.board, Mark(p), LastAt(a), Cells(a)) == End(a, p);
*/

/*@ ghost
/@
requires InRange(a);
terminates \true;
assigns \nothing;
ensures \result == Cells(a);
@/
int cells_of(xo_answer a)
{
    return a.n * a.n;
}

/@
requires InRange(a) && Within(a.n, a.n, cell.row, cell.col);
terminates \true;
assigns \nothing;
ensures \result == Offset(a.n, cell.row, cell.col) && 0 <= \result < Cells(a);
@/
int offset_of(xo_answer a, xo_cell cell)
{
    return (cell.row - 1) * a.n + (cell.col - 1);
}

/@
requires InRange(a) && RightStones(a);
terminates \true;
assigns \nothing;
ensures Fills(a, 0) && Fills(a, 1);
ensures none_passed: \forall integer p, row, col; !Passed(a, p, Offset(a.n, 1, 1), row, col);
@/
void lemma_turns(xo_answer a)
{
    int last = offset_of(a, a.last);
    /@ assert within: \forall integer row, col; Inside(a, row, col) ==> Within(a.n, a.n, row, col); @/
    /@ assert even: a.t % 2 == 0 ==> (a.t - 1) % 2 == 1 && 2 * (a.t / 2) == 2 * ((a.t + 1) / 2) ==
a.t; @/
    /@ assert odd: a.t % 2 != 0 ==>
         (a.t - 1) % 2 == 0 && 2 * (a.t / 2) + 1 == 2 * ((a.t + 1) / 2) - 1 == a.t; @/
    lemma_skip(a.board, 'X', last, cells_of(a));
    lemma_skip(a.board, 'O', last, cells_of(a));
    /@ assert x: CountBut(a.board, 'X', last, Cells(a)) == a.t / 2; @/
    /@ assert o: CountBut(a.board, 'O', last, Cells(a)) == (a.t + 1) / 2 - 1; @/
}

// What one more cell adds, and that there is a turn left for it.
/@
requires InRange(a) && RightLast(a) && Within(a.n, a.n, cell.row, cell.col);
requires 0 <= p < XO_PLAYERS && Fills(a, p);
requires Counted(a, p, next, Offset(a.n, cell.row, cell.col));
terminates \true;
assigns \nothing;
ensures counted: \let after = Offset(a.n, cell.row, cell.col + 1);
  Stone(a, a.t - 1, p, cell.row, cell.col) ? Counted(a, p, next + 2, after) && next + 2 <= a.t
                                           : Counted(a, p, next, after);
ensures inside: 0 <= Offset(a.n, cell.row, cell.col) < Cells(a);
ensures parity: 0 <= next && next % 2 == p;
@/
void lemma_visit(xo_answer a, xo_cell cell, int p, int next)
{
    int at = offset_of(a, cell);
    /@ assert step: Offset(a.n, cell.row, cell.col + 1) == at + 1; @/
    /@ assert stone: Stone(a, a.t - 1, p, cell.row, cell.col) <==>
         a.board[at] == Mark(p) && at != LastAt(a); @/
    lemma_next_byte(a.board, p == 0 ? 'X' : 'O', offset_of(a, a.last), at, cells_of(a));
}

// If the cell holds a stone of p's, it now fills p's next turn.
/@
requires Within(a.n, a.n, cell.row, cell.col) && 0 <= next && next % 2 == p;
requires placed: Placed(a, moves, p, next, Offset(a.n, cell.row, cell.col));
requires moved: Stone(a, a.t - 1, p, cell.row, cell.col)
  ? after == next + 2 && moves[next].row == cell.row && moves[next].col == cell.col : after == next;
terminates \true;
assigns \nothing;
ensures Placed(a, moves, p, after, Offset(a.n, cell.row, cell.col + 1));
@/
void lemma_leave(xo_answer a, xo_cell *moves, xo_cell cell, int p, int next, int after)
{
    /@ assert passed: \forall integer row, col;
         Passed(a, p, Offset(a.n, cell.row, cell.col + 1), row, col) <==>
         Passed(a, p, Offset(a.n, cell.row, cell.col), row, col) ||
         (row == cell.row && col == cell.col && Stone(a, a.t - 1, p, row, col)); @/
    /@ assert turns: \forall integer s;
         Turn(p, after, s) <==> Turn(p, next, s) || (s == next && after != next); @/
    /@ assert only: OnlyStones(a, moves, p, after, Offset(a.n, cell.row, cell.col + 1)); @/
    /@ assert all: AllStones(a, moves, p, after, Offset(a.n, cell.row, cell.col + 1)); @/
    /@ assert once: EachOnce(moves, p, after); @/
}

/@
requires InRange(a) && Clean(a.board, Cells(a)) && RightLast(a);
requires x: Placed(a, moves, 0, End(a, 0), Cells(a));
requires o: Placed(a, moves, 1, End(a, 1), Cells(a));
requires IsLast(a, moves[a.t - 1].row, moves[a.t - 1].col);
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules; PlayedUnder(a, rules) ==> Orders(a, rules, moves);
@/
void lemma_all_placed(xo_answer a, xo_cell *moves)
{
    /@ assert turn: \forall integer s; 0 <= s < a.t - 1 ==>
         Turn(0, End(a, 0), s) || Turn(1, End(a, 1), s); @/
    /@ assert early: \forall integer s; 0 <= s < a.t - 1 ==>
         Stone(a, a.t - 1, s % 2, moves[s].row, moves[s].col); @/
    /@ assert only: \forall integer s; 0 <= s < a.t ==>
         Stone(a, a.t, s % 2, moves[s].row, moves[s].col); @/
    /@ assert once: \forall integer s; 0 <= s < a.t ==> !Repeats(moves, s); @/
    /@ assert passed: \forall integer p, row, col; Stone(a, a.t, p, row, col) ==>
         IsLast(a, row, col) || Passed(a, p, Cells(a), row, col); @/
    /@ assert all: \forall integer p, row, col;
         Stone(a, a.t, p, row, col) ==> Holds(moves, a.t, p, row, col); @/
    /@ assert held: \forall integer p, row, col;
         Holds(moves, a.t, p, row, col) ==> Stone(a, a.t, p, row, col); @/
    /@ assert marks: \forall integer row, col; Within(a.n, a.n, row, col) ==>
         Marks(a.board[Offset(a.n, row, col)], moves, a.t, row, col); @/
}
*/

// clang-format off
#define LOOP_order_up_to(at) \
    loop invariant counted_x: Counted(answer, 0, next[0], at); \
    loop invariant counted_o: Counted(answer, 1, next[1], at); \
    loop invariant placed_x: Placed(answer, moves, 0, next[0], at); \
    loop invariant placed_o: Placed(answer, moves, 1, next[1], at);

#define STEP_count_turns ghost lemma_turns(answer);

#define LOOP_order_rows \
    loop invariant row: 1 <= cell.row <= answer.n + 1; \
    LOOP_order_up_to(Offset(answer.n, cell.row, 1)) \
    loop assigns cell, next[0 .. 1], moves[0 .. answer.t - 1]; \
    loop variant answer.n - cell.row;

#define LOOP_order_row \
    loop invariant col: 1 <= cell.col <= answer.n + 1; \
    LOOP_order_up_to(Offset(answer.n, cell.row, cell.col)) \
    loop assigns cell.col, next[0 .. 1], moves[0 .. answer.t - 1]; \
    loop variant answer.n - cell.col;

#define STEP_visit_cell \
    ghost int next_x = next[0], next_o = next[1]; \
    lemma_visit(answer, cell, 0, next_x); \
    lemma_visit(answer, cell, 1, next_o);

#define STEP_others_kept \
    ghost /@ assert unused: !Turn(0, next_x, stone == 'O' ? next_o : next_x) && \
                            !Turn(1, next_o, stone == 'O' ? next_o : next_x); @/ \
    /@ assert kept_x: Placed(answer, moves, 0, next_x, Offset(answer.n, cell.row, cell.col)); @/ \
    /@ assert kept_o: Placed(answer, moves, 1, next_o, Offset(answer.n, cell.row, cell.col)); @/;

#define STEP_leave_cell \
    ghost lemma_leave(answer, moves, cell, 0, next_x, next[0]); \
    lemma_leave(answer, moves, cell, 1, next_o, next[1]);

#define STEP_turns_filled \
    ghost /@ assert end: Offset(answer.n, answer.n + 1, 1) == Cells(answer); @/ \
    /@ assert filled: next[0] == End(answer, 0) && next[1] == End(answer, 1); @/ \
    /@ assert free: !Turn(0, next[0], answer.t - 1) && !Turn(1, next[1], answer.t - 1); @/;

#define STEP_all_placed ghost lemma_all_placed(answer, moves);
// clang-format on
