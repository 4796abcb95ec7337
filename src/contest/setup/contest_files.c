#include "contest_files.h"

#include <string.h>

bool xo_set_contest_path(xo_contest *own, const char *path, const char *name, xo_report *report)
{
    xo_buffer_clear(&own->path);
    xo_put(&own->path, path);
    if (name)
        xo_putf(&own->path, "%s%s", path[strlen(path) - 1] == '/' ? "" : "/", name);
    return !own->path.failed || xo_out_of_memory(report);
}

bool xo_open_contest_file(xo_contest *own, const char *path, const char *name, xo_input_file *file,
                          xo_report *report)
{
    return xo_set_contest_path(own, path, name, report) &&
           xo_input_file_open(file, xo_buffer_string(&own->path), report);
}

bool xo_close_contest_file(xo_input_file *file, bool read, xo_report *report)
{
    bool whole = xo_input_file_check_rest(file, !read, report);
    xo_input_file_close(file);
    return read && whole;
}

bool xo_read_extra_questions(xo_contest *own, xo_extra_tests *extra, xo_report *report)
{
    for (int i = 0; i < own->extra_count; i++) {
        xo_input_file file;
        if (!xo_open_contest_file(own, own->extra_files[i], NULL, &file, report))
            return false;
        bool read = xo_read_extra_tests(extra, &file.input, own->problem.max_n, report);
        if (!xo_close_contest_file(&file, read, report))
            return false;
    }
    xo_buffer_clear(&own->path);
    return true;
}

bool xo_read_test_file(xo_contest *own, const char *path, xo_buffer *text, int *subtask,
                       xo_report *report)
{
    xo_input_file file;
    if (!xo_open_contest_file(own, path, NULL, &file, report))
        return false;
    bool read = own->problem.read_test(&own->problem, &file.input, text, subtask, report);
    return xo_close_contest_file(&file, read, report) &&
           (!text->failed || xo_out_of_memory(report));
}

bool xo_add_extra_inputs(xo_contest *own, xo_report *report)
{
    xo_problem *problem = &own->problem;
    xo_buffer text = {0};
    bool stored = true;
    for (size_t i = 0; stored && i < problem->tests.count; i++) {
        xo_buffer_clear(&text);
        stored = xo_make_test(problem, problem->tests, i, &text, NULL, report) &&
                 xo_store_test(&own->stored, &text, xo_subtask_of_test(problem, i), report);
    }
    for (int i = 0, subtask = 0; stored && i < own->extra_count; i++) {
        xo_buffer_clear(&text);
        stored = xo_read_test_file(own, own->extra_files[i], &text, &subtask, report) &&
                 xo_store_test(&own->stored, &text, subtask, report);
    }
    xo_buffer_destroy(&text);
    xo_use_stored_tests(problem, &own->stored);
    return stored;
}
