#include "verify_report.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include "command.h"
#include "escape.h"
#include "output.h"

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool reporter_init(reporter *self, report_format format, const char *expected)
{
    *self = (reporter){.format = format, .expected = expected, .colour = wants_colour(stdout)};
    self->started = self->last_result = seconds_now();
    self->cases = format == REPORT_JUNIT ? tmpfile() : stdout;
    if (!self->cases)
        fail("cannot make a temporary file for the JUnit report: %s", strerror(errno));
    return self->cases != NULL;
}

static int result_status(const reporter *self, const xo_report *report)
{
    if (!self->expected || report->verdict == XO_FAILED)
        return status_of(report->verdict);
    if (strcmp(self->expected, xo_verdict_name(report->verdict)) == 0 ||
        strcmp(self->expected, report->code) == 0)
        return STATUS_HELD;
    return report->verdict == XO_MALFORMED ? STATUS_ERROR : STATUS_FALSE;
}

static void put_surprise(reporter *self, const xo_report *report, int status)
{
    if (self->expected && status != STATUS_HELD && report->verdict != XO_FAILED)
        xo_putf(&self->text, " (expected %s, got %s)", self->expected,
                *report->code ? report->code : xo_verdict_name(report->verdict));
}

static void put_text_result(reporter *self, verify_result result, int status)
{
    static const char *const colours[] = {"", "\033[32m", "\033[1;31m", "\033[1;33m"};
    const xo_report *report = result.report;
    xo_buffer *out = &self->text;
    xo_put_visible(out, result.source);
    if (report->line > 0)
        xo_putf(out, ":%ld:%ld", report->line, report->column);
    else if (result.index > 1)
        xo_putf(out, "#%zu", result.index);
    xo_put(out, ": ");
    xo_put(out, self->colour ? colours[report->verdict] : "");
    xo_put(out, xo_verdict_name(report->verdict));
    xo_put(out, self->colour ? "\033[0m: " : ": ");
    xo_put(out, report->message);
    put_surprise(self, report, status);
    xo_put_char(out, '\n');
}

static void put_json_claim(xo_buffer *out, const xo_claim *claim)
{
    xo_question q = xo_question_of(claim);
    xo_putf(out, ",\"kind\":\"%s\",\"rows\":%d,\"cols\":%d", xo_kind_name((int)claim->kind), q.rows,
            q.cols);
    switch (claim->kind) {
    case XO_GAME:
        xo_putf(out, ",\"k\":%d,\"t\":%d,\"result\":\"%s\",\"rule\":\"%s\"", q.k, q.t,
                xo_result_name((int)claim->game.result), xo_rule_name((int)claim->game.rule));
        break;
    case XO_REFUTATION:
        xo_putf(out, ",\"k\":%d,\"t\":%d", q.k, q.t);
        break;
    case XO_MATCHES:
        break;
    }
}

static void put_json_result(xo_buffer *out, verify_result result)
{
    const xo_report *report = result.report;
    xo_put(out, "{\"source\":");
    xo_put_json_string(out, result.source);
    xo_putf(out, ",\"index\":%zu,\"verdict\":\"%s\"", result.index,
            xo_verdict_name(report->verdict));
    if (result.claim)
        put_json_claim(out, result.claim);
    if (*report->code)
        xo_putf(out, ",\"code\":\"%s\"", report->code);
    if (report->move > 0)
        xo_putf(out, ",\"move\":%ld", report->move);
    if (report->line > 0)
        xo_putf(out, ",\"line\":%ld,\"column\":%ld", report->line, report->column);
    xo_put(out, ",\"message\":");
    xo_put_json_string(out, report->message);
    xo_put(out, "}\n");
}

static void put_junit_message(reporter *self, const xo_report *report, int status)
{
    if (report->line > 0)
        xo_putf(&self->text, "line %ld, column %ld: ", report->line, report->column);
    xo_putf(&self->text, "%s: ", xo_verdict_name(report->verdict));
    xo_put_markup(&self->text, report->message);
    put_surprise(self, report, status);
}

static void put_junit_result(reporter *self, verify_result result, int status)
{
    static const char *const elements[] = {"system-out", "failure", "error"};
    const xo_report *report = result.report;
    xo_buffer *out = &self->text;
    xo_put(out, "    <testcase classname=\"xocert.verify\" name=\"");
    xo_put_markup(out, result.source);
    if (result.index > 1)
        xo_putf(out, "#%zu", result.index);
    double now = seconds_now();
    xo_putf(out, "\" time=\"%.3f\">\n      <%s", now - self->last_result, elements[status]);
    self->last_result = now;
    if (status != STATUS_HELD) {
        xo_putf(out, " type=\"%s\" message=\"", *report->code ? report->code : "verified");
        put_junit_message(self, report, status);
        xo_put_char(out, '"');
    }
    xo_put_char(out, '>');
    put_junit_message(self, report, status);
    xo_putf(out, "</%s>\n    </testcase>\n", elements[status]);
}

static void write_text(reporter *self, FILE *stream)
{
    if (!self->text.failed)
        fwrite(xo_buffer_string(&self->text), 1, self->text.length, stream);
    xo_buffer_clear(&self->text);
}

void reporter_add(reporter *self, verify_result result)
{
    int status = result_status(self, result.report);
    self->verdicts[result.report->verdict]++;
    if (result.report->verdict == XO_VERIFIED && result.claim->kind == XO_GAME)
        self->outcomes[result.claim->game.result]++;
    self->failures += status == STATUS_FALSE;
    self->errors += status == STATUS_ERROR;
    if (result.report->verdict == XO_FAILED)
        fail_with(result.source, result.report);

    if (self->format == REPORT_JUNIT)
        put_junit_result(self, result, status);
    else if (result.report->verdict != XO_FAILED && self->format == REPORT_JSON)
        put_json_result(&self->text, result);
    else if (result.report->verdict != XO_FAILED)
        put_text_result(self, result, status);
    write_text(self, self->cases);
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
                   inner ? "  <testsuite" : "<testsuites", reporter_total(self), self->failures,
                   self->errors, self->last_result - self->started);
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
    if (self->expected && surprises > 0)
        xo_putf(out, "; %zu not %s as expected", surprises, self->expected);
    else if (self->expected && total > 0)
        xo_putf(out, "; all %s as expected", self->expected);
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
    fflush(stdout);
    put_summary(self);
    write_text(self, self->format == REPORT_TEXT ? stdout : stderr);
    if (self->text.failed)
        status = fail("out of memory");
    xo_buffer_destroy(&self->text);
    return status;
}
