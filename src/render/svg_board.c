#include "svg_board.h"

enum { NUMBERED_SIDE = 31 }; /* so that a move's number has three digits at most */

int xo_svg_cell_size(const xo_scene *scene)
{
    int side = scene->rows > scene->cols ? scene->rows : scene->cols;
    if (side <= NUMBERED_SIDE)
        return side <= 20 ? 40 : 36;
    return side <= 100 ? 500 / side * 2 : 10;
}

static void put_square(xo_buffer *out, xo_frame frame, xo_cell cell, const char *attributes)
{
    xo_putf(out, "<rect %s x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n", attributes,
            xo_frame_x(frame, cell.col) - frame.cell / 2,
            xo_frame_y(frame, cell.row) - frame.cell / 2, frame.cell, frame.cell);
}

/* A move that is off the board is marked just outside it. */
static int within_margin(int place, int side)
{
    return place < 0 ? 0 : place > side ? side + 1 : place;
}

static void put_line(xo_buffer *out, xo_frame frame, xo_line line, bool at_fault)
{
    xo_putf(out,
            "<path d=\"M%d %dL%d %d\" stroke=\"%s\" stroke-opacity=\"%s\" stroke-width=\"%d\" "
            "stroke-linecap=\"round\"/>\n",
            xo_frame_x(frame, line.from.col), xo_frame_y(frame, line.from.row),
            xo_frame_x(frame, line.to.col), xo_frame_y(frame, line.to.row),
            at_fault ? XO_FAULT_COLOUR : XO_LINE_COLOUR, at_fault ? ".4" : ".8",
            frame.cell < 32 ? frame.cell * 3 / 2 : frame.cell * 9 / 10);
}

static void put_ending(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    xo_put(out, "<g id=\"ending\">\n");
    for (int i = 0; i < scene->line_count; i++)
        put_line(out, frame, scene->lines[i], scene->is_foul || xo_scene_is_rejected(scene));
    int x = xo_frame_x(frame, within_margin(scene->culprit.col, frame.cols));
    int y = xo_frame_y(frame, within_margin(scene->culprit.row, frame.rows));
    if (scene->has_culprit)
        xo_putf(out,
                "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"" XO_FAULT_COLOUR
                "\" fill-opacity=\".3\" "
                "stroke=\"" XO_INK "\" stroke-width=\"2\" stroke-dasharray=\"5 3\"/>\n",
                x, y, frame.cell * 3 / 4 + 1);
    xo_put(out, "</g>\n");
}

static void put_game(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    const xo_cell *moves = scene->game->moves;
    if (xo_scene_is_final(scene))
        put_ending(out, scene, frame);
    xo_svg_open_stones(out, frame, " id=\"stones\"");
    for (int i = 0; i < scene->shown; i++)
        xo_svg_stone(out, frame, moves[i], xo_mover(i + 1));
    xo_put(out, "</g>\n");
    xo_svg_open_numbers(out, frame, " id=\"numbers\"");
    for (int i = 0; frame.rows <= NUMBERED_SIDE && frame.cols <= NUMBERED_SIDE && i < scene->shown;
         i++)
        xo_svg_number(out, frame, moves[i], i + 1);
    xo_put(out, "</g>\n");
    if (scene->shown > 0)
        put_square(out, frame, moves[scene->shown - 1],
                   "id=\"last\" fill=\"none\" stroke=\"" XO_INK "\" stroke-width=\"2\"");
}

static void put_blocks(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    int inset = frame.cell / 10, side = 2 * frame.cell - 2 * inset;
    xo_put(out,
           "<g fill=\"" XO_BLOCK_COLOUR "\" fill-opacity=\".35\" stroke=\"" XO_X_COLOUR "\">\n");
    for (size_t i = 0; i < xo_scene_cells(scene); i++) {
        xo_cell cell = xo_cell_at(i, frame.cols);
        if (scene->cover[i] & XO_BLOCK_CORNER)
            xo_putf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>\n",
                    frame.left + (cell.col - 1) * frame.cell + inset,
                    frame.top + (cell.row - 1) * frame.cell + inset, side, side, 2 * inset);
        else if (scene->cover[i] == 0)
            put_square(out, frame, cell,
                       "fill=\"" XO_LINE_COLOUR "\" fill-opacity=\"1\" stroke=\"" XO_INK "\"");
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

void xo_svg_board(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    xo_svg_grid(out, frame);
    xo_svg_coordinates(out, frame);
    if (scene->game)
        put_game(out, scene, frame);
    if (scene->cover)
        put_blocks(out, scene, frame);
    if (scene->cover && *scene->sum && frame.cell >= 20)
        put_terms(out, scene, frame);
}
