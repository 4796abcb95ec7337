#include "certify.h"
#include "oracle.h"
#include "play.h"
#include "random.h"
#include "suite.h"

static xo_certificate found(xo_question q, xo_game_options options, const uint64_t *seed)
{
    xo_certificate answer;
    xo_report report;
    REQUIRE(xo_certify_as(q, options, seed, &answer, &report), "%dx%d %d %d, %s: %s", q.rows,
            q.cols, q.k, q.t, xo_rule_name((int)options.rule), report.message);
    return answer;
}

static void find_each(xo_question q, int last_t, xo_game_options options)
{
    for (uint64_t seed = 0; q.t <= last_t; q.t++, seed++) {
        xo_certificate answer = found(q, options, &seed);
        ck_assert_int_eq(answer.claim.kind, XO_GAME);
        if (q.t % 16 == 0)
            ck_assert_str_eq(oracle_judge_game(&answer.claim.game).code, "");
        xo_certificate_destroy(&answer);
    }
}

START_TEST(connect_four_is_won_on_every_move_from_7)
{
    find_each((xo_question){6, 7, 4, 7}, 42, (xo_game_options){.gravity = true, .careful = _i});
}
END_TEST

START_TEST(each_rule_is_won_on_every_move_from_9)
{
    find_each((xo_question){15, 15, 5, 9}, 225, (xo_game_options){.rule = (xo_rule_id)_i});
}
END_TEST

static bool is_open(const xo_game *game, const char *board, int at)
{
    int below = at + game->cols;
    return board[at] == '.' &&
           (!game->gravity || below >= game->rows * game->cols || board[below] != '.');
}

static bool wins_at(const xo_game *game, char *board, int at, int move)
{
    if (!is_open(game, board, at))
        return false;
    board[at] = xo_mover(move);
    bool line = oracle_has_line(board, game->rows, game->cols, game->k, game->rule);
    board[at] = '.';
    return line && !oracle_is_foul(game, board, xo_cell_at((size_t)at, game->cols), move);
}

static bool can_win(const xo_game *game, char *board, int move)
{
    for (int at = 0; at < game->rows * game->cols; at++)
        if (wins_at(game, board, at, move))
            return true;
    return false;
}

static void require_no_defence(const xo_game *game, char *board, int move)
{
    int block = (int)xo_cell_index(game->moves[move - 1], game->cols);
    REQUIRE(wins_at(game, board, block, move + 1), "move %d blocks nothing", move);
    for (int at = 0; at < game->rows * game->cols; at++) {
        if (!is_open(game, board, at))
            continue;
        board[at] = xo_mover(move);
        REQUIRE(can_win(game, board, move + 1), "move %d misses a defence", move);
        board[at] = '.';
    }
}

static void require_care(const xo_game *game)
{
    char board[15 * 15];
    memset(board, '.', sizeof board);
    int last_quiet = game->result == XO_DRAW ? game->t : game->t - 1;
    for (int move = 1; move <= last_quiet; move++) {
        REQUIRE(!can_win(game, board, move), "move %d of %d passes up a win", move, game->t);
        if (move == game->t - 1 && game->result != XO_DRAW)
            require_no_defence(game, board, move);
        board[xo_cell_index(game->moves[move - 1], game->cols)] = xo_mover(move);
    }
}

START_TEST(careful_games_start_near_the_centre_and_last_from_9_to_150_moves)
{
    for (xo_question q = {15, 15, 5, 9}; q.t <= 150; q.t++) {
        xo_certificate answer = found(q, (xo_game_options){.careful = true}, NULL);
        xo_cell first = answer.claim.game.moves[0];
        ck_assert(abs(first.row - 8) <= 2 && abs(first.col - 8) <= 2);
        if (q.t % 47 == 9)
            require_care(&answer.claim.game);
        xo_certificate_destroy(&answer);
    }
}
END_TEST

START_TEST(care_holds_under_each_rule_with_and_without_gravity)
{
    xo_game_options options = {(xo_rule_id)(_i / 2), .gravity = _i % 2, .careful = true};
    for (uint64_t seed = 0; seed < 12; seed++) {
        options.draw = seed == 0;
        xo_question q = {7, 8, oracle_k_for(options.rule, 4),
                         seed ? 20 + 2 * (int)seed + _i % 3 : 56};
        xo_certificate answer = found(q, options, &seed);
        require_care(&answer.claim.game);
        xo_certificate_destroy(&answer);
    }
}
END_TEST

START_TEST(a_draw_is_refuted_exactly_where_there_is_none)
{
    for (int rows = 1; rows <= 12; rows++) {
        for (int shape = 0; rows * (shape / 3 + 1) <= 12; shape++) {
            xo_question q = {rows, shape / 3 + 1, shape % 3 + 2, rows * (shape / 3 + 1)};
            xo_certificate answer = found(q, (xo_game_options){.draw = true}, NULL);
            ck_assert_int_eq(answer.claim.kind == XO_GAME, oracle_can_draw(q.rows, q.cols, q.k));
            xo_certificate_destroy(&answer);
        }
    }
}
END_TEST

START_TEST(every_board_is_drawn_under_each_rule_if_k_is_3_or_more)
{
    for (int shape = 0; shape < 2 * 13 * 13; shape++) {
        xo_game_options options = {(xo_rule_id)_i, .gravity = shape % 2, .draw = true};
        int rows = shape / 2 / 13 + 1, cols = shape / 2 % 13 + 1;
        xo_question q = {rows, cols, oracle_k_for(options.rule, 3), rows * cols};
        uint64_t seed = (uint64_t)shape;
        xo_certificate answer = found(q, options, shape % 113 == 111 ? &seed : NULL);
        ck_assert_int_eq(answer.claim.kind, XO_GAME);
        xo_certificate_destroy(&answer);
    }
}
END_TEST

/* Black's stones are laid thickly and in no order, so that fouls and false threes are common. */
START_TEST(the_generators_fouls_are_the_oracles)
{
    enum { SIDE = 9 };
    xo_random random = {8};
    xo_game game = {SIDE, SIDE, 5, .rule = XO_RENJU};
    xo_play play;
    ck_assert(xo_play_init(&play, (xo_variant){SIDE, SIDE, 5, XO_RENJU, false}));
    int fouls = 0;
    for (int round = 0; round < 150; round++) {
        char board[SIDE * SIDE];
        for (int at = 0; at < SIDE * SIDE; at++) {
            int lot = xo_random_below(&random, 20), owner = lot < 6   ? XO_CROSS
                                                            : lot < 7 ? XO_NOUGHT
                                                                      : XO_VACANT;
            board[at] = "XO."[owner];
            play.owners[xo_play_cell(&play, at / SIDE + 1, at % SIDE + 1)] = (unsigned char)owner;
        }
        for (size_t at = 0; at < sizeof board; at++) {
            xo_cell cell = xo_cell_at(at, SIDE);
            if (board[at] != '.')
                continue;
            bool foul = xo_play_effect(&play, xo_play_cell(&play, cell.row, cell.col), XO_CROSS) ==
                        XO_FOULS;
            REQUIRE(foul == oracle_is_foul(&game, board, cell, 1), "(%d,%d) of %.81s", cell.row,
                    cell.col, board);
            fouls += foul;
        }
    }
    ck_assert_int_gt(fouls, 300);
    xo_play_destroy(&play);
}
END_TEST

START_TEST(a_true_certificate_for_other_options_is_no_answer)
{
    static const xo_game_options others[] = {{.rule = XO_EXACT}, {.draw = true}, {.gravity = true}};
    xo_question q = {3, 3, _i < 3 ? 3 : 2, 9};
    xo_certificate answer = found(q, (xo_game_options){0}, NULL);
    xo_memory memory = {0};
    xo_report report;
    ck_assert(!xo_check_generated(&memory, q, others[_i % 3], &answer.claim, &report));
    ck_assert_str_eq(report.message, "the certificate answers another question");
    xo_certificate_destroy(&answer);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, connect_four_is_won_on_every_move_from_7, 0, 2);
    tcase_add_loop_test(slow_tests, each_rule_is_won_on_every_move_from_9, 0, oracle_rule_count());
    tcase_add_test(slow_tests, careful_games_start_near_the_centre_and_last_from_9_to_150_moves);
    tcase_add_loop_test(slow_tests, care_holds_under_each_rule_with_and_without_gravity, 0,
                        2 * oracle_rule_count());
    tcase_add_test(tests, a_draw_is_refuted_exactly_where_there_is_none);
    tcase_add_loop_test(slow_tests, every_board_is_drawn_under_each_rule_if_k_is_3_or_more, 0,
                        oracle_rule_count());
    tcase_add_test(tests, the_generators_fouls_are_the_oracles);
    tcase_add_loop_test(tests, a_true_certificate_for_other_options_is_no_answer, 0, 5);
}
