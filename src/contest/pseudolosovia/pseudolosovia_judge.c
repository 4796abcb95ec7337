/* The input, the jury's answer and the output are read side by side. The input is always read to
 * its end, because a fault in it or in the jury's answer outranks the contestant's. */
#include "pseudolosovia_judge.h"

#include <string.h>

#include "archive_reader.h"
#include "pseudolosovia_audit.h"

typedef struct {
    xo_words *text;    /* NULL for a jury with no answer */
    xo_report finding; /* XO_VERIFIED until a fault */
} answer_sheet;

typedef struct {
    answer_sheet jury, contestant;
    xo_audit audit;
    xo_report *report;
} marking;

static bool still_readable(const answer_sheet *sheet)
{
    return sheet->text &&
           (sheet->finding.verdict == XO_VERIFIED || sheet->finding.verdict == XO_REJECTED);
}

static void explain_mistake(xo_report *finding, const xo_lookup *truth, const int32_t *given,
                            const xo_archive_test *test, int query)
{
    xo_fault(finding, given ? XO_WRONG_LOOKUP : XO_MISSED_LOOKUP, "test %d, query %d: found ",
             test->number, query);
    if (given)
        xo_report_add(finding, "%d", *given);
    xo_bits_text board = xo_spell_bits(truth->board, test->archive.rows * test->archive.cols);
    if (truth->known)
        xo_report_add(finding,
                      "%s, expected %d: %s is match %d, game %d, shifted %d down and %d right",
                      given ? "" : "?", truth->verdict, board.text, truth->match, truth->game,
                      truth->down, truth->right);
    else
        xo_report_add(finding, ", expected ?: no game of the archive shifts onto %s", board.text);
}

/* After a wrong answer it reads on, since output with the wrong shape is PE and not WA. */
static void mark_answer(answer_sheet *sheet, const xo_lookup *truth, const xo_archive_test *test,
                        int query)
{
    if (!still_readable(sheet))
        return;
    int32_t verdict = 0;
    bool known = !xo_take_word(sheet->text, "?");
    if (known && !xo_take_integer(sheet->text, &verdict)) {
        char what[80];
        snprintf(what, sizeof what, "a verdict or '?' for test %d, query %d", test->number, query);
        xo_expected(sheet->text, what, &sheet->finding);
    } else if (sheet->finding.verdict == XO_VERIFIED &&
               (known != truth->known || (known && verdict != truth->verdict))) {
        explain_mistake(&sheet->finding, truth, known ? &verdict : NULL, test, query);
    }
}

static bool audit_test(void *context, xo_archive_test *test)
{
    marking *job = (marking *)context;
    xo_audit_destroy(&job->audit);
    return xo_audit_init(&job->audit, &test->archive, job->report) ||
           xo_report_add(job->report, " (test %d)", test->number);
}

static bool mark_queries(void *context, xo_archive_test *test)
{
    marking *job = (marking *)context;
    for (size_t i = 0; i < test->archive.lookup_count; i++) {
        xo_lookup truth = xo_audit_find(&job->audit, test->archive.lookups[i].board);
        mark_answer(&job->jury, &truth, test, (int)(test->first_query + i));
        mark_answer(&job->contestant, &truth, test, (int)(test->first_query + i));
    }
    return true;
}

void xo_judge_pseudolosovia(xo_source input, xo_words *output, xo_words *jury, xo_report *ruling)
{
    xo_proved(ruling, "every answer is right");
    marking job;
    memset(&job, 0, sizeof job);
    job.jury.text = jury;
    job.contestant.text = output;
    job.jury.finding = job.contestant.finding = *ruling;
    job.report = ruling;
    xo_test_visitor visitor = {audit_test, mark_queries, NULL, &job, NULL};
    xo_input text;
    xo_input_init(&text, input);
    bool sound = xo_read_tests(&text, &visitor, ruling);
    xo_input_destroy(&text);
    xo_audit_destroy(&job.audit);
    if (!sound) {
        xo_blame_setter(ruling, "the input");
        return;
    }
    if (still_readable(&job.jury))
        xo_expect_end(jury, &job.jury.finding);
    if (still_readable(&job.contestant))
        xo_expect_end(output, &job.contestant.finding);
    bool jury_right = job.jury.finding.verdict == XO_VERIFIED;
    *ruling = jury_right ? job.contestant.finding : job.jury.finding;
    if (!jury_right)
        xo_blame_setter(ruling, "the jury's answer");
}
