#include "contents.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "escape.h"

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

/* The secret word stands in names and comments, where any other word will do. */
static void put_c_source(xo_buffer *out, const xo_problem *problem, const char *source)
{
    size_t length = strlen(problem->secret_word);
    for (const char *at = source; problem->hides_source && *at; at++) {
        if (strncasecmp(at, problem->secret_word, length) != 0)
            continue;
        xo_put_bytes(out, source, (size_t)(at - source));
        xo_put(out, at[1] == problem->secret_word[1] ? "unnamed" : "UNNAMED");
        source = at + length;
    }
    xo_put(out, source);
}

void xo_add_checker(xo_package *package, const char *path, const char *protocol_source)
{
    xo_buffer *out = xo_add_file(package, "%s", path);
    put_preface(out, "checker", package->problem);
    put_c_source(out, package->problem, package->problem->checker_source);
    xo_putf(out, "\n#define CHECKER_AUDIENCE %s\n",
            package->options.full_feedback ? "XO_FOR_CONTESTANTS" : "XO_FOR_THE_JURY");
    xo_put(out, protocol_source);
}

void xo_add_validator(xo_package *package, const char *path, int valid_status)
{
    xo_buffer *out = xo_add_file(package, "%s", path);
    put_preface(out, "input validator", package->problem);
    xo_putf(out, "#define VALIDATOR_SUCCESS %d\n", valid_status);
    put_c_source(out, package->problem, package->problem->validator_source);
}

void xo_add_solutions(xo_package *package, const char *folder, bool scoring)
{
    for (const xo_solution *solution = package->problem->solutions; solution->name; solution++) {
        bool demoted = !scoring && strcmp(solution->verdict, "partially_accepted") == 0;
        put_c_source(xo_add_file(package, "%s/%s/%s", folder,
                                 demoted ? "wrong_answer" : solution->verdict, solution->name),
                     package->problem, solution->source);
    }
}

void xo_add_flat_files(xo_package *package, const char *folder, int width)
{
    xo_add_validator(package, "validate.c", 0);
    xo_add_solutions(package, "solutions", xo_has_subtasks(package->problem));
    for (size_t i = 0; i < package->problem->tests.count; i++) {
        xo_buffer *input = xo_add_file(package, "%s/%0*zu.in", folder, width, i + 1);
        xo_add_test(package, i, input, xo_add_file(package, "%s/%0*zu.out", folder, width, i + 1));
    }
}

int xo_name_width(const xo_problem *problem, int least)
{
    int width = snprintf(NULL, 0, "%zu", problem->tests.count);
    return width > least ? width : least;
}

bool xo_has_subtasks(const xo_problem *problem)
{
    return problem->subtask_count > 1;
}

/* A JSON string is a YAML one. */
void xo_put_yaml_text(xo_buffer *out, const char *key, const char *text)
{
    xo_putf(out, "%s: ", key);
    xo_put_json_string(out, text);
    xo_put_char(out, '\n');
}
