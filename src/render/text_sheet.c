#include "text_sheet.h"

#include <string.h>

enum { GAP = 6, LABEL_LINES = 2 };

void xo_put_glyph(xo_buffer *out, xo_glyph cell, bool colour)
{
    const char *brackets = xo_style_of_mark(cell.mark).text;
    bool painted = colour && (cell.symbol == 'X' || cell.symbol == 'O');
    if (painted)
        xo_putf(out, "\033[%s%sm", cell.symbol == 'X' ? "36" : "33", cell.mark ? ";1;7" : "");
    const char drawn[] = {brackets[0], cell.symbol, brackets[2]};
    xo_put_bytes(out, drawn, sizeof drawn);
    if (painted)
        xo_put(out, "\033[0m");
}

static void mark_line(xo_line line, int cols, xo_glyph *glyphs)
{
    for (int i = 0; i < line.length; i++) {
        xo_cell cell = {line.from.row + i * (line.to.row - line.from.row) / (line.length - 1),
                        line.from.col + i * (line.to.col - line.from.col) / (line.length - 1)};
        glyphs[xo_cell_index(cell, cols)].mark = XO_MARK_IN_LINE;
    }
}

void xo_end_line(xo_buffer *out)
{
    while (out->length > 0 && out->data[out->length - 1] == ' ')
        xo_buffer_commit(out, out->data + out->length - 1);
    xo_put_char(out, '\n');
}

void xo_put_wrapped(xo_buffer *out, const char *words, size_t indent)
{
    for (size_t used = indent; *words; words += strspn(words, " ")) {
        size_t length = strcspn(words, " ");
        if (used > indent) {
            bool wraps = used + 1 + length > XO_TEXT_COLUMNS;
            xo_put_char(out, wraps ? '\n' : ' ');
            xo_put_repeated(out, ' ', wraps ? indent : 0);
            used = wraps ? indent : used + 1;
        }
        xo_put_bytes(out, words, length);
        used += length;
        words += length;
    }
    xo_put_char(out, '\n');
}

void xo_text_paragraph(xo_sheet *sheet, xo_tone tone, const char *words)
{
    if (tone != XO_OPENING)
        xo_put_char(sheet->out, '\n');
    if (tone == XO_HEADING)
        xo_putf(sheet->out, "%s\n", words);
    else
        xo_put_wrapped(sheet->out, words, 0);
}

static int larger(int one, int other)
{
    return one > other ? one : other;
}

/* The numbers of a game's moves stand to the right of its stones. */
static int width_of(const xo_sketch *sketch)
{
    int cells = 3 * sketch->cols + (sketch->cols_outside > 0);
    int labels = larger((int)strlen(sketch->label[0]), (int)strlen(sketch->label[1])) + 1;
    return GAP + larger(sketch->is_numbered ? 2 * cells + 1 : cells, labels);
}

static void put_row(xo_buffer *out, const xo_sketch *sketch, int row)
{
    xo_glyph glyphs[XO_COUNT(sketch->cells)];
    memcpy(glyphs, sketch->cells, sizeof glyphs);
    mark_line(sketch->lines[0], sketch->cols, glyphs);
    mark_line(sketch->lines[1], sketch->cols, glyphs);
    for (xo_cell cell = {row, 1}; cell.col <= sketch->cols; cell.col++) {
        if (cell.col == sketch->cols - sketch->cols_outside + 1)
            xo_put_char(out, '|');
        xo_put_glyph(out, glyphs[xo_cell_index(cell, sketch->cols)], false);
    }
    for (int col = 0; sketch->is_numbered && col < sketch->cols; col++)
        xo_putf(out, "%*d", col == 0 ? 4 : 3, sketch->numbers[(row - 1) * sketch->cols + col]);
}

static int height_of(const xo_sketch *sketch)
{
    return LABEL_LINES + sketch->rows + (sketch->rows_outside > 0);
}

static void put_part_of_line(xo_buffer *out, const xo_sketch *sketch, int line, bool is_first)
{
    static const char *const signs[] = {
        [XO_BESIDE] = "", [XO_BECOMES] = "->  ", [XO_DIFFERS] = "!=  "};
    int row = line - LABEL_LINES + 1, edge = sketch->rows - sketch->rows_outside + 1;
    size_t end = out->length + (size_t)width_of(sketch);
    int gap = is_first && sketch->relation == XO_BESIDE ? 2 : GAP;
    xo_putf(out, "%*s", gap, row == (sketch->rows + 1) / 2 ? signs[sketch->relation] : "");
    end -= (size_t)(GAP - gap);
    if (line < LABEL_LINES)
        xo_putf(out, " %s", sketch->label[line]);
    else if (line < height_of(sketch) && row == edge)
        xo_put_repeated(out, '-', 3 * (size_t)sketch->cols);
    else if (line < height_of(sketch))
        put_row(out, sketch, row > edge ? row - 1 : row);
    if (out->length < end)
        xo_put_repeated(out, ' ', end - out->length);
}

static void put_side_by_side(xo_buffer *out, const xo_sketch *sketches, int count)
{
    int height = 0;
    bool has_two_labels = false;
    for (int i = 0; i < count; i++) {
        height = larger(height, height_of(&sketches[i]));
        has_two_labels |= *sketches[i].label[0] != '\0';
    }
    xo_put_char(out, '\n');
    for (int line = has_two_labels ? 0 : 1; line < height; line++) {
        for (int i = 0; i < count; i++)
            put_part_of_line(out, &sketches[i], line, i == 0);
        xo_end_line(out);
    }
}

void xo_text_sketches(xo_sheet *sheet, const xo_sketch *sketches, int count)
{
    for (int first = 0, end = 0; first < count; first = end) {
        int width = width_of(&sketches[end++]);
        while (end < count && width + width_of(&sketches[end]) <= XO_TEXT_COLUMNS)
            width += width_of(&sketches[end++]);
        put_side_by_side(sheet->out, sketches + first, end - first);
    }
}
