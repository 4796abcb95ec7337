#include "certify.h"
#include "generator.h"
#include "oracle.h"
#include "random.h"
#include "suite.h"

/* Returns whether there is a game. */
static bool certify(xo_question q)
{
    xo_certificate answer;
    xo_report report;
    REQUIRE(xo_certify(q, NULL, &answer, &report), "%dx%d %d %d: %s", q.rows, q.cols, q.k, q.t,
            report.message);
    bool is_game = answer.claim.kind == XO_GAME;
    if (is_game && q.rows * q.cols <= 36)
        REQUIRE(!*oracle_judge_game(&answer.claim.game).code, "the oracle refuses %dx%d %d %d",
                q.rows, q.cols, q.k, q.t);
    xo_certificate_destroy(&answer);
    return is_game;
}

START_TEST(brute_force_agrees_on_which_moves_can_win)
{
    int rows = _i;
    for (int cols = 1; rows * cols <= 14 || (rows <= 4 && cols <= 4); cols++) {
        for (int k = 2; k <= 1 + (rows > cols ? rows : cols); k++) {
            unsigned won = oracle_winning_moves(rows, cols, k);
            for (int t = 1; t <= rows * cols + 1; t++)
                REQUIRE(certify((xo_question){rows, cols, k, t}) == (won >> t & 1), "%dx%d %d %d",
                        rows, cols, k, t);
        }
    }
}
END_TEST

START_TEST(every_input_to_30_is_certified)
{
    for (int n = 2; n <= 30; n++)
        for (int k = 2; k <= n; k++)
            for (int t = 1; t <= n * n; t++)
                certify((xo_question){n, n, k, t});
}
END_TEST

START_TEST(every_rectangle_to_13_is_certified)
{
    for (int shape = 0; shape < 13 * 13; shape++)
        for (int k = 2, rows = shape / 13 + 1, cols = shape % 13 + 1; k <= 14; k++)
            for (int t = 1; t <= rows * cols + 1; t++)
                certify((xo_question){rows, cols, k, t});
}
END_TEST

START_TEST(full_boards_are_certified_at_any_size)
{
    xo_random random = {1};
    for (int round = 0; round < 300; round++) {
        int rows = xo_random_between(&random, 3, round % 2 ? 8 : 120);
        int cols = xo_random_between(&random, 3, round % 2 ? 1000 : 120);
        int k = xo_random_between(&random, 3, round % 3 && cols > 6 ? 6 : cols);
        REQUIRE(certify((xo_question){rows, cols, k, rows * cols}), "no game");
        REQUIRE(certify((xo_question){cols, rows, k, rows * cols - 1}), "no game");
    }
    ck_assert(certify((xo_question){1000, 1000, 1000, 1000000}));
}
END_TEST

static const struct {
    int rows, cols, last;
} pair_limits[] = {{3, 3, 7},      {99, 99, 4951}, {100, 100, 5001},    {999, 999, 499501},
                   {7, 999, 3997}, {999, 7, 3997}, {1000, 999, 500001}, {2, 999, 1001}};

START_TEST(the_cover_is_tight)
{
    xo_question q = {pair_limits[_i].rows, pair_limits[_i].cols, 2, pair_limits[_i].last};
    ck_assert(certify(q));
    q.t++;
    ck_assert(!certify(q));
}
END_TEST

static const struct {
    xo_question question;
    xo_reason reason;
} obstacles[] = {{{3, 4, 5, 9}, XO_LINE_TOO_LONG}, {{1, 1, 2, 1}, XO_LINE_TOO_LONG},
                 {{5, 5, 4, 6}, XO_TOO_FEW_MOVES}, {{5, 5, 4, 26}, XO_TOO_MANY_MOVES},
                 {{2, 2, 2, 4}, XO_COVER},         {{1, 9, 2, XO_MAX_T}, XO_TOO_MANY_MOVES},
                 {{2, 7, 7, 14}, XO_FORCED_LINE},  {{7, 2, 7, 14}, XO_FORCED_LINE}};

START_TEST(a_refutation_gives_the_first_reason_that_applies)
{
    xo_certificate answer;
    xo_report report;
    ck_assert(xo_certify(obstacles[_i].question, NULL, &answer, &report));
    ck_assert_int_eq(answer.claim.kind, XO_REFUTATION);
    ck_assert_int_eq(answer.claim.refutation.reason, obstacles[_i].reason);
    xo_certificate_destroy(&answer);
}
END_TEST

START_TEST(a_true_certificate_for_another_question_is_no_answer)
{
    static const xo_question others[] = {
        {6, 5, 4, 16}, {5, 6, 4, 16}, {5, 5, 3, 16}, {5, 5, 4, 17}};
    xo_certificate answer;
    xo_report report;
    ck_assert(xo_generate((xo_question){5, 5, 4, 16}, NULL, &answer, &report));
    xo_memory memory = {0};
    xo_game *game = &answer.claim.game;
    for (size_t i = 0; i < XO_COUNT(others); i++) {
        ck_assert(
            !xo_check_generated(&memory, others[i], (xo_game_options){0}, &answer.claim, &report));
        ck_assert_str_eq(report.message, "the certificate answers another question");
    }
    game->board[xo_cell_index(game->moves[15], 5)] = '.';
    game->move_count = (size_t)--game->t;
    game->result = XO_UNFINISHED;
    ck_assert(xo_check_one(&answer.claim, &report));
    ck_assert(!xo_check_generated(&memory, (xo_question){5, 5, 4, 15}, (xo_game_options){0},
                                  &answer.claim, &report));
    xo_memory_destroy(&memory);
    xo_certificate_destroy(&answer);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(slow_tests, brute_force_agrees_on_which_moves_can_win, 1, 15);
    tcase_add_test(slow_tests, every_input_to_30_is_certified);
    tcase_add_test(tests, every_rectangle_to_13_is_certified);
    tcase_add_test(tests, full_boards_are_certified_at_any_size);
    ADD_TABLE(tests, the_cover_is_tight, pair_limits);
    ADD_TABLE(tests, a_refutation_gives_the_first_reason_that_applies, obstacles);
    tcase_add_test(tests, a_true_certificate_for_another_question_is_no_answer);
}
