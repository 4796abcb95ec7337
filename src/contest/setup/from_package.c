#include "from_package.h"

#include <stdlib.h>
#include <string.h>

#include "catalogue.h"
#include "contest_files.h"
#include "folder_walk.h"
#include "names.h"
#include "package.h"
#include "paths.h"

static const xo_target *target_of(const xo_made_with *record)
{
    return record->target ? xo_target_at(xo_choice_named(xo_target_name, record->target)) : NULL;
}

bool xo_read_package_options(xo_contest *own, xo_report *report)
{
    xo_made_with *record = &own->record;
    xo_input_file file;
    if (!xo_open_contest_file(own, own->package, XO_MADE_WITH, &file, report))
        return xo_report_add(report, "; --package needs a folder that `xocert package` wrote");
    if (!xo_close_contest_file(&file, xo_read_made_with(record, &file.input, report), report))
        return false;
    own->index = record->problem ? xo_choice_named(xo_problem_name, record->problem) : 0;
    if (own->index < 0 || !target_of(record))
        return xo_fault(report, XO_UNSUPPORTED, "it names no %s that xocert " XO_VERSION " knows",
                        own->index < 0 ? "problem" : "judge");
    own->max_n = record->max_n;
    own->seed = record->seed;
    own->points = record->points;
    own->time_limit = own->time_limit ? own->time_limit : record->time_limit;
    own->memory_limit = own->memory_limit ? own->memory_limit : record->memory_limit;
    return true;
}

enum { MOST_TESTS = 1000 };

/* A package's inputs or answers, by the numbers in their names. */
typedef struct {
    xo_contest *own;
    xo_report *report;
    int first_number;
    char *paths[MOST_TESTS];
    int count; /* up to the last that is there */
    bool failed;
} listing;

static void note_trouble(void *context, const char *path, const xo_report *report)
{
    listing *list = context;
    if (list->failed)
        return;
    list->failed = true;
    *list->report = *report;
    xo_set_contest_path(list->own, path, NULL, list->report);
}

static void pass_over(void *context, const char *path)
{
    (void)context;
    (void)path;
}

static void list_file(void *context, const char *path)
{
    listing *list = context;
    const char *name = path + xo_folder_length(path), *digits = name + strcspn(name, "0123456789");
    long index = *digits ? strtol(digits, NULL, 10) - list->first_number : -1;
    xo_report report;
    if (index < 0 || index >= MOST_TESTS) {
        xo_fault(&report, XO_BAD_VALUE,
                 "this is not one of the files that the package was made with");
    } else if (list->paths[index]) {
        xo_fault(&report, XO_BAD_VALUE, "%s has this test's number too", list->paths[index]);
    } else if ((list->paths[index] = strdup(path)) == NULL) {
        xo_out_of_memory(&report);
    } else {
        list->count = index < list->count ? list->count : (int)index + 1;
        return;
    }
    note_trouble(list, path, &report);
}

static bool list_files(listing *list, xo_file_kind kind)
{
    xo_buffer folder = {0};
    if (!xo_set_contest_path(list->own, list->own->package, kind.folder, list->report))
        return false;
    xo_put(&folder, list->own->path.data); /* a fault replaces the contest's path */
    if (folder.failed)
        return xo_out_of_memory(list->report);
    const char *const endings[] = {kind.ending, NULL};
    xo_folder_walk(folder.data, &(xo_folder_visitor){endings, list_file, note_trouble, pass_over,
                                                     .context = list});
    xo_buffer_destroy(&folder);
    return !list->failed;
}

static void destroy_listing(listing *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
}

/* Where the record has no count, the answers show an input that is missing from the end. */
static bool has_every_input(xo_contest *own, const listing *inputs, int answers, xo_report *report)
{
    int expected = own->record.tests ? own->record.tests : answers;
    for (int i = 0; i < expected; i++)
        if (i >= inputs->count || !inputs->paths[i])
            return xo_fault(report, XO_NO_INPUT, "the input of test %d is missing",
                            i + inputs->first_number);
    return inputs->count == expected ||
           (xo_set_contest_path(own, inputs->paths[inputs->count - 1], NULL, report) &&
            xo_fault(report, XO_BAD_VALUE, "the package was made with only %d tests", expected));
}

/* A later release may have more samples than the package. */
static bool is_sample(const xo_problem *problem, size_t index, xo_buffer *text)
{
    if (index >= xo_group_of(problem, 0).end)
        return false;
    xo_buffer sample = {0};
    problem->tests.write(problem->tests.context, index, &sample);
    text->failed = text->failed || sample.failed;
    bool same = strcmp(xo_buffer_string(&sample), xo_buffer_string(text)) == 0;
    xo_buffer_destroy(&sample);
    return same;
}

/* The subtasks come in order, with none left out, or else the judge would group the tests in
 * another way than we do. */
static bool store_input(xo_contest *own, const char *path, xo_buffer *text, xo_report *report)
{
    xo_stored_tests *store = &own->stored;
    size_t index = store->count;
    int subtask = 0, previous = index ? store->tests[index - 1].subtask : 0;
    if (!xo_read_test_file(own, path, text, &subtask, report))
        return false;
    if (is_sample(&own->problem, index, text))
        subtask = 0;
    if (text->failed)
        return xo_out_of_memory(report);
    if (subtask != previous && subtask != previous + 1)
        return xo_fault(report, XO_BAD_VALUE,
                        "this input was changed: it belongs to subtask %d, and its place doesn't",
                        subtask);
    return xo_store_test(store, text, subtask, report) &&
           (store->count > index ||
            xo_fault(report, XO_BAD_VALUE, "this input was changed: it repeats an earlier one"));
}

static bool store_inputs(xo_contest *own, const listing *inputs, xo_report *report)
{
    xo_buffer text = {0};
    bool stored = true;
    for (int i = 0; stored && i < inputs->count; i++) {
        xo_buffer_clear(&text);
        stored = store_input(own, inputs->paths[i], &text, report);
    }
    xo_buffer_destroy(&text);
    xo_use_stored_tests(&own->problem, &own->stored);
    xo_test_group last = xo_group_of(&own->problem, own->problem.subtask_count);
    return stored &&
           (last.first < last.end ||
            (xo_set_contest_path(own, own->package, NULL, report) &&
             xo_fault(report, XO_NO_INPUT, "subtask %d has no test", own->problem.subtask_count)));
}

bool xo_read_package_tests(xo_contest *own, xo_report *report)
{
    const xo_target *target = target_of(&own->record);
    listing answers = {own, report, .first_number = target->first_number}, inputs = answers;
    bool read = (own->record.tests || list_files(&answers, target->answers)) &&
                list_files(&inputs, target->inputs) &&
                has_every_input(own, &inputs, answers.count, report) &&
                store_inputs(own, &inputs, report);
    destroy_listing(&answers);
    destroy_listing(&inputs);
    return read;
}
