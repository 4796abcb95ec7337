#ifndef XO_SVG_BOARD_H
#define XO_SVG_BOARD_H

#include "scene.h"
#include "svg_parts.h"

/* The side of a cell that keeps this board to a page. */
int xo_svg_cell_size(const xo_scene *scene);

/* Draws a game or a refutation. The page's script finds its parts by their ids. */
void xo_svg_board(xo_buffer *out, const xo_scene *scene, xo_frame frame);

#endif
