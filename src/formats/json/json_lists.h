/* A certificate's long lists, taken straight from its text so that cJSON makes no node for them,
 * and its sizes, which the scan has read already. Only their usual spellings are taken. Any other,
 * and every fault, is left to the scan and cJSON. */
#ifndef XO_JSON_LISTS_H
#define XO_JSON_LISTS_H

#include "buffer.h"
#include "cell.h"
#include "input.h"

/* A member of the certificate that cJSON need not read. */
typedef struct {
    size_t start, end; /* offsets, from before its key to after its value */
    char key[8];
    bool is_list;
    int number; /* if it is no list */
} xo_taken_member;

/* Starts zeroed. */
typedef struct {
    const char *cells_key; /* "moves" or "blocks", or NULL if no cells were taken */
    xo_cell *cells;
    size_t cell_count;

    xo_buffer board; /* the rows, joined */
    size_t rows;     /* 0 if no board was taken */

    xo_taken_member taken[6]; /* in the order written */
    size_t taken_count;
    bool out_of_memory;
} xo_json_lists;

/* What is left of a document's limits. */
typedef struct {
    size_t bytes, string_bytes, items;
} xo_json_room;

/* Where a key is in the window, with its quotes. */
typedef struct {
    size_t start, length;
} xo_json_key;

/* If `key` names one of the lists, takes the one whose '[' is at `*at`, moves past it, and charges
 * it to `room`. If not, or if it doesn't fit, returns false and changes neither. */
bool xo_take_list(xo_json_lists *lists, xo_json_key key, xo_input *input, size_t *at,
                  xo_json_room *room);

/* If `key` names one of the sizes, takes its value, which the scan has read up to `end`. */
void xo_take_size(xo_json_lists *lists, xo_json_key key, const xo_input *input, size_t end,
                  int number);

static inline bool xo_has_taken_a_list(const xo_json_lists *lists)
{
    return lists->cells_key || lists->rows > 0;
}

void xo_json_lists_destroy(xo_json_lists *lists);

#endif
