/* Pseudolosovia's tests: the usual ones, and those of a contest of one's own. */
#ifndef XO_PSEUDOLOSOVIA_TESTS_H
#define XO_PSEUDOLOSOVIA_TESTS_H

#include "problem.h"

enum { XO_USUAL_ARCHIVE_TESTS = 24 };

typedef struct {
    const uint64_t *seed; /* NULL for the usual archives */
    bool subtasks;        /* without them, every test but the samples is in subtask 1 */
} xo_archive_choices;

typedef struct xo_archive_tests xo_archive_tests;

/* NULL if memory runs out. */
xo_archive_tests *xo_choose_archive_tests(xo_archive_choices choices);
void xo_archive_tests_destroy(xo_archive_tests *tests);

xo_input_list xo_list_archive_tests(const xo_archive_tests *tests);

/* `tests` is an xo_archive_tests, or NULL for the usual tests with no subtasks. */
void xo_write_archive_test(const void *tests, size_t index, xo_buffer *input);
int xo_subtask_of_archive_test(const void *tests, size_t index);

#endif
