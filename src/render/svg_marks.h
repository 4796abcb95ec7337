/* Marks in SVG, and their key. Each kind differs from any that may appear with it in more than its
 * colour, and stays inside its cells, clear of the labels. */
#ifndef XO_SVG_MARKS_H
#define XO_SVG_MARKS_H

#include "marks.h"
#include "svg_parts.h"

enum { XO_SAMPLE_WIDTH = 48, XO_SAMPLE_HEIGHT = 26 };

/* To go under the stones. It leaves out the last move's, which the page moves about. */
void xo_svg_marks(xo_buffer *out, xo_frame frame, const xo_marks *marks);
void xo_svg_last_move(xo_buffer *out, xo_frame frame, xo_cell cell);

/* A kind of mark by itself, for a key. */
void xo_svg_sample(xo_buffer *out, xo_mark kind, int left, int top);

/* For a set from xo_kinds_of_marks, in rows of that width. Returns the y below it. */
int xo_svg_key(xo_buffer *out, unsigned kinds, int left, int width, int top);

#endif
