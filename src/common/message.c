#include "message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool xo_say(xo_report *report, xo_verdict verdict, const char *format, ...)
{
    report->verdict = verdict;
    report->code = "";
    report->move = report->line = report->column = 0;
    va_list values;
    va_start(values, format);
    vsnprintf(report->message, sizeof report->message, format, values);
    va_end(values);
    return false;
}

bool xo_report_add(xo_report *report, const char *format, ...)
{
    size_t used = strlen(report->message);
    va_list values;
    va_start(values, format);
    vsnprintf(report->message + used, sizeof report->message - used, format, values);
    va_end(values);
    return false;
}

xo_excerpt xo_excerpt_of(const char *bytes, size_t length)
{
    xo_excerpt excerpt = {""};
    const size_t room = sizeof excerpt.text - sizeof "\\xFF...";
    size_t used = 0, taken = 0;
    for (; taken < length && used <= room; taken++) {
        unsigned char byte = (unsigned char)bytes[taken];
        if (byte >= ' ' && byte <= '~')
            excerpt.text[used++] = (char)byte;
        else
            used += (size_t)snprintf(excerpt.text + used, sizeof "\\xFF", "\\x%02X", byte);
    }
    if (taken < length)
        memcpy(excerpt.text + used, "...", sizeof "...");
    return excerpt;
}
