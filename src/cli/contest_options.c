#include "contest_options.h"

#include <string.h>

#include "command.h"
#include "extra_tests.h"
#include "forgotten_rules.h"
#include "question_text.h"
#include "settings.h"
#include "streams.h"
#include "token.h"

enum { LEAST_MEBIBYTES = 8, MOST_MEBIBYTES = 65536 };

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

static bool parse_settings(contest *own, xo_report *report)
{
    xo_problem *problem = &own->problem;
    return fits_problem(own, report) &&
           parse_number(own->max_n, "--max-n", XO_SMALLEST_MAX_N, XO_LARGEST_MAX_N, &problem->max_n,
                        report) &&
           parse_number(own->memory_limit, "--memory-limit (in MiB)", LEAST_MEBIBYTES,
                        MOST_MEBIBYTES, &problem->mebibytes, report) &&
           (!own->seed || xo_parse_seed(own->seed, &problem->seed, report)) &&
           (!own->time_limit || xo_parse_time_limit(own->time_limit, &problem->seconds, report)) &&
           (!own->points || xo_parse_points(own->points, problem, report)) &&
           (!own->language || xo_parse_language(own->language, problem, report));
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
