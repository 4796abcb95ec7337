#include "contest.h"

#include <string.h>

#include "catalogue.h"
#include "contest_files.h"
#include "forgotten_rules.h"
#include "from_package.h"
#include "question_text.h"
#include "settings.h"
#include "token.h"

enum { LEAST_MEBIBYTES = 8, MOST_MEBIBYTES = 65536 };

static bool parse_number(const char *text, const char *name, int least, int most, int *value,
                         xo_report *report)
{
    return !text || xo_parse_in_range(text, strlen(text), name, least, most, value, report);
}

static bool parse_settings(xo_contest *own, xo_report *report)
{
    xo_problem *problem = &own->problem;
    *problem = *xo_problem_at(own->index);
    if (own->max_n && problem->max_n == 0)
        return xo_fault(report, XO_BAD_VALUE,
                        "--max-n does not apply to %s, whose input is not 'N K T'", problem->name);
    bool parsed =
        parse_number(own->max_n, "--max-n", XO_SMALLEST_MAX_N, XO_LARGEST_MAX_N, &problem->max_n,
                     report) &&
        parse_number(own->memory_limit, "--memory-limit (in MiB)", LEAST_MEBIBYTES, MOST_MEBIBYTES,
                     &problem->mebibytes, report) &&
        (!own->seed || xo_parse_seed(own->seed, &problem->seed, report)) &&
        (!own->time_limit || xo_parse_time_limit(own->time_limit, &problem->seconds, report)) &&
        (!own->points || xo_parse_points(own->points, problem, report)) &&
        (!own->language || xo_parse_language(own->language, problem, report));
    if (own->no_source)
        xo_hide_source(problem);
    return parsed && (!own->name || xo_parse_name(own->name, problem, report));
}

/* Only the limits may differ from the package's, since the machine may differ from the judge's. */
static bool may_go_with_package(const xo_contest *own, xo_report *report)
{
    const char *other = own->problems      ? "--problem"
                        : own->max_n       ? "--max-n"
                        : own->seed        ? "--seed"
                        : own->points      ? "--points"
                        : own->extra_count ? "--extra-tests"
                                           : NULL;
    if (!*own->package)
        return xo_fault(report, XO_BAD_VALUE, "--package must be the name of a folder");
    return !other || xo_fault(report, XO_BAD_VALUE,
                              "%s can't be given with --package, which decides it; only "
                              "--time-limit and --memory-limit can",
                              other);
}

static bool tailor(xo_contest *own, const xo_extra_tests *extra, xo_report *report)
{
    xo_test_choices choices = {own->seed != NULL, extra->tests, extra->count};
    return own->problem.tailor(&own->problem, choices) || xo_out_of_memory(report);
}

bool xo_contest_open(xo_contest *own, xo_report *report)
{
    own->misused =
        (own->package && !may_go_with_package(own, report)) || !parse_settings(own, report);
    if (own->misused)
        return false;
    xo_extra_tests extra = {0};
    if (own->package)
        return xo_read_package_options(own, report) && parse_settings(own, report) &&
               tailor(own, &extra, report) && xo_read_package_tests(own, report);
    if (own->problem.max_n > 0)
        return xo_read_extra_questions(own, &extra, report) && tailor(own, &extra, report);
    return tailor(own, &extra, report) && (!own->extra_count || xo_add_extra_inputs(own, report));
}

void xo_contest_close(xo_contest *own)
{
    if (own->problem.release)
        own->problem.release(own->problem.owned);
    xo_stored_tests_destroy(&own->stored);
    xo_buffer_destroy(&own->record.words);
    xo_buffer_destroy(&own->path);
    *own = (xo_contest){0};
}
