#include <stdlib.h>
#include <string.h>

#include "escape.h"
#include "lookups.h"
#include "picture.h"
#include "refutation_sheet.h"
#include "text_sheet.h"

enum { MAX_TEXT_COLUMNS = 100, WINDOW = 20 };

static void place_game(const xo_scene *scene, xo_glyph *glyphs)
{
    const xo_game *game = scene->game;
    for (int i = 0; i < xo_scene_stones(scene); i++)
        glyphs[xo_cell_index(game->moves[i], game->cols)].symbol = xo_mover(i + 1);
    for (int i = 0; xo_scene_is_final(scene) && i < scene->line_count; i++)
        xo_mark_line(scene->lines[i], game->cols, glyphs);
    if (scene->shown > 0 && !xo_scene_shows_illegal_move(scene))
        glyphs[xo_cell_index(game->moves[scene->shown - 1], game->cols)].mark = XO_MARK_LAST;
    if (xo_scene_is_final(scene) && scene->has_culprit && !scene->culprit_is_off_board)
        glyphs[xo_cell_index(scene->culprit, game->cols)].mark = XO_MARK_CULPRIT;
}

static bool letter_is_near(const xo_scene *scene, const xo_glyph *glyphs, xo_cell corner,
                           char letter)
{
    for (xo_cell cell = {corner.row - 1, 0}; cell.row <= corner.row + 2; cell.row++)
        for (cell.col = corner.col - 1; cell.col <= corner.col + 2; cell.col++)
            if (cell.row >= 1 && cell.row <= scene->rows && cell.col >= 1 &&
                cell.col <= scene->cols &&
                glyphs[xo_cell_index(cell, scene->cols)].symbol == letter)
                return true;
    return false;
}

static void place_cover(const xo_scene *scene, xo_glyph *glyphs)
{
    static const char letters[] = "abcdefghijklmnpqrstuvwyz";
    size_t cols = (size_t)scene->cols, next = 0;
    for (size_t i = 0; i < xo_scene_cells(scene); i++) {
        if (!(scene->cover[i] & XO_BLOCK_CORNER))
            continue;
        char letter = 0;
        do
            letter = letters[next++ % strlen(letters)];
        while (letter_is_near(scene, glyphs, xo_cell_at(i, scene->cols), letter));
        for (size_t part = 0; part < 4; part++) {
            size_t cell = i + part / 2 * cols + part % 2;
            glyphs[cell].symbol =
                (char)((scene->cover[cell] & XO_BLOCK_COUNT_MASK) > 1 ? '*' : letter);
        }
    }
}

/* The cells from `first` to `last`, of glyphs that are `cols` to a row. */
static void put_grid(xo_buffer *out, const xo_glyph *glyphs, int cols, xo_cell first, xo_cell last,
                     xo_naming naming, bool colour)
{
    int margin = 2;
    for (int row = first.row; row <= last.row; row++) {
        int width = (int)strlen(xo_name_row(naming, row).text);
        margin = width > margin ? width : margin;
    }
    int gap = last.col <= 100 ? 0 : last.col < 1000 ? 1 : 2;
    xo_putf(out, "%*s", margin + 1, "");
    for (int col = first.col; col <= last.col; col++)
        xo_putf(out, "%*s ", 2 + gap, xo_name_column(naming, col).text);
    xo_end_line(out);
    for (xo_cell cell = first; cell.row <= last.row; cell.row++) {
        xo_putf(out, "%*s ", margin, xo_name_row(naming, cell.row).text);
        for (cell.col = first.col; cell.col <= last.col; cell.col++) {
            xo_put_repeated(out, ' ', (size_t)gap);
            xo_put_glyph(out, glyphs[xo_cell_index(cell, cols)], colour);
        }
        xo_end_line(out);
    }
}

static void put_game_key(xo_buffer *out, const xo_scene *scene)
{
    bool final = xo_scene_is_final(scene), culprit = final && scene->has_culprit;
    if (xo_scene_shows_illegal_move(scene))
        xo_putf(out, "move %d of %zu, %c at %s, is not allowed", scene->shown,
                scene->game->move_count, xo_mover(scene->shown),
                xo_name_cell(scene->naming, scene->culprit).text);
    else
        xo_putf(out, "after move %d of %zu", scene->shown, scene->game->move_count);
    if (scene->shown > 0 && !(culprit && scene->verdict->move == scene->shown))
        xo_put(out, "   [ ] last move");
    if (final && scene->line_count > 0)
        xo_put(out, scene->is_foul ? "   ( ) foul" : "   ( ) line");
    if (culprit && !scene->culprit_is_off_board)
        xo_put(out, scene->is_forbidden_block ? "   > < forbidden block" : "   > < at fault");
    xo_put_char(out, '\n');
}

static void put_board(xo_buffer *out, const xo_scene *scene, bool colour)
{
    xo_glyph *glyphs = calloc(xo_scene_cells(scene), sizeof *glyphs);
    if (!glyphs) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < xo_scene_cells(scene); i++)
        glyphs[i].symbol = '.';
    if (scene->game)
        place_game(scene, glyphs);
    if (scene->cover)
        place_cover(scene, glyphs);
    put_grid(out, glyphs, scene->cols, (xo_cell){1, 1}, (xo_cell){scene->rows, scene->cols},
             scene->naming, colour);
    free(glyphs);
    if (scene->game)
        put_game_key(out, scene);
}

static void put_cover(xo_sheet *sheet)
{
    xo_put_char(sheet->out, '\n');
    put_board(sheet->out, sheet->scene, false);
    xo_put(sheet->out, "a letter is a 2x2 block, * is in several, and . is left over\n");
}

/* With a label, so that nobody's text can pass for a verdict. */
static void put_labelled(xo_buffer *out, const char *label, const char *text)
{
    xo_putf(out, "%s: ", label);
    xo_put_visible(out, text);
    xo_put_char(out, '\n');
}

bool xo_put_text_picture(xo_buffer *out, const xo_scene *scene, bool colour, xo_report *fault)
{
    if ((scene->game || scene->cover) && scene->cols > MAX_TEXT_COLUMNS)
        return xo_fault(fault, XO_PAST_LIMIT,
                        "the board has %d columns, and a text picture holds %d; SVG and HTML hold "
                        "40,000 cells",
                        scene->cols, MAX_TEXT_COLUMNS);
    xo_sheet sheet = {out, scene, xo_text_paragraph, xo_text_sketches, put_cover, 0, 0};
    if (scene->title)
        put_labelled(out, "title", scene->title);
    for (int i = 0; i < scene->credit_count; i++)
        put_labelled(out, scene->credits[i].label, scene->credits[i].text);
    if (scene->game)
        put_board(out, scene, colour);
    if (scene->refutation) {
        xo_write_refutation(&sheet);
        xo_put_char(out, '\n');
    }
    xo_putf(out, "%s: %s\n", xo_verdict_name(scene->verdict->verdict), scene->verdict->message);
    if (scene->archive)
        xo_write_lookups(&sheet);
    return true;
}

static int window_start(int middle, int side)
{
    int start = middle - WINDOW / 2, latest = side - WINDOW + 1;
    start = start < latest ? start : latest;
    return start > 1 ? start : 1;
}

static void put_window(xo_buffer *out, const xo_glyph *glyphs, int side, xo_cell middle)
{
    int reach = (side < WINDOW ? side : WINDOW) - 1;
    xo_cell first = {window_start(middle.row, side), window_start(middle.col, side)};
    xo_cell last = {first.row + reach, first.col + reach};
    put_grid(out, glyphs, side, first, last, (xo_naming){0}, false);
    if (side > WINDOW)
        xo_putf(out, "rows %d to %d and columns %d to %d of %d\n", first.row, last.row, first.col,
                last.col, side);
}

void xo_put_marked_board(xo_buffer *out, const xo_marked_board *board)
{
    int side = board->side;
    xo_glyph *glyphs = calloc(xo_cell_count(side, side), sizeof *glyphs);
    if (!glyphs) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < xo_cell_count(side, side); i++)
        glyphs[i].symbol = board->cells[i];
    xo_cell last = board->last, middle = {1, 1};
    bool has_last = last.row >= 1 && last.row <= side && last.col >= 1 && last.col <= side;
    xo_mark_line(board->line, side, glyphs);
    if (has_last) {
        glyphs[xo_cell_index(last, side)].mark =
            board->last_is_at_fault ? XO_MARK_CULPRIT : XO_MARK_LAST;
        middle = last;
    }
    put_window(out, glyphs, side, board->line.length > 0 ? board->line.to : middle);
    free(glyphs);
    if (board->line.length > 0)
        xo_put(out, has_last ? "( ) line at fault   " : "( ) line at fault\n");
    if (has_last)
        xo_put(out, board->last_is_at_fault ? "> < last move, at fault\n" : "[ ] last move\n");
}
