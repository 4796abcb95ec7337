#include "report.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *xo_code_name(xo_code code)
{
    static const char *const names[] = {
        "wrong-length", "off-board",     "occupied",      "floating",       "early-line",
        "early-foul",   "no-final-line", "wrong-result",  "board-mismatch", "bad-refutation",
        "wrong-lookup", "missed-lookup", "contradiction", "unreachable",    "syntax",
        "truncated",    "bad-text",      "bad-number",    "duplicate-key",  "unknown-key",
        "missing-key",  "wrong-type",    "bad-value",     "unsupported",    "past-limit",
        "no-input",     "unreadable",    "out-of-memory", "internal-error"};
    static_assert(XO_COUNT(names) == XO_CODE_COUNT, "each code has a name");
    return names[code];
}

xo_verdict xo_code_verdict(xo_code code)
{
    if (code < XO_SYNTAX)
        return XO_REJECTED;
    return code < XO_NO_INPUT ? XO_MALFORMED : XO_FAILED;
}

const char *xo_verdict_name(xo_verdict verdict)
{
    static const char *const names[] = {"error", "verified", "rejected", "malformed"};
    return names[verdict];
}

bool xo_fault(xo_report *report, xo_code code, const char *format, ...)
{
    xo_say(report, xo_code_verdict(code), "%s", "");
    report->code = xo_code_name(code);
    va_list values;
    va_start(values, format);
    vsnprintf(report->message, sizeof report->message, format, values);
    va_end(values);
    return false;
}

bool xo_out_of_memory(xo_report *report)
{
    return xo_fault(report, XO_OUT_OF_MEMORY, "out of memory");
}

bool xo_report_is(const xo_report *report, xo_code code)
{
    return strcmp(report->code, xo_code_name(code)) == 0;
}

const char *xo_plural(size_t count)
{
    return count == 1 ? "" : "s";
}
