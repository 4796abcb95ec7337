#include <stdio.h>

#include "claim_check.h"
#include "oracle.h"
#include "random.h"
#include "suite.h"

enum { MOST_CELLS = 81 };

typedef struct {
    xo_game game;
    char board[MOST_CELLS];
    xo_cell moves[MOST_CELLS + 1];
} small_game;

/* One memory serves every game of a test, so a stone left in the grid would change a verdict. */
static bool check(const xo_game *game, xo_report *report)
{
    static xo_memory memory;
    xo_finding finding;
    return xo_check(&memory, &(xo_claim){XO_GAME, .game = *game}, &finding, report);
}

static void start(small_game *g, xo_question question)
{
    g->game = (xo_game){question.rows, question.cols, question.k, question.t, .rule = XO_FREESTYLE};
    g->game.board = memset(g->board, '.', sizeof g->board);
    g->game.moves = g->moves;
    g->game.result = XO_UNFINISHED;
}

/* Keeps every claim true, as long as nobody has won. */
static void play(small_game *g, xo_cell cell)
{
    xo_game *game = &g->game;
    bool foul = oracle_is_foul(game, g->board, cell, game->t + 1);
    g->moves[game->move_count++] = cell;
    g->board[xo_cell_index(cell, game->cols)] = ++game->t % 2 ? 'X' : 'O';
    if (foul)
        game->result = XO_O_WINS;
    else if (oracle_has_line(g->board, game->rows, game->cols, game->k, game->rule))
        game->result = game->t % 2 ? XO_X_WINS : XO_O_WINS;
    else if (game->move_count == xo_cell_count(game->rows, game->cols))
        game->result = XO_DRAW;
}

static void play_at_random(small_game *g, xo_random *random)
{
    size_t index = 0;
    do
        index = (size_t)xo_random_below(random, g->game.rows * g->game.cols);
    while (g->board[index] != '.');
    size_t cols = (size_t)g->game.cols, cells = xo_cell_count(g->game.rows, g->game.cols);
    while (g->game.gravity && index + cols < cells && g->board[index + cols] == '.')
        index += cols;
    play(g, xo_cell_at(index, g->game.cols));
}

static void make_random_game(small_game *g, xo_random *random)
{
    xo_question q = {0};
    q.rows = xo_random_between(random, 1, 9);
    q.cols = xo_random_between(random, 1, 9);
    q.k = xo_random_between(random, 2, 6);
    xo_rule_id rule = (xo_rule_id)xo_random_below(random, oracle_rule_count());
    q.k = oracle_k_for(rule, q.k);
    if (oracle_meaning_of(rule).x.fouls) /* which need room */
        q = (xo_question){7 + q.rows % 3, 7 + q.cols % 3, q.k, 0};
    start(g, q);
    g->game.rule = rule;
    g->game.gravity = xo_random_below(random, 4) == 0;
    int most = xo_random_below(random, 2 * q.rows * q.cols);
    while (g->game.result == XO_UNFINISHED && g->game.t < most)
        play_at_random(g, random);
}

static void damage(small_game *g, xo_random *random)
{
    static const int32_t wild[] = {0, -1, 257, 65537, INT32_MAX, INT32_MIN};
    xo_game *game = &g->game;
    xo_cell *a = &g->moves[xo_random_below(random, game->t)];
    xo_cell *b = &g->moves[xo_random_below(random, game->t)], held = *a;
    int pick = xo_random_below(random, 1000);
    switch (xo_random_below(random, 10)) {
    case 0:
        *a = *b;
        break;
    case 1:
        *a = *b;
        *b = held;
        break;
    case 2:
        *(pick % 2 ? &a->row : &a->col) += pick / 2 % 2 ? 1 : -1;
        break;
    case 3:
        *(pick % 2 ? &a->row : &a->col) = wild[pick / 2 % 6];
        break;
    case 4:
        game->result = (xo_result)(pick % 4);
        break;
    case 5:
        g->board[pick % (game->rows * game->cols)] = "XO."[pick / MOST_CELLS % 3];
        break;
    case 6:
        game->k = oracle_k_for(game->rule, 2 + pick % 5);
        break;
    case 7:
        game->t += pick % 2 ? 1 : -1;
        break;
    case 8:
        game->rule = (xo_rule_id)(pick % oracle_rule_count());
        game->k = oracle_k_for(game->rule, game->k);
        game->gravity |= pick > 900;
        break;
    default:
        if (game->move_count < xo_cell_count(game->rows, game->cols))
            play_at_random(g, random);
    }
}

START_TEST(agrees_with_the_oracle_on_random_and_damaged_games)
{
    xo_random random = {2};
    int seen[XO_BOARD_MISMATCH + 1] = {0}, verified = 0;
    for (int round = 0; round < 30000; round++) {
        small_game g;
        make_random_game(&g, &random);
        if (round % 2 == 1 && g.game.result == XO_O_WINS && g.game.t % 2 == 1 && g.game.t < 49)
            play_at_random(&g, &random); /* after a foul */
        else if (round % 4 != 0 && g.game.t > 0)
            damage(&g, &random);
        g.game.is_record = round % 5 == 0;
        oracle_verdict truth = oracle_judge_game(&g.game);
        xo_report report;
        bool holds = check(&g.game, &report);
        REQUIRE(holds == !*truth.code && strcmp(report.code, truth.code) == 0 &&
                    report.move == truth.move &&
                    report.verdict == (holds ? XO_VERIFIED : XO_REJECTED),
                "round %d: expected '%s' on move %d, got '%s': %s", round, truth.code, truth.move,
                report.code, report.message);
        verified += holds;
        for (xo_code code = 0; code <= XO_BOARD_MISMATCH; code++)
            seen[code] += xo_report_is(&report, code);
    }
    ck_assert_int_gt(verified, 7500);
    for (xo_code code = 0; code <= XO_BOARD_MISMATCH; code++)
        ck_assert_msg(seen[code] > 100, "too few cases of %s", xo_code_name(code));
}
END_TEST

/* X plays the line, finishing at place `last` of it, while O plays cells that are not in it. */
static void check_line(xo_cell from, int down, int right, int last)
{
    enum { K = 4 };
    xo_cell line[K];
    small_game g;
    start(&g, (xo_question){6, 7, K, 0});
    bool taken[MOST_CELLS] = {false};
    for (int i = 0; i < K; i++) {
        line[i] = (xo_cell){from.row + i * down, from.col + i * right};
        if (line[i].row > 6 || line[i].col < 1 || line[i].col > 7)
            return;
        taken[xo_cell_index(line[i], 7)] = true;
    }
    for (size_t i = 1, spare = 0; i < K; i++, spare++) {
        play(&g, line[((size_t)last + i) % K]);
        while (taken[spare])
            spare++;
        play(&g, xo_cell_at(spare, 7));
    }
    play(&g, line[last]);
    char wanted[80];
    snprintf(wanted, sizeof wanted, "6x7, 4 in a row: X wins on move 7, (%d,%d) to (%d,%d)",
             from.row, from.col, line[K - 1].row, line[K - 1].col);
    xo_report report;
    REQUIRE(check(&g.game, &report), "%s", report.message);
    ck_assert_str_eq(report.message, wanted);
}

START_TEST(finds_a_line_at_every_edge_and_corner)
{
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (size_t cell = 0; cell < 42; cell++)
        for (int last = 0; last < 4; last++)
            check_line(xo_cell_at(cell, 7), steps[_i][0], steps[_i][1], last);
}
END_TEST

START_TEST(names_the_line_that_counts_under_each_rule)
{
    /* The last move makes four across and three down. */
    static const xo_cell moves[] = {{1, 1}, {5, 1}, {1, 2}, {5, 2}, {1, 4}, {5, 4},
                                    {2, 3}, {5, 5}, {3, 3}, {4, 1}, {1, 3}};
    static const char *const wanted[] = {
        "5x5, 3 in a row: X wins on move 11, (1,1) to (1,4)",
        "5x5, exactly 3 in a row: X wins on move 11, (1,3) to (3,3)"};
    small_game g;
    start(&g, (xo_question){5, 5, 3, 0});
    g.game.rule = (xo_rule_id)_i;
    for (size_t i = 0; i < XO_COUNT(moves); i++)
        play(&g, moves[i]);
    xo_report report;
    ck_assert(check(&g.game, &report));
    ck_assert_str_eq(report.message, wanted[_i]);
}
END_TEST

static const struct {
    xo_question question;
    const char *message;
} outside_limits[] = {{{0, 3, 3, 0}, "the number of rows must be from 1 to 1000, found 0"},
                      {{3, 1001, 3, 0}, "the number of columns must be from 1 to 1000, found 1001"},
                      {{3, 3, 1, 0}, "K must be from 2 to 1000, found 1"},
                      {{3, 3, 3, -1}, "T must be from 0 to 999999999, found -1"}};

START_TEST(refuses_a_struct_outside_the_limits)
{
    small_game g;
    start(&g, outside_limits[_i].question);
    xo_report report;
    ck_assert(!check(&g.game, &report));
    ck_assert_int_eq(report.verdict, XO_MALFORMED);
    ck_assert_str_eq(report.message, outside_limits[_i].message);
}
END_TEST

START_TEST(more_moves_than_the_grid_has_squares)
{
    static xo_cell moves[600];
    static char board[14 * 14];
    for (int i = 0; i < 600; i++)
        moves[i] = xo_cell_at((size_t)i, 14);
    xo_report report;
    ck_assert(!check(&(xo_game){14, 14, 31, 600, .board = board, .moves = moves, .move_count = 600},
                     &report));
    ck_assert_str_eq(report.code, "off-board");
    ck_assert_int_eq(report.move, 197);
}
END_TEST

START_TEST(the_replay_stops_just_before_a_floating_stone)
{
    xo_cell moves[] = {{3, 1}, {3, 2}, {1, 1}, {3, 3}};
    xo_game game = {
        3, 3, 3, 4, .gravity = true, .is_record = true, .moves = moves, .move_count = 4};
    xo_game_finding found = xo_check_game(&game, (xo_square[25]){0}, (char[25]){0});
    ck_assert_int_eq(found.code, XO_GAME_FLOATING);
    ck_assert_int_eq(found.move, 3);
    ck_assert_int_eq(found.played, 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_replay_stops_just_before_a_floating_stone);
    tcase_add_test(tests, more_moves_than_the_grid_has_squares);
    tcase_add_test(tests, agrees_with_the_oracle_on_random_and_damaged_games);
    tcase_add_loop_test(tests, finds_a_line_at_every_edge_and_corner, 0, 4);
    tcase_add_loop_test(tests, names_the_line_that_counts_under_each_rule, 0, 2);
    ADD_TABLE(tests, refuses_a_struct_outside_the_limits, outside_limits);
}
