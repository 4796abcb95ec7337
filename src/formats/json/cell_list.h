/* Decodes a JSON list of cells straight from its bytes. It is nearly all of a game's text, and
 * cJSON would make three nodes of each cell. */
#ifndef XO_CELL_LIST_H
#define XO_CELL_LIST_H

#include <stddef.h>

#include "cell.h"

typedef enum {
    XO_LIST_UNUSUAL,    /* at the next cell, which may or may not be valid JSON */
    XO_LIST_UNFINISHED, /* the text or the room ran out */
    XO_LIST_CLOSED
} xo_list_end;

typedef struct {
    xo_list_end end;
    size_t cells, bytes; /* decoded, each with the ',' or ']' after it */
} xo_list_part;

/* `text` starts where a cell should, and has a zero byte after its `length`. Takes only
 * "[row, column]" with up to nine digits each, no sign and no leading zero. */
xo_list_part xo_decode_cell_list(const char *text, size_t length, xo_cell *cells, size_t room);

#endif
