#include "settings.h"

#include <stdlib.h>
#include <string.h>

#include "random.h"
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

static void add_optional_subtasks(xo_problem *problem)
{
    for (int i = 0; i < XO_MAX_SUBTASKS && problem->optional_subtasks[i]; i++) {
        problem->subtasks[i].condition = problem->optional_subtasks[i];
        problem->subtask_count = i + 1;
    }
}

/* None may be 0: DMOJ would skip every subtask after a failure in that one. */
bool xo_parse_points(const char *text, xo_problem *problem, xo_report *report)
{
    add_optional_subtasks(problem);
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

static void mix_in(xo_random *random, const char *text)
{
    for (; *text; text++)
        random->state = xo_random_next(random) ^ (unsigned char)*text;
}

/* The same name always gives the same uuid, so that a judge takes a new package for an update. It
 * has the form of a random one, version 4, which every tool accepts. */
static void rename_problem(xo_problem *problem, const char *name)
{
    if (strcmp(name, problem->short_name) == 0)
        return;
    problem->short_name = name;
    xo_random random = {0};
    mix_in(&random, problem->name);
    mix_in(&random, name);
    for (char *digit = problem->uuid; *digit; digit++)
        if (*digit != '-')
            *digit = "0123456789abcdef"[xo_random_below(&random, 16)];
    problem->uuid[strlen("01234567-0123-")] = '4';
    problem->uuid[strlen("01234567-0123-0123-")] = '8';
}

/* Kattis and BAPCtools take only these characters, and the name is short enough for DMOJ. */
bool xo_parse_name(const char *text, xo_problem *problem, xo_report *report)
{
    enum { LONGEST = 20 };
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789");
    xo_excerpt found = xo_excerpt_of(text, strlen(text));
    if (length == 0 || length > LONGEST || text[length])
        return xo_fault(report, XO_BAD_VALUE,
                        "--name must be 1 to %d characters from a-z and 0-9, found '%s'", LONGEST,
                        found.text);
    if (problem->hides_source && strstr(text, problem->secret_word))
        return xo_fault(report, XO_BAD_VALUE,
                        "--name '%s' gives away the title that --no-source hides", found.text);
    rename_problem(problem, text);
    return true;
}

void xo_hide_source(xo_problem *problem)
{
    problem->hides_source = true;
    problem->title = problem->neutral_title;
    problem->author = problem->source = NULL;
    rename_problem(problem, problem->neutral_short_name);
}
