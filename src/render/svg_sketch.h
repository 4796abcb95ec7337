#ifndef XO_SVG_SKETCH_H
#define XO_SVG_SKETCH_H

#include "sheet.h"

enum { XO_SKETCH_CELL = 32, XO_SKETCH_SIGN = 32 };

/* With its label, and the sign that relates it to the sketch before. */
int xo_svg_sketch_width(const xo_sketch *sketch);
int xo_svg_sketch_height(const xo_sketch *sketch);
void xo_svg_sketch(xo_buffer *out, const xo_sketch *sketch, int left, int top);

#endif
