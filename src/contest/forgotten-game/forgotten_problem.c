#include <stdlib.h>
#include <string.h>

#include "answer_picture.h"
#include "answer_text.h"
#include "assets.h"
#include "certify.h"
#include "extra_tests.h"
#include "forgotten_judge.h"
#include "forgotten_rules.h"
#include "forgotten_tests.h"
#include "problem.h"
#include "json/json_write.h"

_Static_assert(XO_LARGEST_MAX_N + sizeof XO_BYTE_ORDER_MARK < sizeof((xo_words *)0)->word,
               "the judge reads a board's row as one word");

/* The sum of (i - 1) * i * i for i to n: the sum of cubes less the sum of squares. */
#define INPUTS_UP_TO(n)                                                                            \
    ((n) * (n) * ((n) + 1) * ((n) + 1) / 4 - (n) * ((n) + 1) * (2 * (n) + 1) / 6)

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

static const xo_translation translations[] = {
    {"sr",
     "Zaboravljena partija",
     "Pobeda u potezu T",
     xo_asset_forgotten_statement_sr,
     {"N = K = 3", "K = 2", "4T ≤ N²", "svi ostali ulazi"}},
    {0}};

typedef struct {
    xo_test_set tests;
    xo_buffer statement, checker, validator, sources[XO_COUNT(solutions)];
    xo_solution solutions[XO_COUNT(solutions)];
} tailored;

/* Points `text` at a copy in which the number after `before` is `max_n`. */
static bool set_number(const char **text, const char *before, int max_n, xo_buffer *copy)
{
    const char *found = strstr(*text, before);
    if (!found)
        return false;
    const char *number = found + strlen(before);
    xo_put_bytes(copy, *text, (size_t)(number - *text));
    xo_put_number(copy, max_n);
    xo_put(copy, number + strspn(number, "0123456789"));
    *text = xo_buffer_string(copy);
    return !copy->failed;
}

static bool set_max_n_in_texts(xo_problem *copy, tailored *own)
{
    static const char definition[] = "#define XO_CONTEST_MAX_N ";
    memcpy(own->solutions, solutions, sizeof solutions);
    copy->solutions = own->solutions;
    for (size_t i = 0; solutions[i].name; i++)
        if (!set_number(&own->solutions[i].source, "MAX_N = ", copy->max_n, &own->sources[i]))
            return false;
    return set_number(&copy->statement, "K ≤ N ≤ ", copy->max_n, &own->statement) &&
           set_number(&copy->checker_source, definition, copy->max_n, &own->checker) &&
           set_number(&copy->validator_source, definition, copy->max_n, &own->validator);
}

static bool tailor(xo_problem *copy, xo_test_choices choices)
{
    tailored *own = copy->owned = calloc(1, sizeof *own);
    if (!own || !xo_choose_tests(&own->tests, copy->max_n, copy->seed, choices))
        return false;
    copy->tests.count = own->tests.count;
    copy->tests.context = &own->tests;
    copy->judge.max_n = copy->max_n;
    uint64_t inputs = INPUTS_UP_TO((uint64_t)copy->max_n);
    copy->from_the_smallest.count = inputs < SIZE_MAX ? (size_t)inputs : SIZE_MAX;
    return set_max_n_in_texts(copy, own);
}

static void release(void *owned)
{
    tailored *own = owned;
    if (!own)
        return;
    free(own->tests.tests);
    xo_buffer_destroy(&own->statement);
    xo_buffer_destroy(&own->checker);
    xo_buffer_destroy(&own->validator);
    for (size_t i = 0; i < XO_COUNT(own->sources); i++)
        xo_buffer_destroy(&own->sources[i]);
    free(own);
}

const xo_problem xo_forgotten_game = {
    .name = "forgotten-game",
    .short_name = "forgottengame",
    .title = "The Forgotten Game",
    .author = "Dimitrije Erdeljan",
    .uuid = "6f1d3c52-8a47-4b0e-9c35-2d7e5a91b804",
    .source = "Serbian district round 2019/20, task B2, from Petlja's archive",
    .licence = "cc by",
    .neutral_short_name = "wononmove",
    .neutral_title = "Won on Move T",
    .secret_word = "forgotten",
    .language = "en",
    .seconds = 1,
    .mebibytes = 512,
    .subtask_count = 4,
    .subtasks = {{"N = K = 3", 20}, {"K = 2", 25}, {"4T ≤ N²", 25}, {"any other input", 30}},
    .judge = {xo_judge_forgotten_game, 0},
    .max_n = XO_CONTEST_MAX_N,
    .draw_answer = xo_draw_forgotten_answer,
    .read_test = xo_read_forgotten_test,
    .solve = solve,
    .certify = certify,
    .tests = {XO_USUAL_TESTS, xo_write_forgotten_test, NULL},
    .subtask_of = xo_subtask_of_forgotten_test,
    .from_the_smallest = {INPUTS_UP_TO(XO_CONTEST_MAX_N), write_in_order, NULL},
    .statement = xo_asset_forgotten_statement,
    .checker_source = xo_asset_forgotten_checker,
    .validator_source = xo_asset_forgotten_validator,
    .solutions = solutions,
    .translations = translations,
    .tailor = tailor,
    .release = release,
    .stressing = &xo_forgotten_stressing};
