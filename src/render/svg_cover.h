#ifndef XO_SVG_COVER_H
#define XO_SVG_COVER_H

#include "scene.h"
#include "svg_parts.h"

enum { XO_COVER_KEY_WIDTH = 280 };

/* The blocks and the cells left over, each with its term of the sum if there is room. */
void xo_svg_cover(xo_buffer *out, const xo_scene *scene, xo_frame frame);

/* Returns the y below it. */
int xo_svg_cover_key(xo_buffer *out, const xo_scene *scene, int left, int top);
int xo_svg_cover_key_height(const xo_scene *scene);

#endif
