#include "contents.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

xo_buffer *xo_add_file(xo_package *package, const char *path_format, ...)
{
    xo_package_file *file = calloc(1, sizeof *file), **end = &package->files;
    if (!file) {
        package->lost.failed = true;
        return &package->lost;
    }
    va_list values;
    va_start(values, path_format);
    vsnprintf(file->path, sizeof file->path, path_format, values);
    va_end(values);
    while (*end)
        end = &(*end)->next;
    *end = file;
    return &file->text;
}

void xo_add_test(xo_package *package, size_t index, xo_buffer *input, xo_buffer *answer)
{
    const xo_problem *problem = package->problem;
    package->failed = package->failed ||
                      !xo_make_test(problem, problem->tests, index, input, answer, package->report);
}

static void put_preface(xo_buffer *out, const char *what, const xo_problem *problem)
{
    xo_putf(
        out,
        "/* The %s for \"%s\", from xocert " XO_VERSION " (MIT licence).\n"
        " * It needs only the C library, and compiles as C11 or C++17. It is joined from xocert's\n"
        " * own sources, each under a ======== heading. Read it from main, at the end, upwards. "
        "*/\n"
        "#ifdef __clang__ /* joined into one file, the headers' unused helpers draw a warning */\n"
        "#pragma clang diagnostic ignored \"-Wunused-function\"\n#endif\n",
        what, problem->title);
}

void xo_add_checker(xo_package *package, const char *path, const char *protocol_source)
{
    xo_buffer *out = xo_add_file(package, "%s", path);
    put_preface(out, "checker", package->problem);
    xo_put(out, package->problem->checker_source);
    xo_put(out, protocol_source);
}

void xo_add_validator(xo_package *package, const char *path, int valid_status)
{
    xo_buffer *out = xo_add_file(package, "%s", path);
    put_preface(out, "input validator", package->problem);
    xo_putf(out, "#define VALIDATOR_SUCCESS %d\n", valid_status);
    xo_put(out, package->problem->validator_source);
}

void xo_add_solutions(xo_package *package, const char *folder, bool scoring)
{
    for (const xo_solution *solution = package->problem->solutions; solution->name; solution++) {
        bool demoted = !scoring && strcmp(solution->verdict, "partially_accepted") == 0;
        xo_put(xo_add_file(package, "%s/%s/%s", folder,
                           demoted ? "wrong_answer" : solution->verdict, solution->name),
               solution->source);
    }
}
