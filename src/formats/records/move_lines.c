#include "move_lines.h"

#include <string.h>

enum { MAX_LINE = 64 * 1024 };

int xo_leave_line(line *text)
{
    xo_input *input = text->input;
    xo_input_consume(input, (size_t)(text->end - input->at));
    int first = xo_input_skip_space(input);
    return xo_is_digit(first) ? first : xo_input_skip_gap(input);
}

bool xo_take_line(line *text)
{
    xo_input *input = text->input;
    size_t length = strcspn(input->at, "\r\n");
    int c = XO_END;
    while (length <= MAX_LINE && (c = xo_input_peek(input, length)) != XO_END && c != '\n' &&
           c != '\r')
        length++;
    text->at = input->at;
    text->end = input->at + length;
    text->terminated = c != XO_END;
    if (length > MAX_LINE) {
        xo_fault(text->report, XO_PAST_LIMIT, "the line is longer than 64 KiB");
        return blame(text);
    }
    while (text->end > text->at && xo_is_space(text->end[-1]))
        text->end--;
    return c != XO_END || xo_input_intact(input, text->report);
}

bool xo_read_move_line(line *text, xo_record *record, bool *timed)
{
    xo_cell cell = {0, 0};
    int64_t milliseconds = 0;
    if (!read_in_range(text, "the move's column", -INT32_MAX, INT32_MAX, &cell.col) ||
        !take(text, ',') ||
        !read_in_range(text, "the move's row", -INT32_MAX, INT32_MAX, &cell.row))
        return false;
    if (*timed && !text->terminated && text->at == text->end) { /* "8,12,0" cut to "8,1" */
        xo_fault(text->report, XO_TRUNCATED, "the text ends inside a move");
        return blame(text);
    }
    *timed = take(text, ',');
    if (*timed && !take_number(text, &milliseconds))
        return expected(text, "the move's time in milliseconds");
    if (text->at != text->end)
        return expected(text, "the end of the line after a move");
    record->certificate->record.has_times |= milliseconds != 0;
    return xo_record_add_move(record, cell, text->report) || blame(text);
}
