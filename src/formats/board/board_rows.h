/* Gathers a board's cells, and sees that its rows are even. */
#ifndef XO_BOARD_ROWS_H
#define XO_BOARD_ROWS_H

#include "board_line.h"

/* Set the first three, and leave the rest zeroed. */
typedef struct {
    xo_input *input;
    const xo_board_marks *marks;
    const xo_record_options *options;
    xo_buffer cells;
    int rows, cols;       /* of the rows that are whole */
    bool needs_more_rows; /* alone, its first line may be a list of rows, as `doubt` says */
    xo_report doubt;
} xo_board_rows;

/* Adds the cells of the line that the window starts with. A fault has its place. */
bool xo_add_board_line(xo_board_rows *board, xo_board_line line, xo_report *report);

#endif
