#include "match_product.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "archive_shortcuts.h"
#include "archive_text.h"
#include "auditor.h"
#include "matcher.h"

static void agree(bool condition, const char *message)
{
    if (!condition) {
        fprintf(stderr, "the fast code and the plain code disagree: %s\n", message);
        abort();
    }
}

static bool solve_test(xo_matcher *matcher, xo_archive *archive, xo_buffer *answers)
{
    xo_report plain;
    xo_contradiction pair;
    xo_auditor auditor = {0};
    bool consistent = xo_matcher_load(matcher, archive, &pair) == XO_MATCHER_LOADED;
    agree(xo_auditor_load(&auditor, archive, &plain) == consistent, "on consistency");
    if (consistent) {
        xo_matcher_answer(matcher, archive->lookups, archive->lookup_count);
        agree(xo_auditor_check(&auditor, 1, &plain), plain.message);
        for (const xo_lookup *ours = archive->lookups;
             ours && ours < archive->lookups + archive->lookup_count; ours++) {
            xo_lookup theirs = xo_audit_find(auditor.audit, ours->board);
            agree(ours->match == theirs.match && ours->game == theirs.game, "on the first witness");
            agree(xo_audit_lookups(auditor.audit, &theirs, 1).code == XO_AUDIT_HOLDS,
                  "on a witness");
        }
        xo_put_verdicts(answers, archive->lookups, archive->lookup_count);
        xo_end_verdicts(answers);
    }
    xo_auditor_destroy(&auditor);
    return consistent;
}

typedef struct {
    xo_matcher *matcher;
    xo_buffer *answers;
    bool contradictory;
} solving;

static bool ask_for_all_queries(void *context, xo_archive_test *test)
{
    (void)context;
    test->queries_at_once = SIZE_MAX;
    return true;
}

static bool solve_next(void *context, xo_archive_test *test)
{
    solving *job = context;
    job->contradictory |= !solve_test(job->matcher, &test->archive, job->answers);
    return true;
}

static int solve_with(const xo_archive_shortcuts *shortcuts, xo_span text, xo_buffer *answers,
                      xo_report *report)
{
    xo_input input;
    xo_input_init(&input, xo_span_source(&text));
    solving job = {xo_matcher_create(), answers, false};
    bool read = xo_read_tests(
        &input, &(xo_test_visitor){ask_for_all_queries, solve_next, NULL, &job, shortcuts}, report);
    xo_matcher_destroy(job.matcher);
    xo_input_destroy(&input);
    return read ? job.contradictory : 2;
}

int product_solve_matches(const char *text, size_t length, xo_buffer *answers)
{
    xo_buffer fast_answers = {0};
    xo_report plain = {0}, fast = {0};
    int status = solve_with(NULL, (xo_span){text, length}, answers, &plain);
    agree(solve_with(&xo_vectorised_shortcuts, (xo_span){text, length}, &fast_answers, &fast) ==
                  status &&
              strcmp(xo_buffer_string(answers), xo_buffer_string(&fast_answers)) == 0 &&
              strcmp(plain.message, fast.message) == 0 && plain.line == fast.line &&
              plain.column == fast.column,
          "on reading the text");
    xo_buffer_destroy(&fast_answers);
    return status;
}
