/* A certificate's long lists, taken straight from its text so that cJSON makes no node for them.
 * Only their usual spellings are taken. Any other, and every fault, is left to the scan and cJSON.
 */
#ifndef XO_JSON_LISTS_H
#define XO_JSON_LISTS_H

#include "buffer.h"
#include "cell.h"
#include "input.h"

/* Starts zeroed. */
typedef struct {
    const char *cells_key; /* "moves" or "blocks", or NULL if no cells were taken */
    xo_cell *cells;
    size_t cell_count;

    xo_buffer board; /* the rows, joined */
    size_t rows;     /* 0 if no board was taken */

    struct {
        size_t start, end; /* the offsets of the text within a list's brackets */
    } taken[2];
    size_t taken_count;
    bool out_of_memory;
} xo_json_lists;

/* What is left of a document's limits. */
typedef struct {
    size_t bytes, string_bytes, items;
} xo_json_room;

/* If `key`, with its quotes, names one of the lists, takes the one whose '[' is at `*at`, moves
 * past it, and charges it to `room`. If not, or if it doesn't fit, returns false and changes
 * neither. */
bool xo_take_list(xo_json_lists *lists, xo_span key, xo_input *input, size_t *at,
                  xo_json_room *room);

void xo_json_lists_destroy(xo_json_lists *lists);

#endif
