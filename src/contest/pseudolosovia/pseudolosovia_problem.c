#include <stdlib.h>

#include "archive_maker.h"
#include "archive_reader.h"
#include "archive_text.h"
#include "assets.h"
#include "auditor.h"
#include "claim_check.h"
#include "problem.h"
#include "pseudolosovia_judge.h"
#include "json/json_write.h"

enum { SHAPES = 84, STRESS_SIZES = 200 };

static const char sample[] = "1\n2 3 1\n3\n0 5 4 3 5 2 3\n1 1 1\n2 0 1 4 0 0 2\n1 -1\n"
                             "0 3 4 3 2 1 2\n1 1\n2\nXOOXXO\nXXXOOO\n";

/* A plan with no rows takes each shape in turn. */
static const struct {
    int tests;
    xo_archive_plan plan; /* rows, columns, largest verdict, matches, games, queries, known */
} files[] = {{SHAPES, {0, 0, 1, 1, 1, 8, 50}},      {SHAPES, {0, 0, 99, 3, 2, 40, 50}},
             {SHAPES, {0, 0, 99, 40, 30, 300, 50}}, {SHAPES, {0, 0, 0, 0, 0, 4, 0}},
             {3, {3, 3, 9, 2, 4, 0, 50}},           {100, {4, 6, 99, 10, 5, 200, 50}},
             {1, {4, 6, 99, 100, 10000, 1000, 50}}, {1, {3, 7, 99, 1, 1000000, 1000, 50}},
             {1, {6, 4, 99, 100000, 3, 10000, 50}}, {1, {1, 23, 99, 10000, 5, 100000, 50}},
             {2, {24, 1, 99, 20000, 10, 20000, 50}}};

/* Shapes count from 0, by their cells and then their rows. */
static void set_shape(xo_archive_plan *plan, size_t shape)
{
    for (int cells = 1;; cells++) {
        for (int rows = 1; rows <= cells; rows++) {
            if (cells % rows == 0 && shape-- == 0) {
                plan->rows = rows;
                plan->cols = cells / rows;
                return;
            }
        }
    }
}

/* Near misses, for solutions that take reflections or swapped colours for shifts. */
static void add_decoys(xo_archive *archive)
{
    int cols = archive->cols, cells = archive->rows * cols;
    for (size_t i = 3; i < archive->lookup_count; i += 4) {
        xo_bits model = archive->lookups[i - 1].board, decoy = 0;
        for (int cell = 0; cell < cells; cell++) {
            int mirrored = cell - cell % cols + cols - 1 - cell % cols;
            int from[] = {mirrored, cells - 1 - cell, cell};
            decoy |= ((model >> from[i / 4 % 3] & 1) ^ (i / 4 % 3 == 2)) << cell;
        }
        archive->lookups[i].board = decoy;
    }
}

static void write_file(int tests, xo_archive_plan plan, uint64_t seed, xo_buffer *input)
{
    xo_random random = {seed};
    bool each_shape = plan.rows == 0;
    xo_putf(input, "%d\n", tests);
    for (int test = 0; test < tests && !input->failed; test++) {
        if (each_shape)
            set_shape(&plan, (size_t)test);
        xo_certificate made;
        xo_report report;
        if (xo_make_archive(plan, &random, &made, &report)) {
            add_decoys(&made.claim.archive);
            xo_put_archive(input, &made.claim.archive);
        } else {
            input->failed = true;
        }
        xo_certificate_destroy(&made);
    }
}

/* Mixed, so that neighbouring seeds share no file. */
static uint64_t seed_of_file(const uint64_t *seed, size_t index)
{
    return seed ? xo_random_next(&(xo_random){*seed}) + index : index;
}

/* `seed` is NULL for the usual tests. A file keeps its shapes and sizes whatever the seed. */
static void write_test(const void *seed, size_t index, xo_buffer *input)
{
    if (index == 0)
        xo_put(input, sample);
    else
        write_file(files[index - 1].tests, files[index - 1].plan, seed_of_file(seed, index), input);
}

static int subtask_of(const void *context, size_t index)
{
    (void)context;
    return index > 0;
}

/* By the size of the archive, and then by the size of the board. */
static void write_in_order(const void *context, size_t index, xo_buffer *input)
{
    (void)context;
    int size = (int)(index / SHAPES);
    xo_archive_plan plan = {.max_verdict = size < 4 ? 9 : XO_MAX_VERDICT,
                            .matches = 1 + size / 4,
                            .games = 1 + size % 4 + size / 8,
                            .queries = 4 + 2 * size,
                            .known_percent = 70};
    set_shape(&plan, index % SHAPES);
    write_file(size < 5 ? 1 : 2, plan, index, input);
}

/* Answers come from the verifier's own replay. */
typedef struct {
    xo_auditor auditor;
    xo_buffer *out;
    xo_report *report;
} solving;

static bool load_test(void *context, xo_archive_test *test)
{
    solving *job = context;
    test->queries_at_once = SIZE_MAX;
    return xo_auditor_load(&job->auditor, &test->archive, job->report);
}

static bool find_answers(void *context, xo_archive_test *test)
{
    const solving *job = context;
    for (size_t i = 0; i < test->archive.lookup_count; i++)
        test->archive.lookups[i] =
            xo_audit_find(&job->auditor.audit, test->archive.lookups[i].board);
    return true;
}

static bool put_line(void *context, xo_archive_test *test)
{
    const solving *job = context;
    xo_put_verdicts(job->out, test->archive.lookups, test->archive.lookup_count);
    xo_end_verdicts(job->out);
    return true;
}

static bool put_certificate(void *context, xo_archive_test *test)
{
    const solving *job = context;
    xo_certificate answered = {.claim = {XO_MATCHES, .archive = test->archive}};
    return xo_check_one(&answered.claim, job->report) &&
           xo_put_readable_certificate(job->out, &answered, job->report);
}

static bool write_answers(xo_source input, bool (*put)(void *, xo_archive_test *), xo_buffer *out,
                          xo_report *report)
{
    solving job = {.out = out, .report = report};
    xo_input text;
    xo_input_init(&text, input);
    bool solved =
        xo_read_tests(&text, &(xo_test_visitor){load_test, find_answers, put, &job, NULL}, report);
    xo_input_destroy(&text);
    xo_auditor_destroy(&job.auditor);
    return solved;
}

static bool solve(xo_source input, xo_buffer *answer, xo_report *report)
{
    return write_answers(input, put_line, answer, report);
}

/* There is only one right output, so it adds nothing to the input. */
static bool certify(xo_source input, xo_source output, xo_buffer *json, xo_report *report)
{
    (void)output;
    return write_answers(input, put_certificate, json, report);
}

static const xo_solution solutions[] = {
    {"accepted", "least_shift.c", xo_asset_pseudolosovia_solution},
    {"wrong_answer", "x_always_starts.c", xo_asset_pseudolosovia_x_always_starts},
    {"wrong_answer", "steps_from_the_cell.c", xo_asset_pseudolosovia_steps_from_the_cell},
    {0}};

extern const xo_stressing xo_pseudolosovia_stressing;

static const xo_translation translations[] = {
    {"pl", "Pseudolosowia", xo_asset_pseudolosovia_statement_pl, {"wszystkie testy"}}, {0}};

static bool tailor(xo_problem *copy, xo_test_choices choices)
{
    copy->tests.context = choices.seeded ? &copy->seed : NULL;
    return true;
}

const xo_problem xo_pseudolosovia = {
    .name = "pseudolosovia",
    .short_name = "pseudolosovia",
    .title = "Pseudolosovia",
    .credit = "uuid: b83a7e10-45c9-4f6d-a1d2-90c4e6f3572b\n"
              "source: Retold from the Polish judge task \"Kółko i Krzyżyk Bis\"\n"
              "license: unknown\n",
    .language = "en",
    .seconds = 2,
    .mebibytes = 256,
    .subtask_count = 1,
    .subtasks = {{"all tests", 100}},
    .judge = {xo_judge_pseudolosovia, 0},
    .solve = solve,
    .certify = certify,
    .tests = {1 + XO_COUNT(files), write_test, NULL},
    .subtask_of = subtask_of,
    .from_the_smallest = {(size_t)SHAPES * STRESS_SIZES, write_in_order, NULL},
    .statement = xo_asset_pseudolosovia_statement,
    .checker_source = xo_asset_pseudolosovia_checker,
    .validator_source = xo_asset_pseudolosovia_validator,
    .solutions = solutions,
    .translations = translations,
    .tailor = tailor,
    .release = free,
    .stressing = &xo_pseudolosovia_stressing};
