#include "settings.h"

#include <stdlib.h>
#include <string.h>

#include "token.h"

enum { TOTAL_POINTS = 100 };

/* Whole milliseconds, so that every judge's file can hold the very limit. */
bool xo_parse_time_limit(const char *text, double *seconds, xo_report *report)
{
    static const char digits[] = "0123456789";
    const char *point = text + strspn(text, digits), *decimals = point + (*point == '.');
    size_t places = strspn(decimals, digits);
    *seconds = strtod(text, NULL);
    return (decimals[places] == '\0' && places <= 3 && *seconds >= 0.01 && *seconds <= 600) ||
           xo_fault(report, XO_BAD_NUMBER,
                    "--time-limit must be seconds from 0.01 to 600, with at most three decimals, "
                    "such as 2 or 0.5, found '%s'",
                    xo_excerpt_of(text, strlen(text)).text);
}

/* None may be 0: DMOJ would skip every subtask after a failure in that one. */
bool xo_parse_points(const char *text, xo_problem *problem, xo_report *report)
{
    int count = 1, sum = 0;
    for (const char *comma = text; (comma = strchr(comma, ',')) != NULL; comma++)
        count++;
    if (count != problem->subtask_count)
        return xo_fault(
            report, XO_BAD_VALUE,
            "--points must be %d numbers between commas, one for each subtask, found '%s'",
            problem->subtask_count, xo_excerpt_of(text, strlen(text)).text);
    for (int i = 0; i < count; i++) {
        text += strspn(text, " ");
        size_t length = strcspn(text, ",");
        if (!xo_parse_in_range(text, length, "each of --points", 1, TOTAL_POINTS,
                               &problem->subtasks[i].points, report))
            return false;
        sum += problem->subtasks[i].points;
        text += length + 1;
    }
    return sum == TOTAL_POINTS ||
           xo_fault(report, XO_BAD_VALUE, "--points must add up to %d, not %d", TOTAL_POINTS, sum);
}

bool xo_parse_language(const char *text, xo_problem *problem, xo_report *report)
{
    if (xo_translate(problem, text))
        return true;
    xo_fault(report, XO_BAD_VALUE, "--language must be %s", problem->language);
    for (const xo_translation *other = problem->translations; other->language; other++)
        xo_report_add(report, " or %s", other->language);
    return xo_report_add(report, " for %s, found '%s'", problem->name,
                         xo_excerpt_of(text, strlen(text)).text);
}
