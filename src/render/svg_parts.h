/* The pieces that SVG pictures are made of. They use attributes and no style sheet, which slide and
 * TeX converters often ignore. */
#ifndef XO_SVG_PARTS_H
#define XO_SVG_PARTS_H

#include "buffer.h"
#include "cell_names.h"

/* From Okabe and Ito's palette for colour-blind readers. No meaning rests on colour alone. */
#define XO_X_COLOUR "#0072b2"
#define XO_O_COLOUR "#d55e00"
#define XO_LINE_COLOUR "#f0e442"
#define XO_FAULT_COLOUR "#cc79a7"
#define XO_TRUTH_COLOUR "#009e73"
#define XO_BLOCK_COLOUR "#56b4e9"
#define XO_INK "#222"

/* A board's place in the picture, in pixels. A cell's side is even. */
typedef struct {
    int left, top, cell;
    int rows, cols;
} xo_frame;

/* The centre of a cell. */
static inline int xo_frame_x(xo_frame frame, int col)
{
    return frame.left + col * frame.cell - frame.cell / 2;
}

static inline int xo_frame_y(xo_frame frame, int row)
{
    return frame.top + row * frame.cell - frame.cell / 2;
}

/* The svg element's opening tag, with more attributes if given. */
void xo_svg_open(xo_buffer *out, int width, int height, const char *attributes);

void xo_svg_square(xo_buffer *out, xo_frame frame, xo_cell cell, const char *attributes);
void xo_svg_line(xo_buffer *out, xo_frame frame, xo_cell from, xo_cell to, bool at_fault);
void xo_svg_grid(xo_buffer *out, xo_frame frame);
/* They stand clear of `first`, whose row or column is 0 if a mark lies past that edge. */
void xo_svg_coordinates(xo_buffer *out, xo_frame frame, xo_naming naming, xo_cell first);

/* The pixels that the rows' labels need, beyond those for three digits. */
int xo_svg_label_excess(xo_naming naming, int rows);

/* Each opens a group, with more attributes if given, for the pieces of the next function. */
void xo_svg_open_stones(xo_buffer *out, xo_frame frame, const char *attributes);
void xo_svg_stone(xo_buffer *out, xo_frame frame, xo_cell cell, char player);
void xo_svg_open_numbers(xo_buffer *out, xo_frame frame, const char *attributes);
void xo_svg_number(xo_buffer *out, xo_frame frame, xo_cell cell, int number);

typedef struct {
    int left, width, size;
    bool bold;
    int max_lines; /* or 0 for all that the text needs */
} xo_text_style;

/* Wraps anybody's text into lines below `top`, and returns the y below them. */
int xo_svg_paragraph(xo_buffer *out, const char *text, xo_text_style style, int top);

#endif
