/* What is marked on a position, and what is said of it, in any format. A picture's key is made from
 * the same list. */
#ifndef XO_MARKS_H
#define XO_MARKS_H

#include "buffer.h"
#include "certificate.h"

/* A later kind is drawn over an earlier one. */
typedef enum {
    XO_MARK_NONE,
    /* Each of these runs along a line. */
    XO_MARK_NESTED,
    XO_MARK_NO_LINE,
    XO_MARK_FALSE,
    XO_MARK_REAL,
    XO_MARK_FOUL,
    XO_MARK_IN_LINE,
    /* Each of these is on a cell. */
    XO_MARK_SHUTS,
    XO_MARK_EXTENSION,
    XO_MARK_BARRED,
    XO_MARK_FORBIDDEN,
    XO_MARK_LAST,
    XO_MARK_BLOCK,
    XO_MARK_CLAIMED,
    XO_MARK_CULPRIT /* or on a block of cells */
} xo_mark;

enum { XO_MARK_KINDS = XO_MARK_CULPRIT + 1 };

static inline bool xo_is_line_mark(xo_mark kind)
{
    return kind <= XO_MARK_IN_LINE;
}

/* What the key calls it, and how text shows it: a space in the middle leaves the cell's symbol. */
typedef struct {
    const char *words, *text;
} xo_mark_style;

xo_mark_style xo_style_of_mark(xo_mark kind);

typedef struct {
    xo_mark kind;
    xo_cell from, to; /* a line's ends, or a block's corners; at most one cell off the board */
    char stone;       /* that the claim puts there and the replay doesn't, or 0 */
} xo_marked;

/* Starts zeroed. A failed allocation is remembered in `notes`. */
typedef struct {
    xo_marked *list;
    size_t count, capacity;
    xo_buffer notes; /* our own words: a sentence on each line, after one tab for each level */
} xo_marks;

void xo_marks_destroy(xo_marks *marks);

void xo_add_mark(xo_marks *marks, xo_marked mark);
void xo_mark_cell(xo_marks *marks, xo_mark kind, xo_cell cell);
void xo_mark_cells(xo_marks *marks, xo_mark kind, xo_cell_set set);

/* A bit for each kind that is in the list. */
unsigned xo_kinds_of_marks(const xo_marks *marks);

/* The nearest cell that is on the board or next to it. */
xo_cell xo_within_margin(xo_cell cell, int rows, int cols);

/* The board's corners, each moved out if a mark lies past that edge. */
typedef struct {
    xo_cell first, last;
} xo_extent;

xo_extent xo_extent_of_marks(const xo_marks *marks, int rows, int cols);

typedef struct {
    int level;
    char words[240];
} xo_note;

/* Takes the first line from notes that start at `*rest`. False if there is none. */
bool xo_take_note(const char **rest, xo_note *note);

#endif
