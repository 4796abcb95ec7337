/* Finds the lines that hold games. Whoever wrote a line may be waiting for its answer, so nothing
 * past its first line-ending byte is looked at until the next game is asked for. */
#include "moves.h"

#include <string.h>

#include "moves_tokens.h"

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

/* A spreadsheet in another language has other words, as in #WERT! or #ЗНАЧ!. A comment may shout
 * too, so this must be a cell of a row. */
static bool is_translated_error(const char *at)
{
    size_t length = strcspn(at, "abcdefghijklmnopqrstuvwxyz ,;\t\"\r\n");
    const char *after = at + length + (at[length] == '"');
    return length > 2 && strchr("!?", at[length - 1]) && *after && strchr(",;\t", *after);
}

/* A spreadsheet writes these in place of a cell, so the row is a damaged game and no comment. */
static bool is_spreadsheet_error(const char *at)
{
    static const char *const errors[] = {"#N/A",  "#REF!",  "#VALUE!", "#NAME?", "#DIV/0!",
                                         "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"};
    for (size_t i = 0; i < XO_COUNT(errors); i++)
        if (strncmp(at, errors[i], strlen(errors[i])) == 0)
            return true;
    return is_translated_error(at);
}

/* A spreadsheet saves a blank line as a row of empty cells, and may put a comment in quotes. */
static bool is_blank_or_comment(const char *at, size_t length)
{
    xo_tokens tokens = {.token.end = at, .end = at + length};
    xo_next_token(&tokens);
    const xo_token *first = &tokens.token;
    return first->kind == XO_TOKEN_END ||
           (*first->at == '#' && xo_cell_ends(first->gap) == 0 && !is_spreadsheet_error(first->at));
}

/* The length of the white space, byte-order mark or line with no game that the window starts with.
 * A line past the limit is left to be refused like any other. */
static size_t gap_length(xo_input *input)
{
    int c = xo_input_peek(input, 0);
    if (c > 0 && strchr("#,;\"\xC2", c)) {
        size_t length = line_length(input);
        return length <= LONGEST_LINE && is_blank_or_comment(input->at, length) ? length : 0;
    }
    return xo_input_has(input, 0, XO_BYTE_ORDER_MARK) ? sizeof XO_BYTE_ORDER_MARK - 1
                                                      : xo_is_space(c);
}

typedef struct {
    bool comment;
    bool tab; /* on the game's own line, where it may end an empty cell */
} passed;

static passed skip_to_game(xo_input *input)
{
    passed seen = {false, false};
    for (size_t length; (length = gap_length(input)) > 0; xo_input_consume(input, length)) {
        seen.comment = seen.comment || memchr(input->at, '#', length);
        seen.tab = *input->at == '\t' || (seen.tab && !ends_line(*input->at));
        if (*input->at == '\r' && xo_input_peek(input, 1) != '\n')
            *input->at = '\n'; /* the input layer counts lines by these alone */
    }
    return seen;
}

static bool read_line(xo_input *input, bool follows_tab, xo_record *record, bool *lost,
                      xo_report *report)
{
    size_t length = line_length(input);
    *lost = length > LONGEST_LINE;
    if (*lost) {
        xo_fault(report, XO_PAST_LIMIT, "the line is longer than 16 MiB");
        return xo_input_blame(input, 0, report);
    }
    bool read = xo_input_intact(input, report) &&
                xo_moves_read_line(input, length, follows_tab, record, report);
    xo_input_consume(input, length);
    return read;
}

static bool read_game(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    return read_line(input, false, record, lost, report);
}

static bool read_game_after_tab(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    return read_line(input, true, record, lost, report);
}

/* They are likely one game, with a move on each line. `place` counts them, up to the warning. */
static void warn_of_single_moves(xo_reading *reading, bool has_one_move)
{
    enum { ENOUGH = 2 };
    if (reading->place == ENOUGH)
        return;
    reading->place = has_one_move ? reading->place + 1 : 0;
    if (reading->place == ENOUGH && reading->warn)
        reading->warn(reading->context, "several lines have one move each, but a line is a whole "
                                        "game: put a game's moves on one line");
}

static xo_read_outcome read_list(xo_reading *reading, xo_certificate *certificate,
                                 xo_report *report)
{
    static const xo_record_syntax plain = {.read = read_game},
                                  tabbed = {.read = read_game_after_tab};
    if (reading->lost && !skip_long_line(reading->input))
        return XO_READ_END;
    reading->lost = false;
    passed seen = skip_to_game(reading->input);
    xo_read_outcome outcome =
        xo_read_record(seen.tab ? &tabbed : &plain, reading, certificate, report);
    certificate->record.has_comments = seen.comment;
    warn_of_single_moves(reading,
                         outcome == XO_READ_CERTIFICATE && certificate->claim.game.move_count == 1);
    return outcome;
}

static const char *const endings[] = {".txt", NULL};

const xo_format xo_moves_format = {.name = "moves",
                                   .title = "a move list",
                                   .endings = endings,
                                   .read = read_list,
                                   .write = xo_moves_write,
                                   .holds_many = true};
