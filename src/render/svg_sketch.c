#include "svg_sketch.h"

#include <string.h>

#include "svg_parts.h"

enum { LABEL_LINE = 16, LABELS = 2 * LABEL_LINE + 4, LETTER = 7, PADDING = 4 };

static int sign_width(const xo_sketch *sketch)
{
    return sketch->relation == XO_BESIDE ? 0 : XO_SKETCH_SIGN;
}

static int body_width(const xo_sketch *sketch)
{
    int width = sketch->cols * XO_SKETCH_CELL;
    for (int line = 0; line < 2; line++) {
        int label = (int)strlen(sketch->label[line]) * LETTER;
        width = label > width ? label : width;
    }
    return width + 2 * PADDING;
}

int xo_svg_sketch_width(const xo_sketch *sketch)
{
    return sign_width(sketch) + body_width(sketch);
}

int xo_svg_sketch_height(const xo_sketch *sketch)
{
    return LABELS + sketch->rows * XO_SKETCH_CELL + PADDING;
}

static void put_sign(xo_buffer *out, xo_relation relation, int left, int middle)
{
    static const char *const paths[] = {[XO_BESIDE] = NULL,
                                        [XO_BECOMES] = "h22m-7-6l7 6-7 6",
                                        [XO_DIFFERS] = "m2-4h18m-18 8h18m-5-14l-8 20"};
    if (paths[relation])
        xo_putf(out,
                "<path d=\"M%d %d%s\" fill=\"none\" stroke=\"" XO_INK "\" stroke-width=\"2\"/>\n",
                left + 2, middle, paths[relation]);
}

static void put_marks(xo_buffer *out, const xo_sketch *sketch, xo_frame frame)
{
    for (int i = 0; i < sketch->rows * sketch->cols; i++) {
        xo_cell cell = xo_cell_at((size_t)i, sketch->cols);
        if (sketch->cells[i].mark == XO_MARK_IN_LINE)
            xo_svg_square(out, frame, cell, "fill=\"" XO_LINE_COLOUR "\" stroke=\"" XO_INK "\"");
        if (sketch->cells[i].mark == XO_MARK_CULPRIT)
            xo_svg_square(out, frame, cell,
                          "fill=\"" XO_FAULT_COLOUR "\" fill-opacity=\".3\" stroke=\"" XO_INK
                          "\" stroke-width=\"2\" stroke-dasharray=\"5 3\"");
    }
    for (int i = 0; i < 2; i++)
        if (sketch->lines[i].length > 0)
            xo_svg_line(out, frame, sketch->lines[i].from, sketch->lines[i].to, false);
}

static void put_stones(xo_buffer *out, const xo_sketch *sketch, xo_frame frame)
{
    int cells = sketch->rows * sketch->cols;
    xo_svg_open_stones(out, frame, "");
    for (int i = 0; i < cells; i++)
        if (sketch->cells[i].symbol == 'X' || sketch->cells[i].symbol == 'O')
            xo_svg_stone(out, frame, xo_cell_at((size_t)i, sketch->cols), sketch->cells[i].symbol);
    xo_put(out, "</g>\n");
    if (!sketch->is_numbered)
        return;
    xo_svg_open_numbers(out, frame, "");
    for (int i = 0; i < cells; i++)
        xo_svg_number(out, frame, xo_cell_at((size_t)i, sketch->cols), sketch->numbers[i]);
    xo_put(out, "</g>\n");
}

void xo_svg_sketch(xo_buffer *out, const xo_sketch *sketch, int left, int top)
{
    int middle = left + sign_width(sketch) + body_width(sketch) / 2;
    xo_frame frame = {middle - sketch->cols * XO_SKETCH_CELL / 2, top + LABELS, XO_SKETCH_CELL,
                      sketch->rows - sketch->rows_outside, sketch->cols - sketch->cols_outside};
    for (int line = 0; line < 2; line++)
        if (*sketch->label[line])
            xo_putf(out,
                    "<text x=\"%d\" y=\"%d\" font-size=\"12\" text-anchor=\"middle\" fill=\"" XO_INK
                    "\">%s</text>\n",
                    middle, top + (line + 1) * LABEL_LINE - 3, sketch->label[line]);
    put_sign(out, sketch->relation, left, frame.top + sketch->rows * XO_SKETCH_CELL / 2);
    xo_svg_grid(out, frame);
    put_marks(out, sketch, frame);
    put_stones(out, sketch, frame);
}
