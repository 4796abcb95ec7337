#include "svg_marks.h"

#include <stdlib.h>
#include <string.h>

#define LAST_PAINT "fill=\"none\" stroke=\"" XO_INK "\" stroke-width=\"2\""
#define FAULT_PAINT                                                                                \
    "fill=\"" XO_FAULT_COLOUR "\" fill-opacity=\".4\" stroke=\"" XO_INK                            \
    "\" stroke-width=\"2\" stroke-dasharray=\"5 3\""
#define REAL_PAINT                                                                                 \
    "fill=\"" XO_TRUTH_COLOUR "\" fill-opacity=\".18\" stroke=\"" XO_TRUTH_COLOUR                  \
    "\" stroke-width=\"1.5\""
#define FALSE_PAINT                                                                                \
    "fill=\"#888\" fill-opacity=\".18\" stroke=\"#555\" stroke-width=\"1.5\" "                     \
    "stroke-dasharray=\"2 3\""

enum { LEAST_FAULT_CELL = 22, KEY_CELL = 22 };

/* An outline round a line of cells, which runs across, down or diagonally. */
static void put_capsule(xo_buffer *out, xo_frame frame, xo_marked mark, const char *paint)
{
    int down = mark.to.row - mark.from.row, across = mark.to.col - mark.from.col;
    int length = (down > 0 ? down : abs(across)) * frame.cell, radius = frame.cell * 9 / 20;
    int angle = down == 0 ? 0 : across == 0 ? 90 : across > 0 ? 45 : 135;
    xo_putf(out,
            "<rect transform=\"translate(%d %d)rotate(%d)\" x=\"-%d\" y=\"-%d\" width=\"%d\" "
            "height=\"%d\" rx=\"%d\" %s/>\n",
            xo_frame_x(frame, mark.from.col), xo_frame_y(frame, mark.from.row), angle, radius,
            radius, (angle % 90 ? length * 99 / 70 : length) + 2 * radius, 2 * radius, radius,
            paint);
}

static void put_thread(xo_buffer *out, xo_frame frame, xo_marked mark)
{
    xo_putf(out,
            "<path d=\"M%d %dL%d %d\" stroke=\"" XO_BLOCK_COLOUR "\" stroke-opacity=\".55\" "
            "stroke-width=\"%d\" stroke-linecap=\"round\"/>\n",
            xo_frame_x(frame, mark.from.col), xo_frame_y(frame, mark.from.row),
            xo_frame_x(frame, mark.to.col), xo_frame_y(frame, mark.to.row), frame.cell / 4);
}

/* A sign on a free cell: a disc, and a path in a square from -10 to 10. */
static void put_sign(xo_buffer *out, xo_frame frame, xo_cell cell, const char *fill,
                     const char *stroke, const char *path)
{
    int hundredths = frame.cell < 32 ? frame.cell * 4 : frame.cell * 5 / 2;
    xo_putf(out,
            "<g transform=\"translate(%d %d)scale(%d.%02d)\" stroke=\"%s\" stroke-width=\"2.5\">"
            "<circle r=\"10\" fill=\"%s\"/><path d=\"%s\"/></g>\n",
            xo_frame_x(frame, cell.col), xo_frame_y(frame, cell.row), hundredths / 100,
            hundredths % 100, stroke, fill, path);
}

static void put_forbidden(xo_buffer *out, xo_frame frame, xo_cell cell)
{
    put_sign(out, frame, cell, XO_INK, "#fff", "M-6 0H6");
}

/* Among small cells it takes in the neighbours too, so that it can be found. */
static void put_fault(xo_buffer *out, xo_frame frame, xo_marked mark)
{
    xo_cell from = mark.from, to = mark.to;
    if (frame.cell < LEAST_FAULT_CELL) {
        from = (xo_cell){from.row - (from.row > 1), from.col - (from.col > 1)};
        to = (xo_cell){to.row + (to.row < frame.rows), to.col + (to.col < frame.cols)};
    }
    xo_putf(out, "<rect " FAULT_PAINT " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
            frame.left + (from.col - 1) * frame.cell, frame.top + (from.row - 1) * frame.cell,
            (to.col - from.col + 1) * frame.cell, (to.row - from.row + 1) * frame.cell);
    if (mark.stone != 'X' && mark.stone != 'O')
        return;
    xo_svg_open_stones(out, frame, " opacity=\".6\"");
    xo_svg_stone(out, frame, mark.from, mark.stone);
    xo_put(out, "</g>\n");
}

static void put_mark(xo_buffer *out, xo_frame frame, xo_marked mark)
{
    switch (mark.kind) {
    case XO_MARK_NONE:
        break;
    case XO_MARK_NESTED:
        put_thread(out, frame, mark);
        break;
    case XO_MARK_NO_LINE:
    case XO_MARK_FALSE:
        put_capsule(out, frame, mark, FALSE_PAINT);
        break;
    case XO_MARK_REAL:
        put_capsule(out, frame, mark, REAL_PAINT);
        break;
    case XO_MARK_FOUL:
    case XO_MARK_IN_LINE:
        xo_svg_line(out, frame, mark.from, mark.to, mark.kind == XO_MARK_FOUL);
        break;
    case XO_MARK_SHUTS:
        xo_svg_square(out, frame, mark.from, "fill=\"#888\" fill-opacity=\".4\"");
        break;
    case XO_MARK_EXTENSION:
        put_sign(out, frame, mark.from, XO_TRUTH_COLOUR, "#fff", "M-6 0H6M0-6V6");
        break;
    case XO_MARK_BARRED:
        put_sign(out, frame, mark.from, "#fff", XO_INK, "M-7 7L7-7");
        break;
    case XO_MARK_FORBIDDEN:
        put_forbidden(out, frame, mark.from);
        break;
    case XO_MARK_LAST:
        xo_svg_square(out, frame, mark.from, LAST_PAINT);
        break;
    case XO_MARK_BLOCK:
        xo_svg_square(out, frame, mark.from,
                      "fill=\"none\" stroke=\"" XO_O_COLOUR "\" stroke-width=\"3\"");
        put_forbidden(out, frame, mark.from);
        break;
    case XO_MARK_CLAIMED:
    case XO_MARK_CULPRIT:
        put_fault(out, frame, mark);
        break;
    }
}

void xo_svg_marks(xo_buffer *out, xo_frame frame, const xo_marks *marks)
{
    unsigned kinds = xo_kinds_of_marks(marks) & ~(1U << XO_MARK_LAST);
    for (unsigned kind = 0; kind < XO_MARK_KINDS; kind++) {
        if (!(kinds >> kind & 1))
            continue;
        xo_putf(out, "<g data-mark=\"%s\">\n", xo_style_of_mark((xo_mark)kind).words);
        for (size_t i = 0; i < marks->count; i++)
            if (marks->list[i].kind == kind)
                put_mark(out, frame, marks->list[i]);
        xo_put(out, "</g>\n");
    }
}

void xo_svg_last_move(xo_buffer *out, xo_frame frame, xo_cell cell)
{
    xo_svg_square(out, frame, cell, "id=\"last\" " LAST_PAINT);
}

void xo_svg_sample(xo_buffer *out, xo_mark kind, int left, int top)
{
    /* A line's mark is wider than a small cell, so its cells are smaller still. */
    bool is_band = kind == XO_MARK_FOUL || kind == XO_MARK_IN_LINE;
    int cell = is_band ? 12 : KEY_CELL, cols = is_band ? 3 : xo_is_line_mark(kind) ? 2 : 1;
    xo_frame frame = {left + (XO_SAMPLE_WIDTH - cols * cell) / 2,
                      top + (XO_SAMPLE_HEIGHT - cell) / 2, cell, 1, cols};
    put_mark(out, frame, (xo_marked){kind, {1, 1}, {1, cols}, 0});
}

int xo_svg_key(xo_buffer *out, unsigned kinds, int left, int width, int top)
{
    enum { LETTER = 7, GAP = 4, ROW = XO_SAMPLE_HEIGHT + 2 };
    int used = 0;
    for (unsigned kind = XO_MARK_KINDS; kind-- > 0;) {
        const char *words = xo_style_of_mark((xo_mark)kind).words;
        int needed = XO_SAMPLE_WIDTH + GAP + (int)strlen(words) * LETTER + 3 * GAP;
        if (!(kinds >> kind & 1))
            continue;
        if (used > 0 && used + needed > width) {
            used = 0;
            top += ROW;
        }
        xo_put(out, "<g>");
        xo_svg_sample(out, (xo_mark)kind, left + used, top);
        xo_putf(out, "</g><text x=\"%d\" y=\"%d\" font-size=\"13\" fill=\"" XO_INK "\">%s</text>\n",
                left + used + XO_SAMPLE_WIDTH + GAP, top + 17, words);
        used += needed;
    }
    return kinds ? top + ROW : top;
}
