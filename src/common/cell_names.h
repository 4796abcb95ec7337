/* What a cell is called in messages, pictures and move lists. */
#ifndef XO_CELL_NAMES_H
#define XO_CELL_NAMES_H

#include <stdbool.h>

#include "cell.h"

typedef enum {
    XO_NUMBERS,
    XO_LETTERS,
    XO_LETTERS_NO_I,
    XO_LETTERS_FROM_TOP,
    XO_INDEX
} xo_coordinates;

/* An xo_namer. */
const char *xo_coordinates_name(int coordinates);

/* All zeros names the cells of any board in numbers. */
typedef struct {
    xo_coordinates coordinates;
    int rows, cols;
    int first_index; /* 0 or 1 */
    bool is_chosen;  /* by the user, so a move list is to be written this way too */
} xo_naming;

/* One letter for each column that they can name, or "" if they use none. */
const char *xo_column_letters(xo_coordinates coordinates);

/* Whether the board has more columns than the naming has letters. Numbers then stand in. */
bool xo_lacks_letters(xo_naming naming);

typedef struct {
    char text[28];
} xo_name;

/* A cell so far off the board that the naming has no name for it is named in numbers. */
xo_name xo_name_cell(xo_naming naming, xo_cell cell);

/* The labels on the board's edges. Under XO_INDEX, each is the name of the cell next to it. */
xo_name xo_name_row(xo_naming naming, int row);
xo_name xo_name_column(xo_naming naming, int col);

/* The other way, for a number from 0 to 1,000,000,000. The cell may be off the board. Its column is
 * 0 if the naming has no such letter, in either case. */
xo_cell xo_lettered_cell(xo_naming naming, char letter, int number);
xo_cell xo_indexed_cell(xo_naming naming, int index);

#endif
