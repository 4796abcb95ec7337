/* proof/spec/lists.h states what this file is proved to do. Comments that start with @ are steps of
 * that proof; the compiler ignores them, and so may the reader. */
#include "cell_list.h"

#include <stdbool.h>

enum { MOST_DIGITS = 9 };

static inline size_t past_space(const char *text, size_t at)
{
    //@ LOOP_past_space
    while (text[at] <= ' ' &&
           (text[at] == ' ' || text[at] == '\n' || text[at] == '\r' || text[at] == '\t'))
        at++;
    return at;
}

static inline bool take_mark(const char *text, size_t *at, char mark)
{
    *at = past_space(text, *at);
    if (text[*at] != mark)
        return false;
    ++*at;
    return true;
}

static inline bool take_number(const char *text, size_t *at, int32_t *value)
{
    size_t start = past_space(text, *at), end = start;
    int32_t number = 0;
    //@ LOOP_digits
    for (; text[end] >= '0' && text[end] <= '9' && end - start < MOST_DIGITS; end++)
        number = number * 10 + (text[end] - '0');
    *at = end;
    *value = number;
    return end > start && (text[start] != '0' || end == start + 1);
}

static inline bool take_pair(const char *text, size_t *at, xo_cell *cell)
{
    return take_mark(text, at, '[') && take_number(text, at, &cell->row) &&
           take_mark(text, at, ',') && take_number(text, at, &cell->col) &&
           take_mark(text, at, ']');
}

static inline void set_cell(xo_cell *cells, size_t index, xo_cell cell)
{
    cells[index].row = cell.row;
    cells[index].col = cell.col;
    //@ STEP_keep_earlier
}

xo_list_part xo_decode_cell_list(const char *text, size_t length, xo_cell *cells, size_t room)
{
    xo_list_part part = {XO_LIST_UNFINISHED, 0, 0};
    //@ LOOP_cells
    for (size_t at = 0; part.end == XO_LIST_UNFINISHED && part.cells < room; part.bytes = at) {
        xo_cell cell = {0, 0};
        bool whole = take_pair(text, &at, &cell);
        if (whole && !take_mark(text, &at, ',')) {
            whole = take_mark(text, &at, ']');
            part.end = XO_LIST_CLOSED;
        }
        if (!whole) {
            part.end = at == length ? XO_LIST_UNFINISHED : XO_LIST_UNUSUAL;
            return part;
        }
        set_cell(cells, part.cells++, cell);
    }
    return part;
}
