#include "board_rows.h"

#include <string.h>

#include "board_gaps.h"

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
    xo_board_gaps gaps;
} row_extent;

static row_extent start_row(const xo_board_rows *board, bool is_whole)
{
    bool is_space_a_cell = xo_next_piece(board->marks, (xo_span){" ", 1}).kind == XO_PIECE_CELL;
    return (row_extent){.gaps = {.row_length = is_whole ? board->options->cols : 0,
                                 .is_later_row = board->rows > 0,
                                 .is_space_a_cell = is_space_a_cell}};
}

static const char *word_flaw(const xo_board_gaps *gaps)
{
    if (gaps->flaw == XO_GAPS_EMPTY_FIELD)
        return "an empty field is no cell: give each free cell a mark, which may be a space with "
               "--marks 'X,O, '";
    if (gaps->flaw == XO_GAPS_NEXT_BOARD)
        return "another list of rows starts here: put a blank line between boards";
    if (gaps->is_space_a_cell)
        return "the cells are not all separated alike: each space is a cell, so none can be "
               "padding";
    return gaps->row_length > 0 ? "the cells are not grouped in the rows that --size needs"
                                : "the cells are not all separated alike: a line that holds a list "
                                  "of rows needs --size";
}

/* With --size, a row's count of cells shows that none was lost. Groups are only doubtful in a
 * board of one line, which is known at its end. */
static bool are_gaps_harmless(xo_board_rows *board, bool is_whole, const xo_board_gaps *gaps)
{
    board->needs_more_rows = false;
    if (gaps->flaw == XO_GAPS_EVEN || (!is_whole && board->options->cols))
        return true;
    if (gaps->flaw != XO_GAPS_GROUPED || is_whole || gaps->is_space_a_cell)
        return false;
    board->needs_more_rows = board->rows == 0;
    xo_fault(&board->doubt, XO_BAD_VALUE, "%s", word_flaw(gaps));
    if (board->needs_more_rows)
        xo_input_blame(board->input, gaps->flaw_at, &board->doubt);
    return true;
}

static bool end_row(xo_board_rows *board, bool is_whole, row_extent row, xo_report *report)
{
    xo_note_row_end(&row.gaps, row.end);
    int wanted = cells_wanted(board, is_whole);
    size_t place = wanted > 0 && row.count > wanted ? row.first_extra : row.end;
    if (row.count == 0 || (wanted > 0 && row.count != wanted)) {
        refuse_count(board, is_whole, row.count, report);
        if (!board->options->marks && memchr(board->input->at, '|', row.end))
            xo_report_add(report, "; if a space is a free cell, give --marks 'X,O, '");
    } else if (!are_gaps_harmless(board, is_whole, &row.gaps)) {
        xo_fault(report, XO_BAD_VALUE, "%s", word_flaw(&row.gaps));
        place = row.gaps.flaw_at;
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
    row_extent row = start_row(board, is_whole);
    xo_piece piece;
    for (size_t at = 0; at < line.length; at += piece.length) {
        piece = xo_next_piece(board->marks, (xo_span){board->input->at + at, line.length - at});
        if (piece.kind == XO_PIECE_CELL) {
            *out++ = piece.cell;
            xo_note_cell(&row.gaps, at);
            if (row.count++ == cells_wanted(board, is_whole))
                row.first_extra = at;
        } else if (piece.kind == XO_PIECE_SLASH && splits) {
            row.end = at;
            if (!end_row(board, false, row, report))
                return false;
            row = start_row(board, false);
        } else if (piece.kind == XO_PIECE_GAP) {
            xo_note_gap(&row.gaps, (xo_span){board->input->at + at, piece.length});
        } else {
            return refuse_mark(board, at, piece, report);
        }
    }
    xo_buffer_commit(&board->cells, out);
    row.end = line.length;
    return (splits && row.count == 0) || end_row(board, is_whole, row, report);
}
