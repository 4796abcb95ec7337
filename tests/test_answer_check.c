/* Every board to 3x3, with every last move, against the rule as the task states it. */
#include <limits.h>

#include "answer_words.h"
#include "oracle.h"
#include "suite.h"

static int compare(char *board, xo_question q, xo_cell last)
{
    xo_answer answer = {q.rows, q.k, q.t, false, board, last};
    xo_cell moves[9];
    xo_square grid[5 * 5] = {0};
    xo_answer_finding found = xo_check_answer(answer, moves, grid);
    xo_report report;
    xo_word_answer(&answer, &found, &report);
    bool accepted = found.code == XO_ANSWER_HOLDS;
    REQUIRE(accepted == oracle_accepts_position(board, q, last) &&
                report.verdict == (accepted ? XO_VERIFIED : XO_REJECTED),
            "%s, K %d, T %d, (%d,%d): %s", board, q.k, q.t, last.row, last.col, report.message);
    xo_game game = {3,
                    3,
                    q.k,
                    q.t,
                    .result = q.t % 2 ? XO_X_WINS : XO_O_WINS,
                    .board = board,
                    .moves = moves,
                    .move_count = (size_t)q.t};
    REQUIRE(!accepted || !*oracle_judge_game(&game).code, "%s: its moves are no game", board);
    return accepted;
}

START_TEST(agrees_with_the_oracle)
{
    int accepted = 0;
    for (int number = 0; number < 19683; number++) {
        char board[10] = "";
        int stones = 0;
        for (int i = 0, rest = number; i < 9; i++, rest /= 3) {
            board[i] = ".XO"[rest % 3];
            stones += board[i] != '.';
        }
        for (int t = stones > 1 ? stones - 1 : 1; t <= stones + 1 && t <= 9; t++)
            for (int cell = 0; cell < (t == stones ? 25 : 13); cell += t == stones ? 1 : 6)
                accepted +=
                    compare(board, (xo_question){3, 3, _i, t}, (xo_cell){cell / 5, cell % 5});
    }
    ck_assert_int_gt(accepted, 500);
}
END_TEST

START_TEST(impossible_holds_just_when_brute_force_finds_no_game)
{
    for (int n = _i, k = 2; k <= n; k++) {
        unsigned won = oracle_winning_moves(n, n, k);
        for (int t = 1; t <= n * n; t++)
            REQUIRE(xo_check_answer((xo_answer){n, k, t, .impossible = true}, NULL, NULL).code ==
                        (won >> t & 1 ? XO_ANSWER_GAME_EXISTS : XO_ANSWER_HOLDS),
                    "%d %d %d", n, k, t);
    }
}
END_TEST

START_TEST(only_a_question_within_the_range_is_checked)
{
    static const int questions[][4] = {{3, 1, 5, false}, {3, 4, 5, false},  {1001, 3, 1, false},
                                       {3, 3, 0, false}, {3, 3, 10, false}, {1000, 1000, 1, true}};
    for (size_t i = 0; i < XO_COUNT(questions); i++) {
        const int *q = questions[i];
        REQUIRE(
            xo_check_answer((xo_answer){q[0], q[1], q[2], .impossible = true}, NULL, NULL).code ==
                (q[3] ? XO_ANSWER_HOLDS : XO_ANSWER_UNCHECKED),
            "%d %d %d", q[0], q[1], q[2]);
    }
}
END_TEST

START_TEST(a_board_with_any_other_byte_is_not_checked)
{
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        char board[] = "XXXOO....";
        bool unchanged = board[_i] == (char)byte;
        board[_i] = (char)byte;
        xo_cell moves[5];
        xo_square grid[5 * 5] = {0};
        xo_answer_code code =
            xo_check_answer((xo_answer){3, 3, 5, false, board, {1, 3}}, moves, grid).code;
        bool is_mark = byte == 'X' || byte == 'O' || byte == '.';
        xo_answer_code if_changed = is_mark ? XO_ANSWER_WRONG_COUNTS : XO_ANSWER_UNCHECKED;
        REQUIRE(code == (unchanged ? XO_ANSWER_HOLDS : if_changed), "byte %d at %d", byte, _i);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, agrees_with_the_oracle, 2, 4);
    tcase_add_loop_test(tests, impossible_holds_just_when_brute_force_finds_no_game, 2, 4);
    tcase_add_test(tests, only_a_question_within_the_range_is_checked);
    tcase_add_loop_test(tests, a_board_with_any_other_byte_is_not_checked, 0, 9);
}
