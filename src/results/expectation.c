#include "expectation.h"

#include <string.h>

static int judge_by_name(const char *name, const xo_report *report, xo_buffer *surprise)
{
    const char *verdict = xo_verdict_name(report->verdict);
    if (strcmp(name, verdict) == 0 || strcmp(name, report->code) == 0)
        return STATUS_HELD;
    xo_putf(surprise, " (expected %s, got %s)", name, *report->code ? report->code : verdict);
    return report->verdict == XO_MALFORMED ? STATUS_ERROR : STATUS_FALSE;
}

static int judge_by_baseline(xo_baseline *earlier, xo_report_row *row, xo_buffer *surprise)
{
    const xo_baseline_entry *entry = xo_baseline_meet(earlier, row->source, row->index);
    xo_outcome now = xo_outcome_of(row);
    if (entry && xo_is_same_outcome(&entry->outcome, &now))
        return STATUS_HELD;
    row->change = entry ? XO_ROW_CHANGED : XO_ROW_NEW;
    if (entry) {
        xo_put(surprise, " (changed: was ");
        xo_put_outcome(surprise, &entry->outcome, &now);
        xo_put(surprise, "; now ");
        xo_put_outcome(surprise, &now, &entry->outcome);
        xo_put_char(surprise, ')');
    } else {
        xo_put(surprise, " (new: not in the baseline)");
    }
    return STATUS_FALSE;
}

int xo_expectation_judge(xo_expectation wanted, xo_report_row *row, xo_buffer *surprise)
{
    const xo_report *report = &row->checked->report;
    row->has_expectation = wanted.name || wanted.earlier;
    if (wanted.earlier && report->verdict == XO_FAILED && !xo_report_is(report, XO_NO_INPUT))
        xo_baseline_excuse_all_in(wanted.earlier, row->source);
    if (!row->has_expectation || report->verdict == XO_FAILED)
        return status_of(report->verdict);
    int status = wanted.name ? judge_by_name(wanted.name, report, surprise)
                             : judge_by_baseline(wanted.earlier, row, surprise);
    row->as_expected = status == STATUS_HELD;
    return status;
}
