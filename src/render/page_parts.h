/* What the pages of a game and of a cover share. */
#ifndef XO_PAGE_PARTS_H
#define XO_PAGE_PARTS_H

#include "scene.h"
#include "svg_parts.h"

xo_frame xo_page_frame(const xo_scene *scene);

/* As xo_svg_board, in an svg element with these attributes, which is left open. */
void xo_open_page_board(xo_buffer *out, const xo_scene *scene, const char *underlay,
                        const char *attributes);

/* For a set from xo_kinds_of_marks. Nothing, if it is empty. */
void xo_put_page_key(xo_buffer *out, unsigned kinds);

#endif
