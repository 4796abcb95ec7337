/* The input, the jury's answer and the output are read side by side. The input is always read to
 * its end, because a fault in it or in the jury's answer outranks the contestant's. */
#include "pseudolosovia_judge.h"

#include <string.h>

#include "archive_reader.h"
#include "auditor.h"
#include "pseudolosovia_words.h"

typedef struct {
    xo_words *text; /* NULL for a jury with no answer */
    xo_marks marks;
    bool faulty;
    xo_report fault; /* the first that matters most */
} answer_sheet;

typedef struct {
    answer_sheet jury, contestant;
    uint64_t queries;
    xo_auditor auditor;
    xo_report *report;
} marking;

/* After a wrong answer we read on, since output with the wrong shape is PE and not WA. */
static bool is_readable(const answer_sheet *sheet)
{
    return sheet->text && (!sheet->faulty || sheet->fault.verdict == XO_REJECTED);
}

static void mark_reply(answer_sheet *sheet, const xo_audit *audit, const xo_archive_test *test,
                       size_t index)
{
    size_t query = test->first_query + index;
    xo_reply reply = {!xo_take_word(sheet->text, "?"), 0};
    if (reply.known && !xo_take_integer(sheet->text, &reply.verdict)) {
        char what[80];
        snprintf(what, sizeof what, "a verdict or '?' for test %d, query %zu", test->number, query);
        xo_expected(sheet->text, what, &sheet->fault);
        sheet->faulty = true;
    }
    if (sheet->faulty)
        return;
    xo_mark mark = xo_mark_reply(&sheet->marks, *audit, test->archive.lookups[index].board, reply);
    if (!mark.right) {
        xo_say(&sheet->fault, XO_REJECTED, "test %d, query %zu: ", test->number, query);
        xo_add_wrong_reply(&test->archive, reply, &mark.truth, &sheet->fault);
        sheet->faulty = true;
    }
}

static bool audit_test(void *context, xo_archive_test *test)
{
    marking *job = (marking *)context;
    job->queries += (uint64_t)test->queries;
    return xo_auditor_load(&job->auditor, &test->archive, job->report) ||
           xo_report_add(job->report, " (test %d)", test->number);
}

static bool mark_queries(void *context, xo_archive_test *test)
{
    marking *job = (marking *)context;
    for (size_t i = 0; i < test->archive.lookup_count; i++) {
        if (is_readable(&job->jury))
            mark_reply(&job->jury, &job->auditor.audit, test, i);
        if (is_readable(&job->contestant))
            mark_reply(&job->contestant, &job->auditor.audit, test, i);
    }
    return true;
}

static bool rule_on_sheet(const answer_sheet *sheet, uint64_t queries, xo_report *ruling)
{
    if (is_readable(sheet) && !xo_expect_end(sheet->text, ruling))
        return false;
    if (sheet->faulty)
        *ruling = sheet->fault;
    else
        xo_word_marks(xo_check_marks(&sheet->marks, queries), ruling);
    return ruling->verdict == XO_VERIFIED;
}

void xo_judge_pseudolosovia(xo_source input, int max_n, xo_words *output, xo_words *jury,
                            xo_report *ruling)
{
    (void)max_n;
    marking job;
    memset(&job, 0, sizeof job);
    job.jury.text = jury;
    job.contestant.text = output;
    job.report = ruling;
    xo_test_visitor visitor = {audit_test, mark_queries, NULL, &job, NULL};
    xo_input text;
    xo_input_init(&text, input);
    if (!xo_read_tests(&text, &visitor, ruling))
        xo_blame_setter(ruling, "the input");
    else if (jury && !rule_on_sheet(&job.jury, job.queries, ruling))
        xo_blame_setter(ruling, "the jury's answer");
    else
        rule_on_sheet(&job.contestant, job.queries, ruling);
    xo_input_destroy(&text);
    xo_auditor_destroy(&job.auditor);
}
