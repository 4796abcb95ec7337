#include "svg_board.h"

#include "svg_cover.h"
#include "svg_marks.h"

enum { MAX_CELLS = 40000, MAX_LOOKUPS = 200, LABELS = 20 };
enum { NUMBERED_SIDE = 31 }; /* so that a move's number has three digits at most */

static int cell_size(const xo_scene *scene)
{
    int side = scene->rows > scene->cols ? scene->rows : scene->cols;
    if (side <= NUMBERED_SIDE)
        return side <= 20 ? 40 : 36;
    return side <= 100 ? 500 / side * 2 : 10;
}

static xo_extent extent_of(const xo_scene *scene)
{
    return xo_extent_of_marks(xo_scene_marks(scene), scene->rows, scene->cols);
}

xo_frame xo_svg_board_frame(const xo_scene *scene)
{
    int cell = cell_size(scene);
    xo_extent extent = extent_of(scene);
    bool overhangs = extent.first.row < 1 || extent.first.col < 1 ||
                     extent.last.row > scene->rows || extent.last.col > scene->cols;
    int border = LABELS + (overhangs ? cell : 0) + xo_svg_label_excess(scene->naming, scene->rows);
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

static bool is_numbered(xo_frame frame)
{
    return frame.rows <= NUMBERED_SIDE && frame.cols <= NUMBERED_SIDE;
}

static void put_game(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    const xo_cell *moves = scene->game->moves;
    xo_put(out, xo_scene_is_final(scene) ? "<g id=\"ending\">\n" : "<g>\n");
    xo_svg_marks(out, frame, xo_scene_marks(scene));
    xo_put(out, "</g>\n");
    xo_svg_open_stones(out, frame, " id=\"stones\"");
    for (size_t i = 0; scene->is_unordered && i < xo_scene_cells(scene); i++)
        if (scene->game->board[i] != '.')
            xo_svg_stone(out, frame, xo_cell_at(i, scene->cols), scene->game->board[i]);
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

void xo_svg_board(xo_buffer *out, const xo_scene *scene, xo_frame frame, const char *underlay)
{
    xo_svg_grid(out, frame);
    xo_svg_coordinates(out, frame, scene->naming, extent_of(scene).first);
    xo_put(out, underlay);
    if (scene->game)
        put_game(out, scene, frame);
    if (scene->cover) {
        xo_svg_cover(out, scene, frame);
        xo_svg_marks(out, frame, xo_scene_marks(scene));
    }
}
