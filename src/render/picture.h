/* A scene in each format. Each fails if the scene is too big for it. */
#ifndef XO_PICTURE_H
#define XO_PICTURE_H

#include "buffer.h"
#include "scene.h"

bool xo_put_text_picture(xo_buffer *out, const xo_scene *scene, bool colour, xo_report *fault);

/* A square board that has no order of moves, such as a contestant's. */
typedef struct {
    int side;
    const char *cells;
    xo_cell last; /* may be off the board */
    bool last_is_at_fault;
    xo_line line; /* at fault, unless its length is 0 */
} xo_marked_board;

/* As text. Of a large board, it draws the 20 rows and columns round the fault. */
void xo_put_marked_board(xo_buffer *out, const xo_marked_board *board);

bool xo_put_svg(xo_buffer *out, const xo_scene *scene, xo_report *fault);

/* A game's page starts at the scene's move, and can replay all of them. */
bool xo_put_page(xo_buffer *out, const xo_scene *scene, xo_report *fault);

#endif
