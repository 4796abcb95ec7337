#include "verify_report.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include "annotations.h"
#include "command.h"
#include "escape.h"
#include "output.h"
#include "report_fields.h"

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void write_text(reporter *self, FILE *stream)
{
    if (!self->text.failed)
        fwrite(xo_buffer_string(&self->text), 1, self->text.length, stream);
    xo_buffer_clear(&self->text);
}

bool reporter_init(reporter *self, report_format format, expectation expected)
{
    *self = (reporter){.format = format, .expected = expected, .colour = xo_wants_colour(stdout)};
    self->started = self->last_result = seconds_now();
    self->cases = format == REPORT_JUNIT ? tmpfile() : stdout;
    if (!self->cases)
        fail("cannot make a temporary file for the JUnit report: %s", strerror(errno));
    if (format == REPORT_CSV) {
        put_csv_header(&self->text, expected.earlier != NULL);
        write_text(self, stdout);
    }
    return self->cases != NULL;
}

static void put_name(xo_buffer *out, const report_row *row)
{
    const xo_report *report = &row->checked->report;
    xo_put_visible(out, row->source);
    if (report->line > 0)
        xo_putf(out, ":%ld:%ld", report->line, report->column);
    else if (row->index > 1)
        xo_putf(out, "#%zu", row->index);
}

static void put_text_result(reporter *self, const report_row *row)
{
    static const char *const colours[] = {"\033[1;31m", "\033[32m", "\033[1;31m", "\033[1;33m"};
    const xo_report *report = &row->checked->report;
    xo_buffer *out = &self->text;
    put_name(out, row);
    xo_put(out, ": ");
    xo_put(out, self->colour ? colours[report->verdict] : "");
    xo_put(out, row_verdict(row));
    xo_put(out, self->colour ? "\033[0m: " : ": ");
    xo_put(out, report->message);
    xo_put(out, xo_buffer_string(&self->surprise));
    xo_put_char(out, '\n');
}

static void put_junit_message(reporter *self, const report_row *row)
{
    const xo_report *report = &row->checked->report;
    if (report->line > 0)
        xo_putf(&self->text, "line %ld, column %ld: ", report->line, report->column);
    xo_putf(&self->text, "%s: ", row_verdict(row));
    xo_put_markup(&self->text, report->message);
    xo_put(&self->text, xo_buffer_string(&self->surprise));
}

static void put_junit_result(reporter *self, const report_row *row, int status)
{
    static const char *const elements[] = {"system-out", "failure", "error"};
    xo_buffer *out = &self->text;
    xo_put(out, "    <testcase classname=\"xocert.verify\" name=\"");
    xo_put_markup(out, row->source);
    if (row->index > 1)
        xo_putf(out, "#%zu", row->index);
    double now = seconds_now();
    xo_putf(out, "\" time=\"%.3f\">\n      <%s", now - self->last_result, elements[status]);
    self->last_result = now;
    if (status != STATUS_HELD) {
        xo_putf(out, " type=\"%s\" message=\"", row_fault(row));
        put_junit_message(self, row);
        xo_put_char(out, '"');
    }
    xo_put_char(out, '>');
    put_junit_message(self, row);
    xo_putf(out, "</%s>\n    </testcase>\n", elements[status]);
}

/* The log shows only the message, so that names the file too. */
static void put_github_result(reporter *self, const report_row *row)
{
    xo_buffer message = {0};
    xo_putf(&message, "%s: ", row_verdict(row));
    put_name(&message, row);
    xo_putf(&message, ": %s%s", row->checked->report.message, xo_buffer_string(&self->surprise));
    const char *path = row->change == MISSING ? self->expected.earlier->path : row->source;
    self->text.failed = self->text.failed || message.failed;
    put_error_annotation(
        &self->text, (annotation){path, row->place, row_fault(row), xo_buffer_string(&message)});
    xo_buffer_destroy(&message);
}

static bool is_error(const report_row *row)
{
    return row->checked->report.verdict == XO_FAILED && row->change != MISSING;
}

/* An error is no verdict, and goes to standard error. JUnit and GitHub have a place for it too. */
static void put_row(reporter *self, const report_row *row, int status)
{
    if (is_error(row) && self->format != REPORT_JUNIT && self->format != REPORT_GITHUB)
        return;
    switch (self->format) {
    case REPORT_TEXT:
        put_text_result(self, row);
        break;
    case REPORT_JSON:
        put_json_row(&self->text, row);
        break;
    case REPORT_JUNIT:
        put_junit_result(self, row, status);
        break;
    case REPORT_CSV:
        put_csv_row(&self->text, row, self->expected.earlier != NULL);
        break;
    case REPORT_GITHUB:
        if (status != STATUS_HELD)
            put_github_result(self, row);
        break;
    }
}

static void add_row(reporter *self, const report_row *row, int status)
{
    self->changes[row->change]++;
    self->failures += status == STATUS_FALSE;
    self->errors += status == STATUS_ERROR;
    put_row(self, row, status);
    write_text(self, self->cases);
    xo_buffer_clear(&self->surprise);
}

/* A search of the baseline that ran out of memory would call a certificate new or missing. */
static bool lacks_memory(const reporter *self)
{
    return self->text.failed || self->surprise.failed ||
           (self->expected.earlier && self->expected.earlier->name.failed);
}

void reporter_add(reporter *self, const char *source, size_t index, const xo_checked *checked,
                  xo_place place)
{
    const xo_report *report = &checked->report;
    const xo_claim *claim = &checked->certificate.claim;
    report_row row = {.source = source, .index = index, .checked = checked, .place = place};
    int status = expectation_judge(self->expected, &row, &self->surprise);
    self->verdicts[report->verdict]++;
    if (report->verdict == XO_VERIFIED && claim->kind == XO_GAME)
        self->outcomes[claim->game.result]++;
    if (report->verdict == XO_FAILED)
        fail_with(source, report);
    self->text.failed = lacks_memory(self);
    add_row(self, &row, status);
}

void reporter_add_missing(reporter *self)
{
    const baseline *earlier = self->expected.earlier;
    xo_buffer was = {0};
    for (size_t i = 0; i < earlier->count && !ferror(stdout); i++) {
        const baseline_entry *entry = &earlier->entries[i];
        if (entry->met)
            continue;
        xo_buffer_clear(&was);
        put_outcome(&was, &entry->outcome);
        self->text.failed = lacks_memory(self) || was.failed;
        xo_checked gone = {.report.code = ""};
        xo_report_add(&gone.report, "the baseline has it as %s", xo_buffer_string(&was));
        add_row(self,
                &(report_row){entry->source, entry->index, &gone, .has_expectation = true,
                              .change = MISSING,
                              .place = {earlier->is_packed ? 0 : entry->line, 0}},
                STATUS_FALSE);
    }
    xo_buffer_destroy(&was);
}

size_t reporter_total(const reporter *self)
{
    return self->verdicts[XO_FAILED] + self->verdicts[XO_VERIFIED] + self->verdicts[XO_REJECTED] +
           self->verdicts[XO_MALFORMED];
}

static bool print_junit(reporter *self)
{
    bool intact =
        fflush(self->cases) == 0 && !ferror(self->cases) && fseek(self->cases, 0, SEEK_SET) == 0;
    if (intact) {
        puts("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
        for (int inner = 0; inner < 2; inner++)
            printf("%s name=\"xocert verify\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\""
                   " time=\"%.3f\">\n",
                   inner ? "  <testsuite" : "<testsuites",
                   reporter_total(self) + self->changes[MISSING], self->failures, self->errors,
                   self->last_result - self->started);
        char block[BUFSIZ];
        for (size_t size; (size = fread(block, 1, sizeof block, self->cases)) > 0;)
            fwrite(block, 1, size, stdout);
        intact = !ferror(self->cases);
        puts("  </testsuite>\n</testsuites>");
    }
    fclose(self->cases);
    return intact;
}

static void put_outcomes(reporter *self)
{
    static const char *const names[] = {"won by X", "won by O", "drawn", "unfinished"};
    const char *joint = "; games:";
    for (size_t i = 0; i < XO_COUNT(names); i++) {
        if (self->outcomes[i] > 0) {
            xo_putf(&self->text, "%s %zu %s", joint, self->outcomes[i], names[i]);
            joint = ",";
        }
    }
}

static void put_changes(reporter *self)
{
    const char *joint = "; against the baseline:";
    for (row_change change = CHANGED; change < CHANGE_COUNT; change++) {
        if (self->changes[change] > 0) {
            xo_putf(&self->text, "%s %zu %s", joint, self->changes[change], change_name(change));
            joint = ",";
        }
    }
    if (self->failures + self->errors == 0)
        xo_put(&self->text, "; all as in the baseline");
}

/* A count of zero is left out, so that a search for "rejected" finds only rejections. */
static void put_summary(reporter *self)
{
    xo_buffer *out = &self->text;
    size_t unread = self->verdicts[XO_FAILED], total = reporter_total(self) - unread;
    xo_putf(out, "%zu certificate%s", total, xo_plural(total));
    const char *joint = ":";
    for (xo_verdict verdict = XO_VERIFIED; verdict <= XO_MALFORMED; verdict++) {
        if (self->verdicts[verdict] > 0) {
            xo_putf(out, "%s %zu %s", joint, self->verdicts[verdict], xo_verdict_name(verdict));
            joint = ",";
        }
    }
    size_t surprises = self->failures + self->errors - unread;
    if (self->expected.earlier)
        put_changes(self);
    else if (self->expected.name && surprises > 0)
        xo_putf(out, "; %zu not %s as expected", surprises, self->expected.name);
    else if (self->expected.name && total > 0)
        xo_putf(out, "; all %s as expected", self->expected.name);
    if (unread > 0)
        xo_putf(out, "; %zu error%s", unread, xo_plural(unread));
    if (total > 1)
        put_outcomes(self);
    if (self->passed_over > 0)
        xo_putf(out, "; %zu file%s passed over", self->passed_over, xo_plural(self->passed_over));
    xo_put_char(out, '\n');
}

int reporter_finish(reporter *self)
{
    int status = self->errors ? STATUS_ERROR : self->failures ? STATUS_FALSE : STATUS_HELD;
    if (self->format == REPORT_JUNIT && !print_junit(self))
        status = fail("cannot write the JUnit report's temporary file");
    if (self->format == REPORT_GITHUB && self->failures + self->errors > MOST_ANNOTATIONS)
        printf(
            "::warning title=xocert::GitHub shows %d of these %zu errors; the log has them all\n",
            MOST_ANNOTATIONS, self->failures + self->errors);
    fflush(stdout);
    put_summary(self);
    write_text(self, self->format == REPORT_TEXT ? stdout : stderr);
    if (lacks_memory(self))
        status = fail("out of memory");
    xo_buffer_destroy(&self->text);
    xo_buffer_destroy(&self->surprise);
    return status;
}
