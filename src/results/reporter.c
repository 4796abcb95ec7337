#include "reporter.h"

#include "annotations.h"
#include "escape.h"
#include "output.h"

/* A search of the baseline that ran out of memory would call a certificate new or missing. */
static bool lacks_memory(const xo_reporter *self)
{
    return self->text.failed || self->name.failed || self->message.failed ||
           self->surprise.failed || (self->expected.earlier && self->expected.earlier->name.failed);
}

static void write_text(xo_reporter *self, FILE *stream)
{
    if (!lacks_memory(self))
        fwrite(xo_buffer_string(&self->text), 1, self->text.length, stream);
    xo_buffer_clear(&self->text);
}

static xo_extra_columns extra_columns(const xo_reporter *self)
{
    return (xo_extra_columns){self->expected.earlier != NULL, self->is_strict,
                              self->lists_forbidden};
}

bool xo_reporter_start(xo_reporter *self, xo_report *fault)
{
    self->colour = xo_wants_colour(self->stream);
    if (self->form == XO_REPORT_CSV) {
        xo_put_csv_header(&self->text, extra_columns(self));
        write_text(self, self->stream);
    }
    return self->form != XO_REPORT_JUNIT || xo_junit_open(&self->junit, "verify", fault);
}

static void put_forbidden(xo_buffer *out, const xo_certificate *certificate)
{
    if (!certificate->lists_forbidden)
        return;
    xo_put(out, certificate->forbidden.count > 0 ? "; forbidden:" : "; forbidden: none");
    for (size_t i = 0; i < certificate->forbidden.count; i++)
        xo_putf(out, " %s",
                xo_name_cell(certificate->naming, certificate->forbidden.cells[i]).text);
}

static void put_text_row(xo_buffer *out, const xo_report_row *row, bool colour)
{
    static const char *const colours[] = {"\033[1;31m", "\033[32m", "\033[1;31m", "\033[1;33m"};
    const xo_report *report = &row->checked->report;
    xo_put_row_name(out, row);
    xo_put(out, ": ");
    xo_put(out, colour ? colours[report->verdict] : "");
    xo_put(out, xo_row_verdict(row));
    xo_put(out, colour ? "\033[0m: " : ": ");
    xo_put(out, report->message);
    put_forbidden(out, &row->checked->certificate);
    xo_put(out, row->surprise);
    xo_put_char(out, '\n');
}

static void add_junit_case(xo_reporter *self, const xo_report_row *row)
{
    const xo_report *report = &row->checked->report;
    xo_put(&self->name, row->source);
    if (row->index > 1)
        xo_putf(&self->name, "#%zu", row->index);
    if (report->line > 0)
        xo_putf(&self->message, "line %ld, column %ld: ", report->line, report->column);
    xo_putf(&self->message, "%s: %s%s", xo_row_verdict(row), report->message, row->surprise);
    xo_junit_add(&self->junit,
                 (xo_junit_case){xo_buffer_string(&self->name), row->status, xo_row_fault(row),
                                 xo_buffer_string(&self->message)});
}

/* The log shows only the message, so that names the file too. */
static void put_github_row(xo_reporter *self, const xo_report_row *row)
{
    xo_buffer *message = &self->message;
    xo_putf(message, "%s: ", xo_row_verdict(row));
    xo_put_row_name(message, row);
    xo_putf(message, ": %s%s", row->checked->report.message, row->surprise);
    const char *path = row->change == XO_ROW_MISSING ? self->expected.earlier->path : row->source;
    xo_put_error_annotation(&self->text, (xo_annotation){path, row->place, xo_row_fault(row),
                                                         xo_buffer_string(message)});
}

static void put_row(xo_reporter *self, const xo_report_row *row)
{
    bool is_error = row->checked->report.verdict == XO_FAILED && row->change != XO_ROW_MISSING;
    switch (self->form) {
    case XO_REPORT_TEXT:
        if (!is_error)
            put_text_row(&self->text, row, self->colour);
        break;
    case XO_REPORT_JSON:
        if (!is_error)
            xo_put_json_row(&self->text, row);
        break;
    case XO_REPORT_CSV:
        if (!is_error)
            xo_put_csv_row(&self->text, row, extra_columns(self));
        break;
    case XO_REPORT_JUNIT:
        add_junit_case(self, row);
        break;
    case XO_REPORT_GITHUB:
        if (row->status != STATUS_HELD)
            put_github_row(self, row);
        break;
    }
}

static void add_row(xo_reporter *self, const xo_report_row *row)
{
    xo_summary_add(&self->summary, row);
    put_row(self, row);
    write_text(self, self->stream);
    xo_buffer_clear(&self->name);
    xo_buffer_clear(&self->message);
    xo_buffer_clear(&self->surprise);
}

int xo_reporter_add(xo_reporter *self, const char *source, size_t index, const xo_checked *checked,
                    const char *digest, xo_place place)
{
    xo_report_row row = {source, index, checked, digest, .place = place};
    row.status = xo_expectation_judge(self->expected, &row, &self->surprise);
    row.surprise = xo_buffer_string(&self->surprise);
    add_row(self, &row);
    return row.status;
}

void xo_reporter_add_missing(xo_reporter *self)
{
    const xo_baseline *earlier = self->expected.earlier;
    for (size_t i = 0; i < earlier->count && !ferror(self->stream); i++) {
        const xo_baseline_entry *entry = &earlier->entries[i];
        if (entry->met)
            continue;
        xo_checked gone = {.report.code = ""};
        xo_put_outcome(&self->message, &entry->outcome, &entry->outcome);
        xo_report_add(&gone.report, "the baseline has it as %s", xo_buffer_string(&self->message));
        xo_buffer_clear(&self->message);
        add_row(self, &(xo_report_row){entry->source, entry->index, &gone, .has_expectation = true,
                                       .change = XO_ROW_MISSING,
                                       .place = {earlier->is_packed ? 0 : entry->line, 0},
                                       .status = STATUS_FALSE, .surprise = ""});
    }
}

bool xo_reporter_finish(xo_reporter *self, xo_report *fault)
{
    size_t faults = xo_summary_faults(&self->summary);
    self->junit.text.failed |= lacks_memory(self);
    bool whole =
        self->form != XO_REPORT_JUNIT || xo_junit_finish(&self->junit, self->stream, fault);
    if (self->form == XO_REPORT_GITHUB && faults > XO_MOST_ANNOTATIONS)
        fprintf(
            self->stream,
            "::warning title=xocert::GitHub shows %d of these %zu errors; the log has them all\n",
            XO_MOST_ANNOTATIONS, faults);
    fflush(self->stream);
    xo_put_summary(&self->text, &self->summary, self->expected);
    write_text(self, self->form == XO_REPORT_TEXT ? self->stream : self->remarks);
    whole = lacks_memory(self) ? xo_out_of_memory(fault) : whole;
    xo_buffer_destroy(&self->text);
    xo_buffer_destroy(&self->name);
    xo_buffer_destroy(&self->message);
    xo_buffer_destroy(&self->surprise);
    return whole;
}
