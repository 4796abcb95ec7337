#include "simple_format.h"

#include <stdarg.h>
#include <string.h>

/* Each of these writes nothing at or past `end`, and returns where it stopped. */
static char *put_char(char *at, const char *end, char c)
{
    if (at < end)
        *at++ = c;
    return at;
}

static char *put_text(char *at, const char *end, const char *text)
{
    while (*text)
        at = put_char(at, end, *text++);
    return at;
}

static char *put_number(char *at, const char *end, long long number)
{
    if (number < 0)
        return put_number(put_char(at, end, '-'), end, -number);
    if (number >= 10)
        at = put_number(at, end, number / 10);
    return put_char(at, end, (char)('0' + number % 10));
}

void xo_report_add_simple(xo_report *report, const char *format, ...)
{
    char *at = report->message + strlen(report->message);
    const char *end = report->message + sizeof report->message - 1;
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%')
            at = put_char(at, end, *format);
        else if (*++format == 'd')
            at = put_number(at, end, va_arg(values, int));
        else if (*format == 's')
            at = put_text(at, end, va_arg(values, const char *));
        else if (*format == 'c')
            at = put_char(at, end, (char)va_arg(values, int));
        else
            break;
    }
    va_end(values);
    *at = '\0';
}
