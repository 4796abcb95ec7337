#ifndef XO_PSEUDOLOSOVIA_SUBTASKS_H
#define XO_PSEUDOLOSOVIA_SUBTASKS_H

#include <stdbool.h>
#include <stddef.h>

enum { XO_ARCHIVE_SUBTASKS = 3 };

/* Of a whole input file. */
typedef struct {
    size_t tests, matches, games, queries;
    bool has_second_game, has_odd_board;
} xo_archive_totals;

/* From 1: the first subtask that fits. The first needs neither a table nor x from an earlier game,
 * and the second needs no change of who starts. */
static inline int xo_subtask_of_archives(xo_archive_totals file)
{
    if (!file.has_second_game && file.matches <= 1000 && file.queries <= 1000)
        return 1;
    return file.has_odd_board ? 3 : 2;
}

#endif
