#include "board_rows.h"

#include <string.h>

static bool refuse_mark(const xo_board_rows *board, size_t at, xo_piece piece, xo_report *report)
{
    const char *own = board->options->marks, *found = board->input->at + at;
    xo_fault(report, XO_SYNTAX, "expected ");
    if (own)
        xo_report_add(report, "one of the marks '%s'", xo_excerpt_of(own, strlen(own)).text);
    else
        xo_report_add(report, "X, O, or '.', '_' or '-' for a free cell");
    xo_report_add(report, ", found '%s'%s", xo_excerpt_of(found, piece.length).text,
                  own ? "" : "; --marks gives other marks");
    return xo_input_blame(board->input, at, report);
}

/* 0 if any number will do. */
static int cells_wanted(const xo_board_rows *board, bool is_whole)
{
    const xo_record_options *options = board->options;
    if (is_whole)
        return options->rows * options->cols;
    return options->cols ? options->cols : board->cols;
}

static bool refuse_count(const xo_board_rows *board, bool is_whole, int count, xo_report *report)
{
    xo_fault(report, XO_BAD_VALUE, "%s", is_whole ? "the line" : "row ");
    if (!is_whole)
        xo_report_add(report, "%d", board->rows + 1);
    xo_report_add(report, " has %d cell%s", count, xo_plural((size_t)count));
    if (cells_wanted(board, is_whole) > 0)
        xo_report_add(report, ", but %s %d", board->options->cols ? "--size needs" : "row 1 has",
                      cells_wanted(board, is_whole));
    return false;
}

/* Where a row's cells stand in the line. */
typedef struct {
    int count;
    size_t end, first_extra;
} row_extent;

static bool end_row(xo_board_rows *board, bool is_whole, row_extent row, xo_report *report)
{
    int wanted = cells_wanted(board, is_whole);
    size_t place = wanted > 0 && row.count > wanted ? row.first_extra : row.end;
    if (row.count == 0 || (wanted > 0 && row.count != wanted)) {
        refuse_count(board, is_whole, row.count, report);
        if (!board->options->marks && memchr(board->input->at, '|', row.end))
            xo_report_add(report, "; if a space is a free cell, give --marks 'X,O, '");
    } else if (board->rows == XO_MAX_SIDE || (!is_whole && row.count > XO_MAX_SIDE)) {
        xo_fault(report, XO_PAST_LIMIT, "the board has more than %d %s", XO_MAX_SIDE,
                 board->rows == XO_MAX_SIDE ? "rows" : "columns");
    } else {
        board->rows += is_whole ? board->options->rows : 1;
        board->cols = is_whole ? board->options->cols : row.count;
        return true;
    }
    return xo_input_blame(board->input, place, report);
}

bool xo_add_board_line(xo_board_rows *board, xo_board_line line, xo_report *report)
{
    bool is_first = board->rows == 0 && line.kind == XO_LINE_WHOLE_BOARD;
    bool splits = is_first && line.has_slash, is_whole = is_first && !line.has_slash;
    char *out = xo_buffer_reserve(&board->cells, line.length);
    if (!out)
        return xo_out_of_memory(report);
    row_extent row = {0, line.length, 0};
    xo_piece piece;
    for (size_t at = 0; at < line.length; at += piece.length) {
        piece = xo_next_piece(board->marks, (xo_span){board->input->at + at, line.length - at});
        if (piece.kind == XO_PIECE_CELL) {
            *out++ = piece.cell;
            if (row.count++ == cells_wanted(board, is_whole))
                row.first_extra = at;
        } else if (piece.kind == XO_PIECE_SLASH && splits) {
            if (!end_row(board, false, (row_extent){row.count, at, row.first_extra}, report))
                return false;
            row.count = 0;
        } else if (piece.kind != XO_PIECE_GAP) {
            return refuse_mark(board, at, piece, report);
        }
    }
    xo_buffer_commit(&board->cells, out);
    return (splits && row.count == 0) || end_row(board, is_whole, row, report);
}
