#include "stored_tests.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* With pread, since the workers share the file's position. */
static void write_test(const void *context, size_t index, xo_buffer *input)
{
    const xo_stored_tests *store = context;
    xo_stored_test test = store->tests[index];
    char *room = xo_buffer_reserve(input, test.length);
    if (room && pread(fileno(store->file), room, test.length, test.start) == (ssize_t)test.length)
        xo_buffer_commit(input, room + test.length);
    else
        input->failed = true;
}

static int subtask_of(const void *context, size_t index)
{
    return ((const xo_stored_tests *)context)->tests[index].subtask;
}

/* False if memory runs out. */
static bool look_for(const xo_stored_tests *store, const xo_buffer *text, bool *found)
{
    xo_buffer other = {0};
    for (size_t i = 0; i < store->count && !*found && !other.failed; i++) {
        if (store->tests[i].length != text->length)
            continue;
        xo_buffer_clear(&other);
        write_test(store, i, &other);
        *found = !other.failed && memcmp(other.data, text->data, text->length) == 0;
    }
    bool failed = other.failed;
    xo_buffer_destroy(&other);
    return !failed;
}

/* Gives its start, or -1 with errno set. No solution may inherit the file. */
static off_t append_text(xo_stored_tests *store, const xo_buffer *text)
{
    if (!store->file)
        store->file = tmpfile();
    if (!store->file || fcntl(fileno(store->file), F_SETFD, FD_CLOEXEC) != 0)
        return -1;
    off_t start = ftello(store->file);
    bool written = fwrite(text->data, 1, text->length, store->file) == text->length;
    return written && fflush(store->file) == 0 ? start : -1;
}

bool xo_store_test(xo_stored_tests *store, const xo_buffer *text, int subtask, xo_report *report)
{
    bool found = false;
    if (text->failed || !look_for(store, text, &found))
        return xo_out_of_memory(report);
    if (found)
        return true;
    xo_stored_test *tests = realloc(store->tests, (store->count + 1) * sizeof *tests);
    if (!tests)
        return xo_out_of_memory(report);
    store->tests = tests;
    off_t start = append_text(store, text);
    if (start < 0)
        return xo_fault(report, XO_UNREADABLE, "cannot write a temporary file: %s",
                        strerror(errno));
    size_t place = store->count++;
    for (; place > 0 && tests[place - 1].subtask > subtask; place--)
        tests[place] = tests[place - 1];
    tests[place] = (xo_stored_test){start, text->length, subtask};
    return true;
}

void xo_use_stored_tests(xo_problem *problem, const xo_stored_tests *store)
{
    problem->tests = (xo_input_list){store->count, write_test, store};
    problem->subtask_of = subtask_of;
}

void xo_stored_tests_destroy(xo_stored_tests *store)
{
    if (store->file)
        fclose(store->file);
    free(store->tests);
}
