#include "text_board.h"

#include <stdlib.h>
#include <string.h>

#include "picture.h"
#include "text_sheet.h"

enum { WINDOW = 20 };

/* A board, with a margin of one cell for marks that lie off it. */
typedef struct {
    xo_glyph *glyphs;
    int rows, cols;
} grid;

static xo_glyph *glyph_at(grid board, xo_cell cell)
{
    return &board.glyphs[(size_t)cell.row * ((size_t)board.cols + 2) + (size_t)cell.col];
}

static bool is_on(grid board, xo_cell cell)
{
    return cell.row >= 1 && cell.row <= board.rows && cell.col >= 1 && cell.col <= board.cols;
}

/* Its glyphs are NULL, and `out` has failed, if memory runs out. */
static grid empty_grid(xo_buffer *out, int rows, int cols)
{
    grid board = {calloc(xo_grid_squares(rows, cols), sizeof *board.glyphs), rows, cols};
    out->failed |= !board.glyphs;
    for (xo_cell cell = {0, 0}; board.glyphs && cell.row <= rows + 1; cell.row++)
        for (cell.col = 0; cell.col <= cols + 1; cell.col++)
            glyph_at(board, cell)->symbol = is_on(board, cell) ? '.' : ' ';
    return board;
}

static void mark_glyph(xo_glyph *glyph, xo_marked mark)
{
    char symbol = xo_style_of_mark(mark.kind).text[1];
    if (symbol != ' ')
        glyph->symbol = symbol;
    else
        glyph->mark = (unsigned char)mark.kind;
    if (mark.kind == XO_MARK_CLAIMED)
        glyph->symbol = mark.stone;
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static void place_mark(grid board, xo_marked mark)
{
    xo_cell step = {sign(mark.to.row - mark.from.row), sign(mark.to.col - mark.from.col)};
    xo_cell cell = mark.from;
    if (xo_is_line_mark(mark.kind)) {
        for (; cell.row != mark.to.row || cell.col != mark.to.col; cell = xo_stepped(cell, step, 1))
            mark_glyph(glyph_at(board, cell), mark);
        mark_glyph(glyph_at(board, cell), mark);
        return;
    }
    for (; cell.row <= mark.to.row; cell.row++)
        for (cell.col = mark.from.col; cell.col <= mark.to.col; cell.col++)
            mark_glyph(glyph_at(board, cell), mark);
}

static void place_marks(grid board, const xo_marks *marks)
{
    for (unsigned kind = 0; kind < XO_MARK_KINDS; kind++)
        for (size_t i = 0; i < marks->count; i++)
            if (marks->list[i].kind == kind)
                place_mark(board, marks->list[i]);
}

static bool letter_is_near(grid board, xo_cell corner, char letter)
{
    for (xo_cell cell = {corner.row - 1, 0}; cell.row <= corner.row + 2; cell.row++)
        for (cell.col = corner.col - 1; cell.col <= corner.col + 2; cell.col++)
            if (glyph_at(board, cell)->symbol == letter)
                return true;
    return false;
}

static void place_cover(grid board, const unsigned char *cover)
{
    static const char letters[] = "abcdefghijklmnpqrstuvwyz";
    size_t next = 0;
    for (size_t i = 0; i < xo_cell_count(board.rows, board.cols); i++) {
        xo_cell corner = xo_cell_at(i, board.cols);
        if (cover[i] == XO_BLOCK_AT_FAULT)
            glyph_at(board, corner)->symbol = ' ';
        if (!(cover[i] & XO_BLOCK_CORNER))
            continue;
        char letter = 0;
        do
            letter = letters[next++ % strlen(letters)];
        while (letter_is_near(board, corner, letter));
        for (int part = 0; part < 4; part++) {
            xo_cell cell = {corner.row + part / 2, corner.col + part % 2};
            bool is_shared = (cover[xo_cell_index(cell, board.cols)] & XO_BLOCK_COUNT_MASK) > 1;
            glyph_at(board, cell)->symbol = (char)(is_shared ? '*' : letter);
        }
    }
}

static xo_name row_label(grid board, xo_naming naming, int row)
{
    return is_on(board, (xo_cell){row, 1}) ? xo_name_row(naming, row) : (xo_name){""};
}

static xo_name column_label(grid board, xo_naming naming, int col)
{
    return is_on(board, (xo_cell){1, col}) ? xo_name_column(naming, col) : (xo_name){""};
}

static void put_grid(xo_buffer *out, grid board, xo_extent part, xo_naming naming, bool colour)
{
    xo_cell first = part.first, last = part.last;
    int margin = 2;
    for (int row = first.row; row <= last.row; row++) {
        int width = (int)strlen(row_label(board, naming, row).text);
        margin = width > margin ? width : margin;
    }
    int widest = last.col < board.cols ? last.col : board.cols;
    int gap = widest <= 100 ? 0 : widest < 1000 ? 1 : 2;
    xo_putf(out, "%*s", margin + 1, "");
    for (int col = first.col; col <= last.col; col++)
        xo_putf(out, "%*s ", 2 + gap, column_label(board, naming, col).text);
    xo_end_line(out);
    for (xo_cell cell = first; cell.row <= last.row; cell.row++) {
        xo_putf(out, "%*s ", margin, row_label(board, naming, cell.row).text);
        for (cell.col = first.col; cell.col <= last.col; cell.col++) {
            xo_put_repeated(out, ' ', (size_t)gap);
            xo_put_glyph(out, *glyph_at(board, cell), colour);
        }
        xo_end_line(out);
    }
}

void xo_put_text_board(xo_buffer *out, const xo_scene *scene, bool colour)
{
    grid board = empty_grid(out, scene->rows, scene->cols);
    if (!board.glyphs)
        return;
    for (size_t i = 0; scene->is_unordered && i < xo_scene_cells(scene); i++)
        glyph_at(board, xo_cell_at(i, scene->cols))->symbol = scene->game->board[i];
    for (int i = 0; scene->game && i < xo_scene_stones(scene); i++)
        glyph_at(board, scene->game->moves[i])->symbol = xo_mover(i + 1);
    if (scene->cover)
        place_cover(board, scene->cover);
    place_marks(board, xo_scene_marks(scene));
    put_grid(out, board, xo_extent_of_marks(xo_scene_marks(scene), scene->rows, scene->cols),
             scene->naming, colour);
    free(board.glyphs);
}

void xo_put_text_key(xo_buffer *out, unsigned kinds)
{
    size_t line_start = out->length;
    for (unsigned kind = XO_MARK_KINDS; kind-- > 0;) {
        xo_mark_style style = xo_style_of_mark((xo_mark)kind);
        if (!(kinds >> kind & 1))
            continue;
        if (out->length - line_start + strlen(style.words) + strlen("   [ ] ") > XO_TEXT_COLUMNS) {
            xo_put_char(out, '\n');
            line_start = out->length;
        }
        bool is_symbol = style.text[1] != ' ';
        xo_putf(out, "%s%.*s %s", out->length > line_start ? "   " : "", is_symbol ? 1 : 3,
                style.text + is_symbol, style.words);
    }
    if (kinds)
        xo_put_char(out, '\n');
}

static int window_start(int middle, int side)
{
    int start = middle - WINDOW / 2, latest = side - WINDOW + 1;
    start = start < latest ? start : latest;
    return start > 1 ? start : 1;
}

static void put_window(xo_buffer *out, grid board, xo_cell middle)
{
    int side = board.rows, reach = (side < WINDOW ? side : WINDOW) - 1;
    xo_cell first = {window_start(middle.row, side), window_start(middle.col, side)};
    xo_cell last = {first.row + reach, first.col + reach};
    put_grid(out, board, (xo_extent){first, last}, (xo_naming){0}, false);
    if (side > WINDOW)
        xo_putf(out, "rows %d to %d and columns %d to %d of %d\n", first.row, last.row, first.col,
                last.col, side);
}

void xo_put_marked_board(xo_buffer *out, const xo_marked_board *board)
{
    grid cells = empty_grid(out, board->side, board->side);
    if (!cells.glyphs)
        return;
    for (size_t i = 0; i < xo_cell_count(board->side, board->side); i++)
        glyph_at(cells, xo_cell_at(i, board->side))->symbol = board->cells[i];
    xo_cell middle = {1, 1};
    bool has_last = is_on(cells, board->last);
    if (board->line.length > 0)
        place_mark(cells, (xo_marked){XO_MARK_IN_LINE, board->line.from, board->line.to, 0});
    if (has_last) {
        glyph_at(cells, board->last)->mark =
            board->last_is_at_fault ? XO_MARK_CULPRIT : XO_MARK_LAST;
        middle = board->last;
    }
    put_window(out, cells, board->line.length > 0 ? board->line.to : middle);
    free(cells.glyphs);
    if (board->line.length > 0)
        xo_put(out, has_last ? "( ) line at fault   " : "( ) line at fault\n");
    if (has_last)
        xo_put(out, board->last_is_at_fault ? "> < last move, at fault\n" : "[ ] last move\n");
}
