#include "pseudolosovia_validator.h"

#include <string.h>

#include "archive_reader.h"
#include "archive_text.h"
#include "auditor.h"
#include "pseudolosovia_subtasks.h"

/* The limits that our statement gives, for a whole file. */
enum { MOST_TESTS = 100, MOST_MATCHES = 100000, MOST_GAMES = 1000000, MOST_QUERIES = 100000 };

typedef struct {
    xo_archive_totals totals;
    xo_auditor auditor;
    xo_input *text;
    xo_buffer *spelt;
    xo_report *report;
} validation;

static void add_to_totals(xo_archive_totals *totals, const xo_archive_test *test)
{
    const xo_archive *archive = &test->archive;
    totals->tests++;
    totals->matches += archive->match_count;
    totals->games += archive->game_count;
    totals->queries += (size_t)test->queries;
    totals->has_odd_board |= archive->rows * archive->cols % 2 == 1;
    for (size_t i = 0; i < archive->match_count; i++)
        totals->has_second_game |= archive->matches[i].games > 1;
}

static bool is_within(const validation *job, size_t total, int most, const char *what)
{
    if (total <= (size_t)most)
        return true;
    xo_fault(job->report, XO_PAST_LIMIT, "the file has more than %d %s (test %zu)", most, what,
             job->totals.tests);
    return xo_input_blame(job->text, 0, job->report);
}

static bool validate_matches(void *context, xo_archive_test *test)
{
    validation *job = (validation *)context;
    if (test->number == 1)
        xo_putf(job->spelt, "%d\n", test->tests);
    test->queries_at_once = SIZE_MAX;
    add_to_totals(&job->totals, test);
    return is_within(job, job->totals.tests, MOST_TESTS, "tests") &&
           is_within(job, job->totals.matches, MOST_MATCHES, "matches") &&
           is_within(job, job->totals.games, MOST_GAMES, "games") &&
           is_within(job, job->totals.queries, MOST_QUERIES, "queries") &&
           (xo_auditor_load(&job->auditor, &test->archive, job->report) ||
            xo_report_add(job->report, " (test %d)", test->number));
}

static bool respell_test(void *context, xo_archive_test *test)
{
    xo_put_archive(((validation *)context)->spelt, &test->archive);
    return true;
}

bool xo_validate_archives(xo_input *text, xo_buffer *spelt, int *subtask, xo_report *report)
{
    validation job;
    memset(&job, 0, sizeof job);
    job.text = text;
    job.spelt = spelt;
    job.report = report;
    xo_test_visitor visitor = {validate_matches, respell_test, NULL, &job, NULL};
    bool valid = xo_read_tests(text, &visitor, report);
    xo_auditor_destroy(&job.auditor);
    *subtask = xo_subtask_of_archives(job.totals);
    if (valid && job.totals.tests == 0) {
        xo_fault(report, XO_BAD_VALUE, "the file has no test");
        return xo_input_blame(text, 0, report);
    }
    return valid && (!spelt->failed || xo_out_of_memory(report));
}

bool xo_respell_pseudolosovia_subtask(xo_source input, int group, xo_buffer *spelt,
                                      xo_report *report)
{
    int subtask = 0;
    xo_input text;
    xo_input_init(&text, input);
    bool valid = xo_validate_archives(&text, spelt, &subtask, report);
    xo_input_destroy(&text);
    return valid && (group == 0 || group == subtask ||
                     xo_fault(report, XO_BAD_VALUE, "the input belongs to subtask %d, not %d",
                              subtask, group));
}

bool xo_respell_pseudolosovia(xo_source input, int group, xo_buffer *spelt, xo_report *report)
{
    if (group > 1)
        return xo_fault(report, XO_BAD_VALUE, "there is no subtask %d", group);
    return xo_respell_pseudolosovia_subtask(input, 0, spelt, report);
}
