/* The contracts of answer_check.c's static functions. */

/*@
terminates \true;
assigns \nothing;
ensures \result.code == code;
*/
static xo_answer_finding finding_of(xo_answer_code code);

/*@
requires Readable(answer);
terminates \true;
assigns \nothing;
ensures count: \result == Count(answer.board, mark, Cells(answer));
ensures 0 <= \result <= Cells(answer) <= XO_MAX_SIDE * XO_MAX_SIDE;
*/
static int count_marks(xo_answer answer, char mark);

// clang-format off
#define LOOP_count_marks \
    loop invariant 0 <= count <= i <= Cells(answer) <= XO_MAX_SIDE * XO_MAX_SIDE; \
    loop invariant so_far: count == Count(answer.board, mark, i); \
    loop assigns i, count; \
    loop variant Cells(answer) - i;
// clang-format on

/*@
requires \valid(moves + turn);
terminates \true;
assigns moves[turn];
ensures set: moves[turn].row == cell.row && moves[turn].col == cell.col;
ensures kept: \forall xo_answer a, integer p, next, at; !Turn(p, next, turn) ==>
  \old(Placed(a, moves, p, next, at)) ==> Placed(a, moves, p, next, at);
*/
static void set_move(xo_cell *moves, int turn, xo_cell cell);

/*@
requires Readable(answer) && RightStones(answer) && \valid(moves + (0 .. answer.t - 1));
requires \separated(answer.board + (0 .. Cells(answer) - 1), moves + (0 .. answer.t - 1));
terminates \true;
assigns moves[0 .. answer.t - 1];
ensures orders: \forall xo_rules rules; PlayedUnder(answer, rules) ==> Orders(answer, rules, moves);
*/
static void order_moves(xo_answer answer, xo_cell *moves);

/*@
requires InRange(answer) && Lent(answer, moves, grid);
requires stones: RightStones(answer);
terminates \true;
assigns moves[0 .. answer.t - 1], grid[0 .. Squares(answer.n, answer.n) - 1];
ensures sound: \result.code == XO_ANSWER_HOLDS ==> ComesFrom(answer, moves);
ensures described: DescribesBoard(answer, \result);
ensures complete: WonByLast(answer) ==> \result.code == XO_ANSWER_HOLDS;
*/
static xo_answer_finding replay_board(xo_answer answer, xo_cell *moves, xo_square *grid);

/*@
requires InRange(answer) && Lent(answer, moves, grid);
terminates \true;
assigns moves[0 .. answer.t - 1], grid[0 .. Squares(answer.n, answer.n) - 1];
ensures sound: \result.code == XO_ANSWER_HOLDS ==> ComesFrom(answer, moves);
ensures described: DescribesBoard(answer, \result);
ensures complete: RightStones(answer) && WonByLast(answer) ==> \result.code == XO_ANSWER_HOLDS;
*/
static xo_answer_finding check_position(xo_answer answer, xo_cell *moves, xo_square *grid);

#define STEP_other_bytes ghost lemma_clean(answer.board, cells_of(answer));
#define STEP_last_inside ghost offset_of(answer, answer.last);
