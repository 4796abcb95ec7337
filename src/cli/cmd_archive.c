#include <string.h>

#include "archive_maker.h"
#include "archive_text.h"
#include "command.h"
#include "options.h"
#include "question_text.h"
#include "streams.h"

static int write_tests(xo_archive_plan plan, int tests, xo_random random, const char *path)
{
    xo_output out;
    if (open_output(&out, path, XO_HOLDS_NO_INPUT) != STATUS_HELD)
        return STATUS_ERROR;
    xo_buffer text = {0};
    xo_putf(&text, "%d\n", tests);
    int status = STATUS_HELD;
    for (int test = 0; test < tests && status == STATUS_HELD; test++) {
        xo_certificate archive;
        xo_report report;
        bool made = xo_make_archive(plan, &random, &archive, &report);
        if (made)
            xo_put_archive(&text, &archive.claim.archive);
        xo_certificate_destroy(&archive);
        status = made ? write_output(&out, &text) : fail_with(NULL, &report);
    }
    xo_buffer_destroy(&text);
    return close_output(&out, status);
}

static int run_archive(int count, char **arguments)
{
    xo_archive_plan plan = {.max_verdict = XO_MAX_VERDICT,
                            .matches = 10,
                            .games = 5,
                            .queries = 20,
                            .known_percent = 50};
    const char *size = "4x6", *seed = "0", *path = NULL;
    int tests = 1, status = 0;
    const option options[] = {
        {"--size", .text = &size},
        {"--seed", .text = &seed},
        {"--tests", .number = &tests, .least = 1, .most = XO_MAX_COUNT},
        {"--matches", .number = &plan.matches, .most = XO_MAX_COUNT},
        {"--games", .number = &plan.games, .most = XO_MAX_COUNT},
        {"--queries", .number = &plan.queries, .most = XO_MAX_COUNT},
        {"--known", .number = &plan.known_percent, .most = 100},
        {"--max-verdict", .number = &plan.max_verdict, .most = XO_MAX_VERDICT},
        {"-o", "--output", .text = &path},
        {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (count > 0)
        return fail_usage("expected only options, found '%s'", arguments[0]);
    xo_report report;
    xo_random random;
    if (!xo_parse_board_size(size, strlen(size), XO_MAX_CELLS, &plan.rows, &plan.cols, &report) ||
        !xo_parse_seed(seed, &random.state, &report))
        return fail_usage("%s", report.message);
    if (plan.rows * plan.cols > XO_MAX_CELLS)
        return fail_usage("--size must have at most %d cells, found %s", XO_MAX_CELLS, size);
    if ((int64_t)plan.matches * plan.games > XO_MAX_COUNT)
        return fail_usage("--matches times --games must be at most %d", XO_MAX_COUNT);
    return write_tests(plan, tests, random, path);
}

const command archive_command = {
    "archive", "make a consistent Pseudolosovia input from a seed", "[OPTIONS]",
    "Writes a random Pseudolosovia input with no contradiction. The same options give the same\n"
    "bytes on every platform.\n"
    "\n"
    "  --seed S          64 bits (default: 0)\n"
    "  --size ROWSxCOLS  at most 24 cells (4x6)\n"
    "  --tests N         tests in the file (1)\n"
    "  --matches N       matches in each test (10)\n"
    "  --games N         games in each match (5)\n"
    "  --queries N       queries in each test (20)\n"
    "  --known PERCENT   queries that are shifts of a game (50)\n"
    "  --max-verdict M   verdicts are from -M to M (99)\n"
    "  -o FILE           write to FILE, whole or not at all\n"
    "\n"
    "Example:\n"
    "  xocert archive --seed 7 --size 3x5 --matches 1000 -o 01.in\n",
    run_archive};
