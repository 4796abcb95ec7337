/* What lies between cells means nothing, so an empty field or the end of an inner list would be
 * lost, and the rest read as another board. This notices them. */
#ifndef XO_BOARD_GAPS_H
#define XO_BOARD_GAPS_H

#include "input.h"

/* All that lies between two cells, but for how it is padded or quoted. */
typedef struct {
    bool is_there, starts_list; /* as "], [" does */
    int commas, semicolons, bars, tabs, opens, closes;
} xo_board_gap;

bool xo_holds_a_field(xo_board_gap gap);

typedef enum {
    XO_GAPS_EVEN,
    XO_GAPS_EMPTY_FIELD,
    XO_GAPS_GROUPED, /* by spaces or bars, as the rows of one line or the columns of a board are */
    XO_GAPS_UNEVEN,
    XO_GAPS_NEXT_BOARD /* a later row starts as the first one of a list of rows does */
} xo_gaps_flaw;

/* Of one row, or of a whole board. Set the first three, and leave the rest zeroed. */
typedef struct {
    int row_length; /* if the gaps between rows may differ from the others, or else 0 */
    bool is_later_row, is_space_a_cell;
    int cells;
    xo_board_gap first, latest;
    xo_gaps_flaw flaw; /* the first, but any other outweighs a grouping */
    size_t flaw_at;
} xo_board_gaps;

void xo_note_gap(xo_board_gaps *gaps, xo_span piece);
void xo_note_cell(xo_board_gaps *gaps, size_t at);
void xo_note_row_end(xo_board_gaps *gaps, size_t at);

#endif
