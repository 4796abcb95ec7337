#include "package.h"

#include <stdlib.h>
#include <string.h>

#include "contents.h"
#include "layouts.h"

static const xo_target targets[] = {
    {"kattis", xo_lay_out_kattis,
     "check it with problemtools' verifyproblem, upload it, and set the time limit on the judge"},
    {"domjudge", xo_lay_out_domjudge, "zip the folder's contents, and import the ZIP in DOMjudge"},
    /* Without the built checker, CMS would silently compare outputs with diff. */
    {"cms", xo_lay_out_cms, "run make in the folder, and only then cmsImportTask"},
    {"dmoj", xo_lay_out_dmoj,
     "put the folder among the judge's problems, and enter statement.md and its "
     "limits on the site"},
    {"petlja", xo_lay_out_petlja, "upload the statement, testcases, checker and scoring to Petlja"},
    {"testlib", xo_lay_out_testlib, "build checker.c, and run it as: checker INPUT OUTPUT ANSWER"},
    {"bapctools", xo_lay_out_bapctools, "run bt validate and bt run in the folder"}};

const xo_target *xo_target_at(int index)
{
    return (size_t)index < XO_COUNT(targets) ? &targets[index] : NULL;
}

const char *xo_target_name(int index)
{
    return xo_target_at(index) ? targets[index].name : NULL;
}

/* As a shell reads it back, in printable ASCII. */
static void put_shell_word(xo_buffer *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_";
    bool quoted = !*word || word[strspn(word, plain)];
    xo_put(out, quoted ? " $'" : " ");
    for (; *word; word++)
        xo_putf(out, *word == ' ' || strchr(plain, *word) ? "%c" : "\\x%02X", (unsigned char)*word);
    xo_put(out, quoted ? "'" : "");
}

/* In a file of its own, which no judge shows: the seed is a secret. */
static void record_command(xo_package *package)
{
    xo_buffer *out = xo_add_file(package, "made-with.txt");
    xo_put(out, "# xocert " XO_VERSION " made this package. Keep this file from contestants.\n"
                "xocert package");
    for (char *const *argument = package->options.arguments; *argument; argument++)
        put_shell_word(out, *argument);
    xo_put(out, " DIR\n");
}

bool xo_package_init(xo_package *package, const xo_problem *problem, const xo_target *target,
                     xo_package_options options, xo_report *report)
{
    *package = (xo_package){.problem = problem, .options = options, .report = report};
    target->lay_out(package);
    record_command(package);
    bool whole = !package->lost.failed;
    for (const xo_package_file *file = package->files; file; file = file->next)
        whole = whole && !file->text.failed;
    return whole ? !package->failed : xo_out_of_memory(report);
}

void xo_package_destroy(xo_package *package)
{
    for (xo_package_file *file; (file = package->files) != NULL; free(file)) {
        package->files = file->next;
        xo_buffer_destroy(&file->text);
    }
}
