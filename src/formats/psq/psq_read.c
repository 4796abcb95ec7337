#include "psq.h"

#include <string.h>

#include "token.h"

enum { MAX_LINE = 64 * 1024 };

/* The line that the window starts with, and how much of it has been read. */
typedef struct {
    xo_input *input;
    xo_report *report;
    const char *at, *end; /* the end is before any trailing white space */
    bool terminated;
} line;

bool xo_psq_starts(xo_input *input)
{
    /* Unlike an engine's name, such as "Piskvorky.zip", the header goes on with a space. */
    return xo_input_has(input, 0, XO_PSQ_MARK " ") || xo_input_has(input, 0, XO_PSQ_MARK "\t");
}

static bool blame(const line *text)
{
    return xo_input_blame(text->input, (size_t)(text->at - text->input->at), text->report);
}

static bool expected(const line *text, const char *what)
{
    size_t offset = (size_t)(text->at - text->input->at);
    xo_fault(text->report, XO_SYNTAX, "expected %s, found %s", what,
             xo_found_at(text->input, offset).text);
    return blame(text);
}

/* Moves on to the next line with text. It is empty at the end of the game. */
static bool next_line(line *text)
{
    xo_input *input = text->input;
    xo_input_consume(input, (size_t)(text->end - input->at));
    int first = xo_input_skip_space(input);
    if (!xo_is_digit(first))
        first = xo_input_skip_gap(input);
    size_t length = 0;
    int c = XO_END;
    if (first != 'P' || !text->terminated || !xo_psq_starts(input))
        for (length = strcspn(input->at, "\r\n"); length <= MAX_LINE &&
                                                  (c = xo_input_peek(input, length)) != XO_END &&
                                                  c != '\n' && c != '\r';)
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

static inline void skip_blanks(line *text)
{
    while (text->at < text->end && xo_is_space(*text->at))
        text->at++;
}

static inline bool take(line *text, char c)
{
    skip_blanks(text);
    bool found = text->at < text->end && *text->at == c;
    text->at += found;
    return found;
}

/* A number too large to hold becomes one that is outside every range. */
static inline bool take_number(line *text, int64_t *value)
{
    skip_blanks(text);
    const char *digits = text->at + (*text->at == '-'), *at = digits, *end = text->end;
    int64_t size = 0;
    for (; at < end && xo_is_digit(*at); at++)
        size = size > INT32_MAX ? size : size * 10 + (*at - '0');
    *value = digits == text->at ? size : -size;
    if (at == digits)
        return false;
    text->at = at;
    return true;
}

static inline bool read_in_range(line *text, const char *what, int least, int most, int32_t *value)
{
    line start = *text;
    int64_t wide = 0;
    if (!take_number(text, &wide))
        return expected(text, what);
    *value = (int32_t)(wide < least ? least : wide > most ? most : wide);
    if (*value == wide)
        return true;
    skip_blanks(&start);
    xo_fault(text->report, XO_BAD_VALUE, "%s must be from %d to %d, found %s", what, least, most,
             xo_excerpt_of(start.at, (size_t)(text->at - start.at)).text);
    return blame(&start);
}

/* "Piskvorky WxH, a:b, h", where a and b are the engines' levels and h is the seat that starts. */
static bool read_header(line *text, xo_game *game, int *first_seat)
{
    int32_t cols = 0, rows = 0;
    int64_t level = 0, seat = 0;
    if (!xo_psq_starts(text->input))
        return expected(text, "a header like 'Piskvorky 15x15, 11:11, 0'");
    text->at += strlen(XO_PSQ_MARK);
    if (!read_in_range(text, "the board's width", 1, XO_MAX_SIDE, &cols) ||
        !(take(text, 'x') || expected(text, "'x' after the board's width")) ||
        !read_in_range(text, "the board's height", 1, XO_MAX_SIDE, &rows))
        return false;
    game->cols = cols;
    game->rows = rows;
    bool whole = take(text, ',') && take_number(text, &level) && take(text, ':') &&
                 take_number(text, &level) && take(text, ',') && take_number(text, &seat);
    *first_seat = seat == 1;
    return (whole && text->at == text->end) ||
           expected(text, "a header like 'Piskvorky 15x15, 11:11, 0'");
}

static bool is_move(line text)
{
    int64_t number = 0;
    return take_number(&text, &number) && take(&text, ',');
}

static bool is_status(line text)
{
    int64_t number = 0;
    return take_number(&text, &number) && text.at == text.end;
}

static bool read_move(line *text, xo_record *record, bool *timed)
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
    return xo_record_add_move(record, cell, text->report) || blame(text);
}

/* Whether the line is mostly numbers and what parts them, as a move is that has been quoted,
 * mistyped or put through a spreadsheet. */
static bool resembles_move(const char *at, const char *end)
{
    size_t numbers = 0, commas = 0, letters = 0, foreign = 0;
    for (const char *c = at; c < end; c++) {
        numbers += xo_is_digit(*c) && (c == at || !xo_is_digit(c[-1]));
        commas += *c == ',' || (*c == ';' && numbers > 0);
        letters += (*c | ' ') >= 'a' && (*c | ' ') <= 'z';
        foreign += (unsigned char)*c >= 0x80;
    }
    if (numbers >= 3 && commas >= 2)
        return letters <= 5;
    if (letters > 2 || foreign > 6) /* six bytes are two full-width commas */
        return false;
    if (numbers >= 2)
        return commas > 0 || letters + foreign == 0 || (xo_is_digit(*at) && xo_is_digit(end[-1]));
    return numbers == 1 && commas > 0 && foreign == 0;
}

/* A damaged move must not pass for a name, or the game would end early unnoticed. */
bool xo_psq_is_name(const char *at, const char *end)
{
    for (const char *c = at; c < end; c++)
        if (!strchr("0123456789,;.- \t", *c))
            return !is_move((line){.at = at, .end = end}) && !resembles_move(at, end);
    return false;
}

static bool add_text(const line *text, xo_record *record, const char *key)
{
    return xo_record_add_text(record, key, text->at, (size_t)(text->end - text->at),
                              text->report) ||
           blame(text);
}

static bool read_names(line *text, xo_record *record, int first_seat)
{
    for (int seat = 0; seat < 2; seat++) {
        if (!xo_psq_is_name(text->at, text->end))
            return expected(text, seat == 0 ? "a move 'column,row,milliseconds'"
                                            : "a second name, since the line before is not a move");
        bool unknown = text->end - text->at == 1 && *text->at == '?';
        if (!(unknown || add_text(text, record, seat == first_seat ? "black" : "white")) ||
            !next_line(text))
            return false;
    }
    return true;
}

/* "R,Tournament", if that is the line. R is 0 for a draw, and otherwise the winner's seat, which
 * doesn't tell the colour. */
static bool read_outcome(line *text, xo_record *record)
{
    line rest = *text;
    int64_t seat = 0;
    if (!take_number(&rest, &seat) || !take(&rest, ',') || is_move(rest))
        return true;
    record->has_winner = seat == 1 || seat == 2;
    const char *result = seat == 0 ? "0" : text->at;
    return add_text(&rest, record, "event") &&
           (record->has_winner ||
            xo_record_add_text(record, "result", result, strspn(result, "-0123456789"),
                               text->report)) &&
           next_line(text);
}

/* Two names, a status and the outcome. */
static bool read_trailer(line *text, xo_record *record, int first_seat)
{
    bool named = text->at < text->end && !is_status(*text);
    if (named && !read_names(text, record, first_seat))
        return false;
    bool has_status = is_status(*text);
    /* With no names before it, a status may be what is left of a move. */
    if (has_status && !named && *text->at != '-' && (!text->terminated || text->end - text->at > 2))
        return expected(text, "a move 'column,row,milliseconds'");
    if (has_status && !next_line(text))
        return false;
    if (named && has_status && !read_outcome(text, record))
        return false;
    return text->at == text->end || expected(text, "nothing more after the names and the status");
}

static bool read_game(xo_input *input, xo_record *record, xo_report *report)
{
    line text = {input, report, input->at, input->at, false};
    int first_seat = 0;
    if (!next_line(&text) || !read_header(&text, record->game, &first_seat) || !next_line(&text))
        return false;
    for (bool timed = false; is_move(text);)
        if (!read_move(&text, record, &timed) || !next_line(&text))
            return false;
    return read_trailer(&text, record, first_seat);
}

bool xo_psq_read(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    *lost = !read_game(input, record, report);
    return !*lost;
}
