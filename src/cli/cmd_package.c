#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "contest_options.h"
#include "escape.h"
#include "new_files.h"
#include "options.h"
#include "package.h"

static int check_empty(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT ? STATUS_HELD : fail("cannot use %s: %s", folder, strerror(errno));
    bool empty = true;
    for (const struct dirent *entry; empty && (entry = readdir(listing)) != NULL;)
        empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(listing);
    return empty ? STATUS_HELD : fail("%s is not empty; name a new or empty folder", folder);
}

/* A folder that can't be made shows when the file can't. */
static int write_new_file(char *path, const xo_buffer *text)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (xo_new_folder(path) != 0 && errno == ENOMEM)
            return fail("out of memory");
    }
    int descriptor = xo_new_file(path);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (file) {
        bool written = fwrite(xo_buffer_string(text), 1, text->length, file) == text->length;
        if (fclose(file) == 0 && written)
            return STATUS_HELD;
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    return fail("cannot write %s: %s", path, strerror(errno));
}

static int write_package(const xo_package *package, const char *folder)
{
    xo_buffer path = {0};
    int status = STATUS_HELD;
    for (const xo_package_file *file = package->files; file && status == STATUS_HELD;
         file = file->next) {
        xo_buffer_clear(&path);
        xo_putf(&path, "%s/%s", folder, file->path);
        status = path.failed ? fail("out of memory") : write_new_file(path.data, &file->text);
    }
    xo_end_new_files(status == STATUS_HELD);
    xo_buffer_destroy(&path);
    return status;
}

static bool is_kattis_name(const char *folder)
{
    size_t end = strlen(folder);
    while (end > 0 && folder[end - 1] == '/')
        end--;
    while (end > 0 && strchr("abcdefghijklmnopqrstuvwxyz0123456789", folder[end - 1]))
        end--;
    return end == 0 || folder[end - 1] == '/';
}

static void print_next_step(const xo_package *package, const xo_target *target, const char *folder)
{
    xo_buffer name = {0};
    xo_put_visible(&name, folder);
    printf("Wrote %s for %s, with %zu tests, in %s\nNext: %s.\n", package->problem->name,
           target->name, package->problem->tests.count, xo_buffer_string(&name), target->next_step);
    bool for_kattis = strcmp(target->name, "kattis") == 0;
    if ((for_kattis || strcmp(target->name, "bapctools") == 0) && !is_kattis_name(folder))
        printf("%s needs a folder name of only a-z and 0-9, such as %s.\n",
               for_kattis ? "Kattis" : "BAPCtools", package->problem->short_name);
    xo_buffer_destroy(&name);
}

static int make_package(const xo_problem *problem, const xo_target *target,
                        xo_package_options options, const char *folder)
{
    xo_package package;
    xo_report report;
    int status = xo_package_init(&package, problem, target, options, &report)
                     ? write_package(&package, folder)
                     : fail_with(NULL, &report);
    if (status == STATUS_HELD)
        print_next_step(&package, target, folder);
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
    if (check_empty(arguments[0]) != STATUS_HELD)
        return STATUS_ERROR;
    drop_folder(typed, arguments[0]);
    xo_package_options chosen = {.full_feedback = feedback == 1, .arguments = typed};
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
