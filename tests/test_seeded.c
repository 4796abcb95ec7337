#include "certify.h"
#include "oracle.h"
#include "random.h"
#include "suite.h"

static xo_certificate seeded(xo_question q, uint64_t seed)
{
    xo_certificate answer;
    xo_report report;
    REQUIRE(xo_certify(q, &seed, &answer, &report), "%dx%d %d %d --seed %llu: %s", q.rows, q.cols,
            q.k, q.t, (unsigned long long)seed, report.message);
    return answer;
}

static void certify(xo_question q, uint64_t seed)
{
    xo_certificate answer = seeded(q, seed);
    if (answer.claim.kind == XO_GAME && q.rows * q.cols <= 30)
        REQUIRE(!*oracle_judge_game(&answer.claim.game).code, "the oracle refuses %dx%d %d %d",
                q.rows, q.cols, q.k, q.t);
    xo_certificate_destroy(&answer);
}

START_TEST(every_small_rectangle_is_certified)
{
    uint64_t seed = 0;
    for (int shape = 0; shape < 11 * 11; shape++)
        for (int k = 2, rows = shape / 11 + 1, cols = shape % 11 + 1; k <= 11; k++)
            for (int t = 1; t <= rows * cols; t++)
                certify((xo_question){rows, cols, k, t}, seed++);
}
END_TEST

START_TEST(crowded_boards_are_certified)
{
    xo_random random = {5};
    for (int round = 0; round < 600; round++) {
        int rows = xo_random_between(&random, 1, round % 2 ? 5 : 60);
        int cols = xo_random_between(&random, 4, round % 2 ? 300 : 60);
        int k = round % 7 ? xo_random_between(&random, 2, 5) : cols;
        int most = k == 2 ? (rows + 1) / 2 * cols + 1 : rows * cols;
        int spare = xo_random_below(&random, round % 3 ? 2 : most / 3 + 1);
        certify((xo_question){rows, cols, k, most - spare}, xo_random_next(&random));
    }
}
END_TEST

enum { SEEDS = 100 };

static const struct {
    xo_question question;
    int boards, last_cells;
} varied[] = {{{15, 15, 5, 41}, 100, 40}, {{15, 15, 5, 225}, 100, 40}, {{15, 15, 4, 225}, 100, 40},
              {{15, 15, 3, 225}, 70, 40}, {{15, 15, 2, 121}, 90, 40},  {{6, 7, 4, 20}, 100, 30}};

static int bits_set(unsigned bits)
{
    return bits ? (int)(bits & 1) + bits_set(bits >> 1) : 0;
}

START_TEST(seeds_vary_the_board_the_line_and_the_last_move)
{
    static xo_certificate games[SEEDS];
    xo_question q = varied[_i].question;
    int boards = 0, last_cells = 0;
    unsigned directions = 0, places = 0;
    for (int i = 0; i < SEEDS; i++) {
        games[i] = seeded(q, (uint64_t)i);
        xo_cell last = games[i].claim.game.moves[q.t - 1];
        bool new_board = true, new_cell = true;
        for (int j = 0; j < i; j++) {
            new_board &= memcmp(games[i].claim.game.board, games[j].claim.game.board,
                                xo_cell_count(q.rows, q.cols)) != 0;
            new_cell &= memcmp(&last, &games[j].claim.game.moves[q.t - 1], sizeof last) != 0;
        }
        boards += new_board;
        last_cells += new_cell;
        static xo_square grid[17 * 17];
        xo_game_finding replay = xo_check_game(&games[i].claim.game, grid, NULL);
        int down = replay.line.to.row - replay.line.from.row;
        int right = replay.line.to.col - replay.line.from.col;
        directions |= 1U << (down == 0 ? 0 : right == 0 ? 1 : right > 0 ? 2 : 3);
        places |= 1U << (down ? last.row - replay.line.from.row : last.col - replay.line.from.col);
    }
    ck_assert_int_ge(boards, varied[_i].boards);
    ck_assert_int_ge(last_cells, varied[_i].last_cells);
    /* Between the stripes of K = 2 a move makes both diagonals, and the replay names the first. */
    ck_assert_int_eq(directions, q.k == 2 ? 7 : 15);
    ck_assert_int_ge(bits_set(places), q.k);
    for (int i = 0; i < SEEDS; i++)
        xo_certificate_destroy(&games[i]);
}
END_TEST

START_TEST(a_sparse_game_clusters)
{
    xo_certificate game = seeded((xo_question){100, 100, 5, 41}, (uint64_t)_i);
    xo_cell last = game.claim.game.moves[40];
    for (int i = 0; i < 40; i++)
        REQUIRE(abs(game.claim.game.moves[i].row - last.row) <= 15 &&
                    abs(game.claim.game.moves[i].col - last.col) <= 15,
                "move %d is far from the action", i + 1);
    xo_certificate_destroy(&game);
}
END_TEST

/* In a regular filling a cell's owner tells that of the cell two rows down. */
START_TEST(a_full_board_has_no_pattern)
{
    xo_certificate game = seeded((xo_question){60, 60, _i, 3600}, 1);
    int same = 0;
    for (int i = 0; i < 3480; i++)
        same += game.claim.game.board[i] == game.claim.game.board[i + 120];
    ck_assert_int_gt(same, 3480 * 3 / 10);
    ck_assert_int_lt(same, 3480 * 7 / 10);
    xo_certificate_destroy(&game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_small_rectangle_is_certified);
    tcase_add_test(tests, crowded_boards_are_certified);
    ADD_TABLE(tests, seeds_vary_the_board_the_line_and_the_last_move, varied);
    tcase_add_loop_test(tests, a_sparse_game_clusters, 0, 10);
    tcase_add_loop_test(tests, a_full_board_has_no_pattern, 4, 7);
}
