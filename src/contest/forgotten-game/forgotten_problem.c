#include <stdlib.h>

#include "answer_text.h"
#include "assets.h"
#include "certify.h"
#include "forgotten_judge.h"
#include "forgotten_rules.h"
#include "forgotten_subtasks.h"
#include "problem.h"
#include "json/json_write.h"

enum { SAMPLES = 2 };

/* N, K and T. */
/* clang-format off */
static const int tests[][3] = {
    {4, 3, 5}, {2, 2, 4},
    /* All of N = K = 3. */
    {3, 3, 1}, {3, 3, 2}, {3, 3, 3}, {3, 3, 4}, {3, 3, 5}, {3, 3, 6}, {3, 3, 7}, {3, 3, 8}, {3, 3, 9},
    /* K = 2: the earliest wins, and then the last possible and first impossible T. */
    {2, 2, 1}, {2, 2, 2}, {2, 2, 3}, {100, 2, 2}, {100, 2, 3}, {99, 2, 4}, {3, 2, 7}, {3, 2, 8},
    {4, 2, 9}, {4, 2, 10}, {5, 2, 16}, {5, 2, 17}, {97, 2, 4754}, {97, 2, 4755}, {98, 2, 4803},
    {98, 2, 4804}, {99, 2, 4950}, {99, 2, 4951}, {99, 2, 4952}, {100, 2, 5000}, {100, 2, 5001},
    {100, 2, 5002}, {100, 2, 10000},
    /* A quarter full at most: T around 2K - 1. */
    {100, 100, 1}, {100, 100, 198}, {100, 100, 199}, {100, 100, 200}, {99, 99, 196}, {99, 99, 197},
    {100, 51, 100}, {100, 51, 101}, {5, 3, 4}, {5, 3, 6}, {6, 4, 7},
    /* K = 4 with odd N, where the published solution fails, and other K near N * N / 4. */
    {9, 4, 20}, {11, 4, 30}, {13, 4, 42}, {51, 4, 650}, {97, 4, 2351}, {97, 4, 2352}, {99, 4, 2449},
    {99, 4, 2450}, {100, 4, 2500}, {99, 3, 2450}, {100, 3, 2499}, {99, 5, 2450}, {99, 99, 2450},
    {100, 99, 2500},
    /* Small boards, which leave no room for a pattern. */
    {4, 3, 15}, {4, 3, 16}, {4, 4, 6}, {4, 4, 7}, {4, 4, 8}, {4, 4, 15}, {4, 4, 16}, {5, 3, 25},
    {5, 4, 16}, {5, 4, 25}, {5, 5, 8}, {5, 5, 24}, {5, 5, 25}, {6, 3, 36}, {6, 5, 36}, {7, 4, 49},
    {7, 6, 48},
    /* Full boards and those one short, with K = 3, 4, N - 1 and N. */
    {99, 3, 9800}, {99, 3, 9801}, {99, 4, 9800}, {99, 4, 9801}, {99, 98, 9800}, {99, 98, 9801},
    {99, 99, 9800}, {99, 99, 9801}, {100, 3, 9999}, {100, 3, 10000}, {100, 4, 9999}, {100, 4, 10000},
    {100, 99, 9999}, {100, 99, 10000}, {100, 100, 9999}, {100, 100, 10000},
    /* The other remainders of N mod 4, and the middle of the range. */
    {97, 3, 9409}, {97, 4, 9409}, {98, 3, 9604}, {98, 4, 9604}, {99, 5, 9801}, {99, 50, 9801},
    {100, 50, 10000}, {100, 3, 2501}, {73, 17, 4000}};
/* clang-format on */

static void write_test(const void *context, size_t index, xo_buffer *input)
{
    (void)context;
    xo_putf(input, "%d %d %d\n", tests[index][0], tests[index][1], tests[index][2]);
}

static int subtask_of(const void *context, size_t index)
{
    (void)context;
    return index < SAMPLES ? 0 : xo_subtask_of(tests[index][0], tests[index][1], tests[index][2]);
}

/* The sum of (n - 1) * n * n for n to N: the sum of cubes less the sum of squares. */
enum {
    N = XO_CONTEST_MAX_N,
    ALL_INPUTS = N * N * (N + 1) * (N + 1) / 4 - N * (N + 1) * (2 * N + 1) / 6
};

/* By N, then K, then T. */
static void write_in_order(const void *context, size_t index, xo_buffer *input)
{
    (void)context;
    size_t n = 2;
    for (; index >= (n - 1) * n * n; n++)
        index -= (n - 1) * n * n;
    xo_putf(input, "%zu %zu %zu\n", n, 2 + index / (n * n), 1 + index % (n * n));
}

static bool solve(xo_source input, xo_buffer *answer, xo_report *report)
{
    xo_question question = {0};
    if (!xo_read_contest_question(input, XO_LARGEST_MAX_N, &question, report))
        return false;
    xo_certificate certificate;
    bool certified = xo_certify(question, NULL, &certificate, report);
    if (certified)
        xo_put_answer(answer, &certificate.claim);
    xo_certificate_destroy(&certificate);
    return certified;
}

static bool transcribe_game(xo_question q, xo_source output, xo_certificate *answer,
                            xo_report *report)
{
    xo_game *game = &answer->claim.game;
    *game = (xo_game){q.rows,
                      q.cols,
                      q.k,
                      q.t,
                      XO_FREESTYLE,
                      .result = q.t % 2 == 1 ? XO_X_WINS : XO_O_WINS,
                      .board = malloc(xo_cell_count(q.rows, q.cols)),
                      .moves = malloc((size_t)q.t * sizeof(xo_cell)),
                      .move_count = (size_t)q.t};
    if (!game->board || !game->moves)
        return xo_out_of_memory(report);
    xo_words text;
    xo_words_init(&text, output, XO_MAX_OUTPUT_BYTES);
    return xo_rule_on_answer(&text, q, game->board, game->moves, report) &&
           xo_check_one(&answer->claim, report);
}

/* "nemoguce" comes with no proof, so the generator supplies one. */
static bool certify(xo_source input, xo_source output, xo_buffer *json, xo_report *report)
{
    xo_question q = {0};
    if (!xo_read_contest_question(input, XO_LARGEST_MAX_N, &q, report))
        return false;
    xo_certificate answer;
    xo_certificate_init(&answer);
    bool right = (xo_game_exists(q.rows, q.k, q.t) ? transcribe_game(q, output, &answer, report)
                                                   : xo_certify(q, NULL, &answer, report)) &&
                 xo_put_readable_certificate(json, &answer, report);
    xo_certificate_destroy(&answer);
    return right;
}

static const xo_solution solutions[] = {
    {"accepted", "weave.c", xo_asset_forgotten_solution},
    {"partially_accepted", "half_the_board.c", xo_asset_forgotten_half_the_board},
    {"partially_accepted", "no_bottom_row.c", xo_asset_forgotten_no_bottom_row},
    {"wrong_answer", "counts_from_zero.c", xo_asset_forgotten_counts_from_zero},
    {0}};

extern const xo_stressing xo_forgotten_stressing;

const xo_problem xo_forgotten_game = {
    .name = "forgotten-game",
    .short_name = "forgottengame",
    .title = "The Forgotten Game",
    .credit = "uuid: 6f1d3c52-8a47-4b0e-9c35-2d7e5a91b804\n"
              "author: Dimitrije Erdeljan\n"
              "source: Serbian district round 2019/20, task B2, from Petlja's archive\n"
              "license: cc by\n",
    .language = "en",
    .seconds = 1,
    .mebibytes = 512,
    .subtask_count = 4,
    .subtasks = {{"N = K = 3", 20}, {"K = 2", 25}, {"4T ≤ N²", 25}, {"any other input", 30}},
    .judge = {xo_judge_forgotten_game, 0},
    .max_n = XO_CONTEST_MAX_N,
    .solve = solve,
    .certify = certify,
    .tests = {XO_COUNT(tests), write_test, NULL},
    .subtask_of = subtask_of,
    .from_the_smallest = {ALL_INPUTS, write_in_order, NULL},
    .statement = xo_asset_forgotten_statement,
    .checker_source = xo_asset_forgotten_checker,
    .validator_source = xo_asset_forgotten_validator,
    .solutions = solutions,
    .stressing = &xo_forgotten_stressing};
