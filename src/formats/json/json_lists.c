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

static int take_mark(taking *self)
{
    int c = ' ';
    while (xo_is_space(c) && self->at < self->room.bytes)
        c = xo_input_peek(self->input, self->at++);
    return c;
}

/* Returns its length, or 0. */
static size_t take_row(taking *self)
{
    if (take_mark(self) != '"')
        return 0;
    size_t length = 0;
    for (size_t more = 1; more > 0 && length <= XO_MAX_SIDE; length += more)
        more = xo_input_peek(self->input, self->at + length) > '"'
                   ? strspn(self->input->at + self->at + length, "XO.")
                   : 0;
    if (length > XO_MAX_SIDE || xo_input_peek(self->input, self->at + length) != '"')
        return 0;
    xo_put_bytes(&self->lists->board, self->input->at + self->at, length);
    self->at += length + 1;
    return length;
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

static bool is_key(xo_span key, const char *name)
{
    return key.length == strlen(name) + 2 && memcmp(key.bytes + 1, name, key.length - 2) == 0;
}

bool xo_take_list(xo_json_lists *lists, xo_span key, xo_input *input, size_t *at,
                  xo_json_room *room)
{
    taking self = {lists, input, *at + 1, *room};
    const char *cells_key = is_key(key, "moves")    ? "moves"
                            : is_key(key, "blocks") ? "blocks"
                                                    : NULL;
    bool taken = cells_key ? !lists->cells_key && take_cells(&self, cells_key)
                           : is_key(key, "board") && lists->rows == 0 && take_board(&self);
    if (!taken)
        return false;
    lists->taken[lists->taken_count].start = *at + 1;
    lists->taken[lists->taken_count++].end = self.at - 1;
    *at = self.at;
    *room = self.room;
    return true;
}

void xo_json_lists_destroy(xo_json_lists *lists)
{
    free(lists->cells);
    xo_buffer_destroy(&lists->board);
}
