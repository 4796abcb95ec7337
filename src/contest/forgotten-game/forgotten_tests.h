/* The forgotten game's tests: the usual ones, and those of a contest of one's own. */
#ifndef XO_FORGOTTEN_TESTS_H
#define XO_FORGOTTEN_TESTS_H

#include "problem.h"

enum { XO_USUAL_TESTS = 101 };

typedef struct {
    int n, k, t;
} xo_nkt;

typedef struct {
    xo_nkt *tests; /* the samples, and then each subtask's; no two are the same */
    size_t count;
    int max_n;
} xo_test_set;

/* False if memory runs out. The caller frees `tests`. */
bool xo_choose_tests(xo_test_set *set, int max_n, uint64_t seed, xo_test_choices choices);

/* `set` is an xo_test_set, or NULL for the usual tests. */
void xo_write_forgotten_test(const void *set, size_t index, xo_buffer *input);
int xo_subtask_of_forgotten_test(const void *set, size_t index);

#endif
