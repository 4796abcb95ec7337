#include "summary.h"

void xo_summary_add(xo_summary *self, const xo_report_row *row)
{
    const xo_claim *claim = &row->checked->certificate.claim;
    xo_verdict verdict = row->checked->report.verdict;
    self->changes[row->change]++;
    self->statuses[row->status]++;
    self->verdicts[verdict] += row->change != XO_ROW_MISSING;
    if (verdict == XO_VERIFIED && claim->kind == XO_GAME)
        self->outcomes[claim->game.result]++;
}

size_t xo_summary_faults(const xo_summary *self)
{
    return self->statuses[STATUS_FALSE] + self->statuses[STATUS_ERROR];
}

int xo_summary_status(const xo_summary *self)
{
    if (self->statuses[STATUS_ERROR] > 0)
        return STATUS_ERROR;
    return self->statuses[STATUS_FALSE] > 0 ? STATUS_FALSE : STATUS_HELD;
}

static void put_outcomes(xo_buffer *out, const xo_summary *self)
{
    static const char *const names[] = {"won by X", "won by O", "drawn", "unfinished"};
    const char *joint = "; games:";
    for (size_t i = 0; i < XO_COUNT(names); i++) {
        if (self->outcomes[i] > 0) {
            xo_putf(out, "%s %zu %s", joint, self->outcomes[i], names[i]);
            joint = ",";
        }
    }
}

static void put_changes(xo_buffer *out, const xo_summary *self)
{
    const char *joint = "; against the baseline:";
    for (xo_row_change change = XO_ROW_CHANGED; change < XO_ROW_CHANGES; change++) {
        if (self->changes[change] > 0) {
            xo_putf(out, "%s %zu %s", joint, self->changes[change], xo_change_name(change));
            joint = ",";
        }
    }
    if (xo_summary_faults(self) == 0)
        xo_put(out, "; all as in the baseline");
}

/* A count of zero is left out, so that a search for "rejected" finds only rejections. */
void xo_put_summary(xo_buffer *out, const xo_summary *self, xo_expectation expected)
{
    size_t unread = self->verdicts[XO_FAILED];
    size_t total =
        self->verdicts[XO_VERIFIED] + self->verdicts[XO_REJECTED] + self->verdicts[XO_MALFORMED];
    xo_putf(out, "%zu certificate%s", total, xo_plural(total));
    const char *joint = ":";
    for (xo_verdict verdict = XO_VERIFIED; verdict <= XO_MALFORMED; verdict++) {
        if (self->verdicts[verdict] > 0) {
            xo_putf(out, "%s %zu %s", joint, self->verdicts[verdict], xo_verdict_name(verdict));
            joint = ",";
        }
    }
    size_t surprises = xo_summary_faults(self) - unread;
    if (expected.earlier)
        put_changes(out, self);
    else if (expected.name && surprises > 0)
        xo_putf(out, "; %zu not %s as expected", surprises, expected.name);
    else if (expected.name && total > 0)
        xo_putf(out, "; all %s as expected", expected.name);
    if (unread > 0)
        xo_putf(out, "; %zu error%s", unread, xo_plural(unread));
    if (total > 1)
        put_outcomes(out, self);
    if (self->passed_over > 0)
        xo_putf(out, "; %zu file%s passed over", self->passed_over, xo_plural(self->passed_over));
    xo_put_char(out, '\n');
}
