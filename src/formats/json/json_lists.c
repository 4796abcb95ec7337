#include "json_lists.h"

#include <stdlib.h>
#include <string.h>

#include "cell_list.h"

/* `at` is after the list's '[', and then after its ']'. */
typedef struct {
    xo_json_lists *lists;
    xo_input *input;
    size_t at;
    xo_json_room room;
} taking;

static bool grow_cells(xo_json_lists *lists, size_t *capacity)
{
    *capacity = *capacity ? 2 * *capacity : 120;
    xo_cell *grown = realloc(lists->cells, *capacity * sizeof *grown);
    lists->cells = grown ? grown : lists->cells;
    lists->out_of_memory |= !grown;
    return grown != NULL;
}

static bool take_cells(taking *self, const char *key)
{
    enum { LONGEST_CELL = 4096 }; /* with its white space, since a cut cell is decoded again */
    xo_json_lists *lists = self->lists;
    size_t capacity = 0, count = 0;
    for (xo_list_part part = {XO_LIST_UNFINISHED, 0, 0}; part.end != XO_LIST_CLOSED;) {
        if (count == capacity && !grow_cells(lists, &capacity))
            return false;
        size_t size = xo_input_size(self->input);
        part = xo_decode_cell_list(self->input->at + self->at, size - self->at,
                                   lists->cells + count, capacity - count);
        self->at += part.bytes;
        count += part.cells;
        if (part.end == XO_LIST_UNUSUAL || self->at > self->room.bytes ||
            3 * count >= self->room.items)
            return false;
        if (part.end == XO_LIST_UNFINISHED && count < capacity &&
            (size - self->at > LONGEST_CELL || !xo_input_fill(self->input, size + 1)))
            return false;
    }
    self->room.items -= 1 + 3 * count;
    lists->cells_key = key;
    lists->cell_count = count;
    return true;
}

static inline int take_mark(taking *self)
{
    int c = ' ';
    while (xo_is_space(c) && self->at < self->room.bytes)
        c = xo_input_peek(self->input, self->at++);
    return c;
}

/* Returns its length, or 0. */
static inline size_t take_row(taking *self)
{
    if (take_mark(self) != '"')
        return 0;
    xo_input *input = self->input;
    size_t start = self->at, end = start;
    do
        end += strspn(input->at + end, "XO.");
    while (end == xo_input_size(input) && end - start <= XO_MAX_SIDE &&
           xo_input_fill(input, end + 1));
    if (end - start > XO_MAX_SIDE || input->at[end] != '"')
        return 0;
    xo_put_bytes(&self->lists->board, input->at + start, end - start);
    self->at = end + 1;
    return end - start;
}

static bool take_board(taking *self)
{
    xo_json_lists *lists = self->lists;
    xo_buffer_clear(&lists->board);
    size_t cols = take_row(self), rows = 1;
    int mark = 0;
    while (cols > 0 && (mark = take_mark(self)) == ',' && rows < XO_MAX_SIDE &&
           take_row(self) == cols)
        rows++;
    lists->out_of_memory |= lists->board.failed;
    if (mark != ']' || rows >= self->room.items || rows * cols > self->room.string_bytes)
        return false;
    self->room.items -= 1 + rows;
    self->room.string_bytes -= rows * cols;
    lists->rows = rows;
    return true;
}

static inline bool is_key(const xo_input *input, xo_json_key key, const char *name)
{
    return key.length == strlen(name) + 2 &&
           memcmp(input->at + key.start + 1, name, strlen(name)) == 0;
}

static bool is_full(const xo_json_lists *lists)
{
    return lists->taken_count == XO_COUNT(lists->taken);
}

/* For a key that is_key has matched, so that it fits. */
static xo_taken_member *add_member(xo_json_lists *lists, xo_json_key key, const xo_input *input,
                                   size_t end)
{
    xo_taken_member *member = &lists->taken[lists->taken_count++];
    *member = (xo_taken_member){.start = key.start, .end = end};
    memcpy(member->key, input->at + key.start + 1, key.length - 2);
    return member;
}

bool xo_take_list(xo_json_lists *lists, xo_json_key key, xo_input *input, size_t *at,
                  xo_json_room *room)
{
    if (is_full(lists))
        return false;
    taking self = {lists, input, *at + 1, *room};
    const char *cells_key = is_key(input, key, "moves")    ? "moves"
                            : is_key(input, key, "blocks") ? "blocks"
                                                           : NULL;
    bool taken = cells_key ? !lists->cells_key && take_cells(&self, cells_key)
                           : is_key(input, key, "board") && lists->rows == 0 && take_board(&self);
    if (!taken)
        return false;
    add_member(lists, key, input, self.at)->is_list = true;
    *at = self.at;
    *room = self.room;
    return true;
}

void xo_take_size(xo_json_lists *lists, xo_json_key key, const xo_input *input, size_t end,
                  int number)
{
    bool is_size = is_key(input, key, "rows") || is_key(input, key, "cols") ||
                   is_key(input, key, "k") || is_key(input, key, "t");
    if (is_size && !is_full(lists))
        add_member(lists, key, input, end)->number = number;
}

void xo_json_lists_destroy(xo_json_lists *lists)
{
    free(lists->cells);
    xo_buffer_destroy(&lists->board);
}
