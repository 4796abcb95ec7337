#include "psq.h"

#include <string.h>

#include "records/move_lines.h"

bool xo_psq_starts(xo_input *input)
{
    /* Unlike an engine's name, such as "Piskvorky.zip", the header goes on with a space. */
    return xo_input_has(input, 0, XO_PSQ_MARK " ") || xo_input_has(input, 0, XO_PSQ_MARK "\t");
}

bool xo_psq_header_at(xo_input *input, size_t offset)
{
    enum { MOST_DIGITS = 4 };
    if (!xo_input_has(input, offset, XO_PSQ_MARK " "))
        return false;
    size_t width = offset + strlen(XO_PSQ_MARK " "), digits = 0;
    while (digits < MOST_DIGITS && xo_is_digit(xo_input_peek(input, width + digits)))
        digits++;
    return digits > 0 && xo_input_peek(input, width + digits) == 'x';
}

/* A game that was cut inside a name would otherwise take the next game's header for the rest. */
static bool holds_no_header(line text)
{
    for (; text.at < text.end; text.at++)
        if (*text.at == 'P' && xo_psq_header_at(text.input, (size_t)(text.at - text.input->at)))
            return expected(&text, "a line break before the next game");
    return true;
}

/* The line is empty at the end of the game. */
static bool next_line(line *text)
{
    if (xo_leave_line(text) != 'P' || !text->terminated || !xo_psq_starts(text->input))
        return xo_take_line(text);
    text->at = text->end = text->input->at;
    text->terminated = false;
    return xo_input_intact(text->input, text->report);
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

static bool read_names(line *text, xo_record *record, int first_seat)
{
    for (int seat = 0; seat < 2; seat++) {
        if (!xo_psq_is_name(text->at, text->end))
            return expected(text, seat == 0 ? "a move 'column,row,milliseconds'"
                                            : "a second name, since the line before is not a move");
        if (!holds_no_header(*text))
            return false;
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
    if (!holds_no_header(rest) || !add_text(&rest, record, "event") ||
        !xo_record_add_text(record, record->has_winner ? "psq_winner" : "result", result,
                            strspn(result, "-0123456789"), text->report))
        return false;
    const char *event = xo_meta_find(record->certificate, "event");
    record->rule_is_league = true;
    return (!event ||
            xo_record_take_rule(record, xo_rule_in_event(event), "the tournament is", event,
                                text->report) ||
            blame(&rest)) &&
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
    /* Piskvork writes -1 when it has no status to give. */
    bool is_blank = text->end - text->at == 2 && memcmp(text->at, "-1", 2) == 0;
    if (has_status && !((is_blank || add_text(text, record, "psq_status")) && next_line(text)))
        return false;
    if (named && has_status && !read_outcome(text, record))
        return false;
    if (first_seat == 1 && !xo_record_keep(record, "psq_first_seat", "1", text->report))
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
        if (!xo_read_move_line(&text, record, &timed) || !next_line(&text))
            return false;
    return read_trailer(&text, record, first_seat);
}

bool xo_psq_read(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    *lost = !read_game(input, record, report);
    if (*lost)
        record->loss.at = strcspn(input->at, "\r\n"); /* the window starts with the bad line */
    return !*lost;
}
