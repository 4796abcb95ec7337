#include "svg_board.h"

#include "svg_cover.h"

enum { MAX_CELLS = 40000, MAX_LOOKUPS = 200, LABELS = 20 };
enum { NUMBERED_SIDE = 31 }; /* so that a move's number has three digits at most */

static int cell_size(const xo_scene *scene)
{
    int side = scene->rows > scene->cols ? scene->rows : scene->cols;
    if (side <= NUMBERED_SIDE)
        return side <= 20 ? 40 : 36;
    return side <= 100 ? 500 / side * 2 : 10;
}

xo_frame xo_svg_board_frame(const xo_scene *scene)
{
    int cell = cell_size(scene);
    int border = scene->culprit_is_off_board ? cell * 5 / 4 + 4 : LABELS;
    border = (border > LABELS ? border : LABELS) + xo_svg_label_excess(scene->naming, scene->rows);
    return (xo_frame){border, border, cell, scene->rows, scene->cols};
}

bool xo_svg_holds(const xo_scene *scene, xo_report *fault)
{
    if ((scene->game || scene->cover) && xo_scene_cells(scene) > MAX_CELLS)
        return xo_fault(fault, XO_PAST_LIMIT,
                        "the board is %dx%d, and SVG and HTML hold 40,000 cells", scene->rows,
                        scene->cols);
    if (scene->archive && scene->archive->lookup_count > MAX_LOOKUPS)
        return xo_fault(fault, XO_PAST_LIMIT,
                        "there are %zu lookups, and SVG and HTML hold %d; text holds all",
                        scene->archive->lookup_count, MAX_LOOKUPS);
    return true;
}

/* A move that is off the board is marked just outside it. */
static int within_margin(int place, int side)
{
    return place < 0 ? 0 : place > side ? side + 1 : place;
}

static bool is_numbered(xo_frame frame)
{
    return frame.rows <= NUMBERED_SIDE && frame.cols <= NUMBERED_SIDE;
}

/* The stone is faint, and its number is below it, clear of that of any stone there. */
static void put_illegal_move(xo_buffer *out, const xo_scene *scene, xo_frame frame, xo_cell cell)
{
    xo_svg_open_stones(out, frame, " opacity=\".5\"");
    xo_svg_stone(out, frame, cell, xo_mover(scene->last));
    xo_put(out, "</g>\n");
    if (is_numbered(frame) && !scene->culprit_is_off_board) /* where the coordinates are */
        xo_putf(out,
                "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"bold\" "
                "text-anchor=\"middle\" fill=\"" XO_INK "\">%d?</text>\n",
                xo_frame_x(frame, cell.col), xo_frame_y(frame, cell.row) + frame.cell * 5 / 8,
                frame.cell / 4 + 1, scene->last);
}

static void put_ending(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    xo_put(out, "<g id=\"ending\">\n");
    for (int i = 0; i < scene->line_count; i++)
        xo_svg_line(out, frame, scene->lines[i].from, scene->lines[i].to,
                    scene->is_foul || xo_scene_is_rejected(scene));
    xo_cell cell = {within_margin(scene->culprit.row, frame.rows),
                    within_margin(scene->culprit.col, frame.cols)};
    if (scene->has_culprit)
        xo_putf(out,
                "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"" XO_FAULT_COLOUR
                "\" fill-opacity=\".3\" "
                "stroke=\"" XO_INK "\" stroke-width=\"2\" stroke-dasharray=\"5 3\"/>\n",
                xo_frame_x(frame, cell.col), xo_frame_y(frame, cell.row), frame.cell * 3 / 4 + 1);
    if (xo_scene_shows_illegal_move(scene))
        put_illegal_move(out, scene, frame, cell);
    xo_put(out, "</g>\n");
}

void xo_svg_last_move(xo_buffer *out, xo_frame frame, xo_cell cell)
{
    xo_svg_square(out, frame, cell,
                  "id=\"last\" fill=\"none\" stroke=\"" XO_INK "\" stroke-width=\"2\"");
}

static void put_game(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    const xo_cell *moves = scene->game->moves;
    if (xo_scene_is_final(scene))
        put_ending(out, scene, frame);
    xo_svg_open_stones(out, frame, " id=\"stones\"");
    for (int i = 0; i < xo_scene_stones(scene); i++)
        xo_svg_stone(out, frame, moves[i], xo_mover(i + 1));
    xo_put(out, "</g>\n");
    xo_svg_open_numbers(out, frame, " id=\"numbers\"");
    for (int i = 0; is_numbered(frame) && i < xo_scene_stones(scene); i++)
        xo_svg_number(out, frame, moves[i], i + 1);
    xo_put(out, "</g>\n");
    if (scene->shown > 0 && !xo_scene_shows_illegal_move(scene))
        xo_svg_last_move(out, frame, moves[scene->shown - 1]);
}

void xo_svg_board(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    xo_svg_grid(out, frame);
    xo_svg_coordinates(out, frame, scene->naming);
    if (scene->game)
        put_game(out, scene, frame);
    if (scene->cover)
        xo_svg_cover(out, scene, frame);
}
