/* The marks of a board's cells, and what may lie between them. */
#ifndef XO_BOARD_MARKS_H
#define XO_BOARD_MARKS_H

#include "input.h"

enum { XO_MOST_MARKS = 7 };

typedef struct {
    xo_span texts[XO_MOST_MARKS];
    const char *cells; /* 'X', 'O' or '.' for each text */
    bool has_digits;
} xo_board_marks;

/* `text` is as for --marks, and must outlast the result. NULL gives the usual marks. */
bool xo_parse_marks(const char *text, xo_board_marks *marks);
bool xo_are_marks(const char *text);

typedef enum { XO_PIECE_CELL, XO_PIECE_GAP, XO_PIECE_SLASH, XO_PIECE_UNKNOWN } xo_piece_kind;

typedef struct {
    xo_piece_kind kind;
    size_t length;
    char cell;
} xo_piece;

/* What the rest of a line, which is not empty, starts with. */
xo_piece xo_next_piece(const xo_board_marks *marks, xo_span rest);

#endif
