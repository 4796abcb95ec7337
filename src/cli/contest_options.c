#include "contest_options.h"

#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "extra_tests.h"
#include "forgotten_rules.h"
#include "question_text.h"
#include "streams.h"
#include "token.h"

enum { TOTAL_POINTS = 100, LEAST_MEBIBYTES = 8, MOST_MEBIBYTES = 65536 };

static bool fits_problem(const contest *own, xo_report *report)
{
    const xo_problem *problem = &own->problem;
    if ((own->max_n || own->extra_tests) && problem->max_n == 0)
        return xo_fault(report, XO_BAD_VALUE, "%s does not apply to %s, whose input is not 'N K T'",
                        own->max_n ? "--max-n" : "--extra-tests", problem->name);
    if (own->points && problem->subtask_count == 1)
        return xo_fault(report, XO_BAD_VALUE,
                        "--points does not apply to %s, which has no subtasks", problem->name);
    return true;
}

static bool parse_number(const char *text, const char *name, int least, int most, int *value,
                         xo_report *report)
{
    return !text || xo_parse_in_range(text, strlen(text), name, least, most, value, report);
}

/* Whole milliseconds, so that every judge's file can hold the very limit. */
static bool parse_seconds(const char *text, double *seconds, xo_report *report)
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
static bool parse_points(const char *text, xo_problem *problem, xo_report *report)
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

static bool parse_language(const char *text, xo_problem *problem, xo_report *report)
{
    if (xo_translate(problem, text))
        return true;
    xo_fault(report, XO_BAD_VALUE, "--language must be %s", problem->language);
    for (const xo_translation *other = problem->translations; other->language; other++)
        xo_report_add(report, " or %s", other->language);
    return xo_report_add(report, " for %s, found '%s'", problem->name,
                         xo_excerpt_of(text, strlen(text)).text);
}

static bool parse_settings(contest *own, xo_report *report)
{
    xo_problem *problem = &own->problem;
    return fits_problem(own, report) &&
           parse_number(own->max_n, "--max-n", XO_SMALLEST_MAX_N, XO_LARGEST_MAX_N, &problem->max_n,
                        report) &&
           parse_number(own->memory_limit, "--memory-limit (in MiB)", LEAST_MEBIBYTES,
                        MOST_MEBIBYTES, &problem->mebibytes, report) &&
           (!own->seed || xo_parse_seed(own->seed, &problem->seed, report)) &&
           (!own->time_limit || parse_seconds(own->time_limit, &problem->seconds, report)) &&
           (!own->points || parse_points(own->points, problem, report)) &&
           (!own->language || parse_language(own->language, problem, report));
}

static bool read_extra_tests(xo_extra_tests *extra, const char *path, int max_n)
{
    xo_report report;
    xo_input_file file;
    if (!xo_input_file_open(&file, path, &report)) {
        fail_with(path, &report);
        return false;
    }
    bool read = xo_read_extra_tests(extra, &file.input, max_n, &report);
    int status = finish_input(&file, path, read ? STATUS_HELD : fail_with(path, &report));
    xo_input_file_close(&file);
    return status == STATUS_HELD;
}

bool contest_open(contest *own)
{
    xo_problem *problem = &own->problem;
    *problem = *xo_problem_at(own->index);
    xo_report report;
    if (!parse_settings(own, &report)) {
        fail_usage("%s", report.message);
        return false;
    }
    xo_extra_tests extra = {0};
    if (own->extra_tests && !read_extra_tests(&extra, own->extra_tests, problem->max_n))
        return false;
    if (problem->tailor(problem, (xo_test_choices){own->seed != NULL, extra.tests, extra.count}))
        return true;
    fail("out of memory");
    return false;
}

void contest_close(contest *own)
{
    if (own->problem.release)
        own->problem.release(own->problem.owned);
    *own = (contest){0};
}
