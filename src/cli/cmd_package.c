#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "contest_options.h"
#include "options.h"
#include "package_folder.h"
#include "streams.h"

/* Destroys the text. */
static int fail_saying(xo_buffer *fault)
{
    fail("%s", fault->failed ? "out of memory" : fault->data);
    xo_buffer_destroy(fault);
    return STATUS_ERROR;
}

static int make_package(const xo_problem *problem, const xo_target *target,
                        xo_package_options options, const char *folder)
{
    xo_package package;
    xo_report report;
    xo_buffer steps = {0}, fault = {0};
    bool made = xo_package_init(&package, problem, target, options, &report);
    xo_put_next_steps(&steps, &package, target, folder);
    made = made && (!steps.failed || xo_out_of_memory(&report));
    int status = !made                                        ? fail_with(NULL, &report)
                 : xo_write_package(&package, folder, &fault) ? print_report(&steps, STATUS_HELD)
                                                              : fail_saying(&fault);
    xo_buffer_destroy(&steps);
    xo_package_destroy(&package);
    return status;
}

/* Leaves the options alone, so that the package's bytes don't depend on its place. */
static void drop_folder(char **typed, const char *folder)
{
    char **kept = typed;
    for (; *typed; typed++)
        if (*typed != folder)
            *kept++ = *typed;
    *kept = NULL;
}

/* `typed` is a copy of `arguments`, which parsing reorders. */
static int package_as_typed(int count, char **arguments, char **typed)
{
    contest own = {0};
    static const char *const feedbacks[] = {"verdict", "full", NULL};
    int target = -1, feedback = 0, status = 0;
    const option options[] = {PACKAGING_OPTIONS(own),
                              {"--for", .choice = &target, .name_of = xo_target_name},
                              {"--feedback", .choice = &feedback, .choices = feedbacks},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (target < 0)
        return fail_usage(
            "name the judge with --for kattis, domjudge, cms, dmoj, petlja, testlib or bapctools");
    if (count != 1 || arguments[0][0] == '\0')
        return fail_usage("expected the name of one folder to write");
    xo_buffer fault = {0};
    if (!xo_check_package_folder(arguments[0], &fault))
        return fail_saying(&fault);
    drop_folder(typed, arguments[0]);
    xo_package_options chosen = {
        .full_feedback = feedback == 1, .named = own.name != NULL, .arguments = typed};
    status = contest_open(&own)
                 ? make_package(&own.problem, xo_target_at(target), chosen, arguments[0])
                 : STATUS_ERROR;
    contest_close(&own);
    return status;
}

static int run_package(int count, char **arguments)
{
    size_t size = ((size_t)count + 1) * sizeof *arguments;
    char **typed = malloc(size);
    if (!typed)
        return fail("out of memory");
    memcpy(typed, arguments, size);
    int status = package_as_typed(count, arguments, typed);
    free(typed);
    return status;
}

const command package_command = {
    "package", "write a complete problem for a judge", "--for JUDGE DIR [OPTIONS]",
    "Writes a statement, tests with certified answers, a one-file checker, an input validator\n"
    "and solutions, in the judge's layout. DIR must be new or empty. Its made-with.txt\n"
    "records the command.\n"
    "\n"
    "  --for kattis|domjudge|cms|dmoj|petlja|testlib|bapctools\n"
    "  --feedback verdict|full   what contestants see: only the verdict (default), or also the\n"
    "                            reason, which gives away the test\n"
    "\n" PACKAGING_HELP "\n"
    "Example:\n"
    "  xocert package --for kattis forgottengame\n",
    run_package};
