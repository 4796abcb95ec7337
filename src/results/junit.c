#include "junit.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include "escape.h"

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool xo_junit_open(xo_junit *self, const char *command, xo_report *fault)
{
    double now = seconds_now();
    *self = (xo_junit){command, tmpfile(), .started = now, .last_case = now};
    return self->cases ||
           xo_say(fault, XO_FAILED, "cannot make a temporary file for the JUnit report: %s",
                  strerror(errno));
}

void xo_junit_add(xo_junit *self, xo_junit_case next)
{
    static const char *const elements[] = {"system-out", "failure", "error"};
    xo_buffer *out = &self->text;
    xo_putf(out, "    <testcase classname=\"xocert.%s\" name=\"", self->command);
    xo_put_markup(out, next.name);
    double now = seconds_now();
    xo_putf(out, "\" time=\"%.3f\">\n      <%s", now - self->last_case, elements[next.status]);
    self->last_case = now;
    if (next.status != STATUS_HELD) {
        xo_putf(out, " type=\"%s\" message=\"", next.type);
        xo_put_markup(out, next.message);
        xo_put_char(out, '"');
    }
    xo_put_char(out, '>');
    xo_put_markup(out, next.message);
    xo_putf(out, "</%s>\n    </testcase>\n", elements[next.status]);
    if (!out->failed)
        fwrite(out->data, 1, out->length, self->cases);
    xo_buffer_clear(out);
    self->statuses[next.status]++;
}

static bool print_suite(const xo_junit *self, FILE *stream)
{
    if (fflush(self->cases) != 0 || ferror(self->cases) || fseek(self->cases, 0, SEEK_SET) != 0)
        return false;
    size_t failures = self->statuses[STATUS_FALSE], errors = self->statuses[STATUS_ERROR];
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", stream);
    for (int inner = 0; inner < 2; inner++)
        fprintf(stream,
                "%s name=\"xocert %s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\""
                " time=\"%.3f\">\n",
                inner ? "  <testsuite" : "<testsuites", self->command,
                self->statuses[STATUS_HELD] + failures + errors, failures, errors,
                self->last_case - self->started);
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, self->cases)) > 0;)
        fwrite(block, 1, size, stream);
    fputs("  </testsuite>\n</testsuites>\n", stream);
    return !ferror(self->cases);
}

bool xo_junit_finish(xo_junit *self, FILE *stream, xo_report *fault)
{
    bool printed = self->text.failed ? xo_out_of_memory(fault)
                                     : print_suite(self, stream) ||
                                           xo_say(fault, XO_FAILED,
                                                  "cannot write the JUnit report's temporary file");
    fclose(self->cases);
    xo_buffer_destroy(&self->text);
    return printed;
}
