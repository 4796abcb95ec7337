/* Every board to 3x3, with every last move, against the rule as the task states it. */
#include "oracle.h"
#include "position.h"
#include "suite.h"
#include "verifier.h"

static int compare(char *board, xo_question q, xo_cell last)
{
    xo_certificate game;
    xo_certificate_ask(&game, q);
    game.board = strdup(board);
    xo_report report;
    bool accepted = xo_check_position(&game, last, &report);
    REQUIRE(accepted == oracle_accepts_position(board, q, last) &&
                report.verdict == (accepted ? XO_VERIFIED : XO_REJECTED),
            "%s, K %d, T %d, (%d,%d): %s", board, q.k, q.t, last.row, last.col, report.message);
    REQUIRE(!accepted || xo_verify(&game, &report), "no certificate: %s", report.message);
    xo_certificate_destroy(&game);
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
        for (int t = stones > 1 ? stones - 1 : 1; t <= stones + 1; t++)
            for (int cell = 0; cell < (t == stones ? 25 : 13); cell += t == stones ? 1 : 6)
                accepted +=
                    compare(board, (xo_question){3, 3, _i, t}, (xo_cell){cell / 5, cell % 5});
    }
    ck_assert_int_gt(accepted, 500);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, agrees_with_the_oracle, 2, 4);
}
