#include "board_line.h"

#include <string.h>

#include "board_gaps.h"
#include "token.h"

enum { LONGEST_LINE = 16 * 1024 * 1024, DOS_END_MARK = 0x1A };

static bool ends_text(xo_input *input, size_t offset)
{
    int c = xo_input_peek(input, offset);
    return c == XO_END ||
           ((c == DOS_END_MARK || c == 0) && xo_input_peek(input, offset + 1) == XO_END);
}

/* Stops counting just past the limit. */
static size_t line_length(xo_input *input)
{
    size_t length = 0;
    for (int c; length <= LONGEST_LINE; length++)
        if ((c = xo_input_peek(input, length)) < ' ' &&
            (c == '\n' || c == '\r' || ends_text(input, length)))
            break;
    return length;
}

/* Two numbers, and nothing else but gaps. */
static bool is_last_move(const xo_board_marks *marks, xo_span rest, xo_cell *last)
{
    int32_t numbers[2];
    size_t count = 0;
    for (size_t length; rest.length > 0;
         rest = (xo_span){rest.bytes + length, rest.length - length}) {
        for (length = 0; length < rest.length && xo_is_digit(rest.bytes[length]);)
            length++;
        int64_t value;
        if (length == 0) {
            xo_piece piece = xo_next_piece(marks, rest);
            if (piece.kind != XO_PIECE_GAP && *rest.bytes != ' ')
                return false;
            length = piece.length;
        } else if (count < 2 && xo_parse_integer(rest.bytes, length, &value) && value <= XO_MAX_T) {
            numbers[count++] = (int32_t)value;
        } else {
            return false;
        }
    }
    if (count == 2)
        *last = (xo_cell){numbers[0], numbers[1]};
    return count == 2;
}

/* Dashes alone may be free cells, so a border needs a dash or a plus that is no mark. */
static bool is_border(const xo_board_marks *marks, xo_span text)
{
    bool has_stroke = false;
    for (size_t at = 0; at < text.length; at++) {
        if (!text.bytes[at] || !strchr("-+|: ", text.bytes[at]))
            return false;
        xo_piece piece = xo_next_piece(marks, (xo_span){text.bytes + at, text.length - at});
        has_stroke |= piece.kind == XO_PIECE_UNKNOWN;
    }
    return has_stroke && memchr(text.bytes, '-', text.length);
}

/* A line with no cell may be a row whose free cells are spaces or empty fields. A spreadsheet saves
 * a blank row as empty fields too, but only --size shows that no board loses a row by that. */
static bool is_blank(xo_board_gap gap, const xo_record_options *options)
{
    return gap.bars == 0 && (options->rows > 0 || !xo_holds_a_field(gap));
}

/* Only as far as need be. An unknown mark counts as a cell, so that a broken line is told apart
 * like a whole one. */
static xo_board_line_kind kind_by_cells(const xo_board_marks *marks, xo_span text,
                                        const xo_record_options *options, bool *has_slash)
{
    bool may_be_whole = options->rows > 0 || memchr(text.bytes, '/', text.length);
    size_t cells = 0;
    xo_board_gaps gaps = {0};
    for (size_t at = 0; at < text.length && (may_be_whole || cells == 0);) {
        xo_piece piece = xo_next_piece(marks, (xo_span){text.bytes + at, text.length - at});
        cells += piece.kind != XO_PIECE_GAP;
        *has_slash |= piece.kind == XO_PIECE_SLASH;
        if (cells == 0)
            xo_note_gap(&gaps, (xo_span){text.bytes + at, piece.length});
        at += piece.length;
    }
    if (cells == 0)
        return is_blank(gaps.latest, options) ? XO_LINE_BLANK : XO_LINE_ROW;
    bool is_nearer_all = 2 * cells > xo_cell_count(options->rows + 1, options->cols);
    return *has_slash || options->rows == 1 || (options->rows > 0 && is_nearer_all)
               ? XO_LINE_WHOLE_BOARD
               : XO_LINE_ROW;
}

xo_board_line xo_look_at_line(xo_input *input, const xo_board_marks *marks,
                              const xo_record_options *options)
{
    if (ends_text(input, 0))
        return (xo_board_line){.kind = XO_LINE_END};
    xo_board_line line = {.length = line_length(input)};
    xo_span text = {input->at, line.length};
    if (line.length > LONGEST_LINE)
        line.kind = XO_LINE_PAST_LIMIT;
    else if (is_border(marks, text))
        line.kind = XO_LINE_BORDER;
    else if (!marks->has_digits && is_last_move(marks, text, &line.last))
        line.kind = XO_LINE_LAST_MOVE;
    else
        line.kind = kind_by_cells(marks, text, options, &line.has_slash);
    return line;
}

void xo_pass_line(xo_input *input, xo_board_line line)
{
    xo_input_consume(input, line.length);
    if (xo_input_has(input, 0, "\r\n"))
        xo_input_consume(input, 1);
    if (xo_input_peek(input, 0) == '\r')
        *input->at = '\n'; /* the input layer counts lines by these alone */
    if (xo_input_peek(input, 0) == '\n')
        xo_input_consume(input, 1);
}
