#include "archive_reader.h"
#include "archive_text.h"
#include "assets.h"
#include "auditor.h"
#include "claim_check.h"
#include "problem.h"
#include "pseudolosovia_judge.h"
#include "pseudolosovia_tests.h"
#include "pseudolosovia_validator.h"
#include "random_archives.h"
#include "json/json_write.h"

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
            xo_audit_find(job->auditor.audit, test->archive.lookups[i].board);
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
    {"accepted", "skip_cycles.c", xo_asset_pseudolosovia_skip_cycles},
    {"partially_accepted", "x_always_starts.c", xo_asset_pseudolosovia_x_always_starts},
    {"wrong_answer", "steps_from_the_cell.c", xo_asset_pseudolosovia_steps_from_the_cell},
    {0}};

extern const xo_stressing xo_pseudolosovia_stressing;

static const xo_translation translations[] = {
    {"pl",
     "Pseudolosowia",
     "Werdykty z archiwum",
     xo_asset_pseudolosovia_statement_pl,
     {"żaden mecz nie ma drugiej partii, a plik zawiera łącznie co najwyżej 1000 meczów i 1000 "
      "zapytań",
      "n jest parzyste w każdym teście w pliku", "wszystkie pozostałe pliki"}},
    {0}};

static bool read_test(const xo_problem *problem, xo_input *input, xo_buffer *spelt, int *subtask,
                      xo_report *report)
{
    bool valid = xo_validate_archives(input, spelt, subtask, report);
    if (problem->subtask_count == 1)
        *subtask = 1;
    return valid;
}

static bool tailor(xo_problem *copy, xo_test_choices choices)
{
    bool subtasks = copy->subtask_count > 1;
    if (subtasks)
        copy->validator_source = xo_asset_pseudolosovia_subtask_validator;
    copy->owned = xo_choose_archive_tests(
        (xo_archive_choices){.seed = choices.seeded ? &copy->seed : NULL, .subtasks = subtasks});
    if (!copy->owned)
        return false;
    copy->tests = xo_list_archive_tests(copy->owned);
    return true;
}

static void release(void *owned)
{
    xo_archive_tests_destroy(owned);
}

const xo_problem xo_pseudolosovia = {
    .name = "pseudolosovia",
    .short_name = "pseudolosovia",
    .title = "Pseudolosovia",
    .uuid = "b83a7e10-45c9-4f6d-a1d2-90c4e6f3572b",
    .source = "Retold from the Polish judge task \"Kółko i Krzyżyk Bis\"",
    .neutral_short_name = "verdicts",
    .neutral_title = "Verdicts from the Archive",
    .secret_word = "pseudolosovia",
    .language = "en",
    .seconds = 2,
    .mebibytes = 256,
    .subtask_count = 1,
    .subtasks = {{"all tests", 100}},
    .optional_subtasks = {"no match has a second game, and the input has at most 1,000 matches and "
                          "1,000 queries in all",
                          "n is even in every test of the input", "any other input"},
    .read_test = read_test,
    .judge = {xo_judge_pseudolosovia, 0},
    .solve = solve,
    .certify = certify,
    .tests = {XO_USUAL_ARCHIVE_TESTS, xo_write_archive_test, NULL},
    .subtask_of = xo_subtask_of_archive_test,
    .from_the_smallest = {XO_ARCHIVES_IN_ORDER, xo_write_archive_in_order, NULL},
    .statement = xo_asset_pseudolosovia_statement,
    .checker_source = xo_asset_pseudolosovia_checker,
    .validator_source = xo_asset_pseudolosovia_validator,
    .solutions = solutions,
    .translations = translations,
    .tailor = tailor,
    .release = release,
    .stressing = &xo_pseudolosovia_stressing};
