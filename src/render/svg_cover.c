#include "svg_cover.h"

#define BLOCK_PAINT "fill=\"" XO_BLOCK_COLOUR "\" fill-opacity=\".35\" stroke=\"" XO_X_COLOUR "\""
#define LEFT_OVER_PAINT "fill=\"" XO_LINE_COLOUR "\" fill-opacity=\"1\" stroke=\"" XO_INK "\""

enum { KEY_ROW = 30 };

static void put_blocks(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    int inset = frame.cell / 10, side = 2 * frame.cell - 2 * inset;
    xo_put(out, "<g " BLOCK_PAINT ">\n");
    for (size_t i = 0; i < xo_scene_cells(scene); i++) {
        xo_cell cell = xo_cell_at(i, frame.cols);
        if (scene->cover[i] & XO_BLOCK_CORNER)
            xo_putf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>\n",
                    frame.left + (cell.col - 1) * frame.cell + inset,
                    frame.top + (cell.row - 1) * frame.cell + inset, side, side, 2 * inset);
        else if (scene->cover[i] == 0)
            xo_svg_square(out, frame, cell, LEFT_OVER_PAINT);
    }
    xo_put(out, "</g>\n");
}

/* The most stones that each block and each cell left over can hold: the terms of the sum. */
static void put_terms(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    xo_putf(out,
            "<g font-size=\"%d\" font-weight=\"bold\" fill=\"" XO_INK
            "\" text-anchor=\"middle\">\n",
            frame.cell / 2);
    for (size_t i = 0; i < xo_scene_cells(scene); i++) {
        xo_cell cell = xo_cell_at(i, frame.cols);
        int shift = scene->cover[i] ? frame.cell / 2 : 0;
        if (scene->cover[i] == 0 || (scene->cover[i] & XO_BLOCK_CORNER))
            xo_putf(out, "<text x=\"%d\" y=\"%d\">%d</text>\n", xo_frame_x(frame, cell.col) + shift,
                    xo_frame_y(frame, cell.row) + shift + frame.cell / 6, shift ? 2 : 1);
    }
    xo_put(out, "</g>\n");
}

void xo_svg_cover(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    put_blocks(out, scene, frame);
    if (xo_scene_cover_adds_up(scene) && frame.cell >= 20)
        put_terms(out, scene, frame);
}

static void put_key_block(xo_buffer *out, int left, int top, int side)
{
    xo_putf(out, "<rect " BLOCK_PAINT " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\"/>\n",
            left, top, side, side);
}

static int put_key_words(xo_buffer *out, const char *words, int left, int top)
{
    xo_putf(out, "<text x=\"%d\" y=\"%d\" font-size=\"14\" fill=\"" XO_INK "\">%s</text>\n",
            left + 34, top + 17, words);
    return top + KEY_ROW;
}

int xo_svg_cover_key(xo_buffer *out, const xo_scene *scene, int left, int top)
{
    bool counts = xo_scene_cover_adds_up(scene);
    put_key_block(out, left, top, 24);
    top = put_key_words(out, counts ? "a 2×2 block: at most 2 stones" : "a 2×2 block", left, top);
    if (scene->has_left_over) {
        xo_svg_square(out, (xo_frame){left + 4, top + 4, 16, 1, 1}, (xo_cell){1, 1},
                      LEFT_OVER_PAINT);
        top = put_key_words(out, counts ? "a cell left over: at most 1 stone" : "a cell left over",
                            left, top);
    }
    if (scene->has_overlap) {
        put_key_block(out, left, top, 17);
        put_key_block(out, left + 7, top + 7, 17);
        top = put_key_words(out, "blocks that share a cell", left, top);
    }
    return top;
}

int xo_svg_cover_key_height(const xo_scene *scene)
{
    return KEY_ROW * (1 + scene->has_left_over + scene->has_overlap);
}
