#include "command.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "closed_streams.h"
#include "escape.h"
#include "output.h"

static const command *running;
static const char *running_invocation = "xocert";
static bool lost_a_message; /* for lack of memory */

int command_run(const command *chosen, const char *invocation, int count, char **arguments)
{
    running = chosen;
    running_invocation = invocation;
    if (!xo_plug_closed_streams())
        return fail("cannot run with a standard stream closed: %s", strerror(errno));
    xo_guard_standard_output();
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a failed write like any other */
    int status = chosen->run(count, arguments);
    return flush_results(lost_a_message && status < STATUS_ERROR ? STATUS_ERROR : status);
}

void command_print_help(void)
{
    printf("usage: %s %s\n\n%s", running_invocation, running->usage, running->help);
}

void print_version(void)
{
    puts("xocert " XO_VERSION);
}

int flush_results(int status)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    return fail("cannot write to standard output%s%s", errno ? ": " : "",
                errno ? strerror(errno) : "");
}

/* Messages hold file names and arguments, which may hold anything. */
static void print_error(const char *format, va_list values, bool suggest_help) XO_PRINTF(1, 0);
static void print_error(const char *format, va_list values, bool suggest_help)
{
    char message[8192];
    vsnprintf(message, sizeof message, format, values);
    xo_buffer line = {0};
    xo_put_log_text(&line, message);
    if (suggest_help)
        xo_putf(&line, " (see '%s --help')", running_invocation);
    lost_a_message = lost_a_message || line.failed;
    fflush(stdout);
    fprintf(stderr, "xocert: %s\n", line.failed ? "out of memory" : xo_buffer_string(&line));
    xo_buffer_destroy(&line);
}

int fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_error(format, values, false);
    va_end(values);
    return STATUS_ERROR;
}

int fail_usage(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_error(format, values, true);
    va_end(values);
    return STATUS_ERROR;
}

int fail_with(const char *source, const xo_report *report)
{
    if (source && strcmp(source, "-") == 0)
        source = "standard input";
    if (!source)
        fail("%s", report->message);
    else if (report->line > 0)
        fail("%s:%ld:%ld: %s", source, report->line, report->column, report->message);
    else
        fail("%s: %s", source, report->message);
    return report->verdict == XO_REJECTED ? STATUS_FALSE : STATUS_ERROR;
}
