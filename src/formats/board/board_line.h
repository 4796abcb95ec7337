/* What one line of a text of boards is. */
#ifndef XO_BOARD_LINE_H
#define XO_BOARD_LINE_H

#include "board_marks.h"
#include "format.h"

typedef enum {
    XO_LINE_END, /* of the text */
    XO_LINE_PAST_LIMIT,
    XO_LINE_BLANK,
    XO_LINE_BORDER, /* such as -+-+- */
    XO_LINE_LAST_MOVE,
    XO_LINE_ROW,
    XO_LINE_WHOLE_BOARD
} xo_board_line_kind;

typedef struct {
    xo_board_line_kind kind;
    size_t length;  /* without its line break */
    bool has_slash; /* between rows */
    xo_cell last;
} xo_board_line;

/* Looks at the line that the window starts with, and leaves all of it in the window. */
xo_board_line xo_look_at_line(xo_input *input, const xo_board_marks *marks,
                              const xo_record_options *options);

/* Consumes it with its line break. */
void xo_pass_line(xo_input *input, xo_board_line line);

#endif
