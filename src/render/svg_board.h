#ifndef XO_SVG_BOARD_H
#define XO_SVG_BOARD_H

#include "scene.h"
#include "svg_parts.h"

/* Whether the scene is small enough for SVG and HTML. */
bool xo_svg_holds(const xo_scene *scene, xo_report *fault);

/* Its cells keep the board to a page. Its left and top are the room needed on every side, for the
 * coordinates and for a mark that is off the board. */
xo_frame xo_svg_board_frame(const xo_scene *scene);

/* Draws a game or a cover. The page's script finds a game's parts by their ids. `underlay` is more
 * SVG, to go under the stones. */
void xo_svg_board(xo_buffer *out, const xo_scene *scene, xo_frame frame, const char *underlay);

#endif
