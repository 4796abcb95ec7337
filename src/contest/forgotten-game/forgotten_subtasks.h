#ifndef XO_FORGOTTEN_SUBTASKS_H
#define XO_FORGOTTEN_SUBTASKS_H

/* From 1: the first subtask that fits. */
static inline int xo_subtask_of(int n, int k, int t)
{
    if (n == 3 && k == 3)
        return 1;
    if (k == 2)
        return 2;
    return 4 * t <= n * n ? 3 : 4;
}

#endif
