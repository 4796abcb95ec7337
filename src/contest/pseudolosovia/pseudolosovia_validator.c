#include <string.h>

#include "archive_reader.h"
#include "archive_text.h"
#include "auditor.h"
#include "validating.h"

/* The limits that our statement gives, for a whole file. */
enum { MOST_TESTS = 100, MOST_MATCHES = 100000, MOST_GAMES = 1000000, MOST_QUERIES = 100000 };

typedef struct {
    size_t tests, matches, games, queries;
    xo_auditor auditor;
    xo_buffer *spelt;
    xo_report *report;
} validation;

static bool add_within(size_t *total, size_t more, int most, const char *what, xo_report *report)
{
    *total += more;
    return *total <= (size_t)most ||
           xo_fault(report, XO_PAST_LIMIT, "the file has more than %d %s", most, what);
}

static bool validate_matches(void *context, xo_archive_test *test)
{
    validation *job = (validation *)context;
    if (test->number == 1)
        xo_putf(job->spelt, "%d\n", test->tests);
    test->queries_at_once = SIZE_MAX;
    return add_within(&job->tests, 1, MOST_TESTS, "tests", job->report) &&
           add_within(&job->matches, test->archive.match_count, MOST_MATCHES, "matches",
                      job->report) &&
           add_within(&job->games, test->archive.game_count, MOST_GAMES, "games", job->report) &&
           add_within(&job->queries, (size_t)test->queries, MOST_QUERIES, "queries", job->report) &&
           xo_auditor_load(&job->auditor, &test->archive, job->report);
}

static bool respell_test(void *context, xo_archive_test *test)
{
    xo_put_archive(((validation *)context)->spelt, &test->archive);
    return true;
}

xo_respell xo_respell_pseudolosovia;

bool xo_respell_pseudolosovia(xo_source input, int group, xo_buffer *spelt, xo_report *report)
{
    if (group > 1)
        return xo_fault(report, XO_BAD_VALUE, "there is no subtask %d", group);
    validation job;
    memset(&job, 0, sizeof job);
    job.spelt = spelt;
    job.report = report;
    xo_test_visitor visitor = {validate_matches, respell_test, NULL, &job, NULL};
    xo_input text;
    xo_input_init(&text, input);
    bool valid = xo_read_tests(&text, &visitor, report);
    xo_input_destroy(&text);
    xo_auditor_destroy(&job.auditor);
    return valid && (job.tests > 0 || xo_fault(report, XO_BAD_VALUE, "the file has no test"));
}
