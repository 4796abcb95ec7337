/* Finds the lines that hold games. Whoever wrote a line may be waiting for its answer, so nothing
 * past its first line-ending byte is looked at until the next game is asked for. */
#include "moves.h"

/* A line has room for the longest game as pairs. */
enum { LONGEST_LINE = 16 * 1024 * 1024, LONGEST_SKIP = 128 * 1024 * 1024 };

static bool ends_line(int c)
{
    return c == '\n' || c == '\r' || c == XO_END;
}

/* Stops counting just past the limit. */
static size_t line_length(xo_input *input)
{
    size_t length = 0;
    while (length <= LONGEST_LINE && !ends_line(xo_input_peek(input, length)))
        length++;
    return length;
}

/* The search is bounded, since a source may never end. */
static bool skip_long_line(xo_input *input)
{
    for (int skipped = 0; skipped < LONGEST_SKIP; skipped++) {
        if (ends_line(xo_input_peek(input, 0)))
            return true;
        xo_input_consume(input, 1);
    }
    return false;
}

/* The length of the white space, byte-order mark or comment that the window starts with. A comment
 * past the limit is left to be refused like any other line. */
static size_t gap_length(xo_input *input)
{
    int c = xo_input_peek(input, 0);
    if (c == '#') {
        size_t length = line_length(input);
        return length <= LONGEST_LINE ? length : 0;
    }
    return xo_input_has(input, 0, XO_BYTE_ORDER_MARK) ? sizeof XO_BYTE_ORDER_MARK - 1
                                                      : xo_is_space(c);
}

/* Returns whether it passed a comment. */
static bool skip_to_game(xo_input *input)
{
    bool has_comment = false;
    for (size_t length; (length = gap_length(input)) > 0; xo_input_consume(input, length)) {
        has_comment = has_comment || *input->at == '#';
        if (*input->at == '\r' && xo_input_peek(input, 1) != '\n')
            *input->at = '\n'; /* the input layer counts lines by these alone */
    }
    return has_comment;
}

static bool read_game(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    size_t length = line_length(input);
    *lost = length > LONGEST_LINE;
    if (*lost) {
        xo_fault(report, XO_PAST_LIMIT, "the line is longer than 16 MiB");
        return xo_input_blame(input, 0, report);
    }
    bool read = xo_input_intact(input, report) && xo_moves_read_line(input, length, record, report);
    xo_input_consume(input, length);
    return read;
}

static xo_read_outcome read_list(xo_reading *reading, xo_certificate *certificate,
                                 xo_report *report)
{
    static const xo_record_syntax syntax = {.read = read_game};
    if (reading->lost && !skip_long_line(reading->input))
        return XO_READ_END;
    reading->lost = false;
    bool has_comment = skip_to_game(reading->input);
    xo_read_outcome outcome = xo_read_record(&syntax, reading, certificate, report);
    certificate->record.has_comments = has_comment;
    return outcome;
}

static const char *const endings[] = {".txt", NULL};

const xo_format xo_moves_format = {.name = "moves",
                                   .title = "a move list",
                                   .endings = endings,
                                   .read = read_list,
                                   .write = xo_moves_write,
                                   .holds_many = true};
