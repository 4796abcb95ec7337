/* REC, Piskvork's older format: two names, PSQ's lines of moves, and perhaps a number. Unlike
 * PSQ, it counts from 0. */
#include "psq/psq.h"
#include "records/move_lines.h"

static const char a_move[] = "a move 'column,row,milliseconds'";

/* The line is empty at the end of the text. */
static bool next_line(line *text)
{
    xo_leave_line(text);
    if (xo_records_end(text->input))
        xo_input_consume(text->input, xo_input_size(text->input));
    return xo_take_line(text);
}

/* Both or neither, so that no move is lost as a name. */
static bool read_names(line *text, xo_record *record)
{
    if (is_move(*text))
        return true;
    if (!xo_psq_is_name(text->at, text->end))
        return expected(text, "a name, or a move 'column,row,milliseconds'");
    if (!add_text(text, record, "black") || !next_line(text))
        return false;
    if (!xo_psq_is_name(text->at, text->end))
        return expected(text, "a second name, since the line before is not a move");
    return add_text(text, record, "white") && next_line(text);
}

/* There must be one, or any two lines of text would be a game. */
static bool read_moves(line *text, xo_record *record)
{
    if (!is_move(*text))
        return expected(text, a_move);
    for (bool timed = false; is_move(*text);)
        if (!xo_read_move_line(text, record, &timed) || !next_line(text))
            return false;
    return true;
}

/* The number says nothing about the game. */
static bool read_ending(line *text, const xo_game *game)
{
    if (text->at == text->end)
        return true;
    line rest = *text;
    int64_t number = 0;
    if (!take_number(&rest, &number) || rest.at != rest.end)
        return expected(text, a_move);
    if (!text->terminated && number >= 0 && number <= game->cols) {
        xo_fault(text->report, XO_TRUNCATED,
                 "the text may end inside a move: if it is whole, end its last line");
        return blame(text);
    }
    return next_line(text) &&
           (text->at == text->end || expected(text, "nothing more after a line with one number"));
}

/* The largest number stays as it is, far off any board. */
static void count_from_one(xo_game *game)
{
    for (size_t i = 0; i < game->move_count; i++) {
        game->moves[i].row += game->moves[i].row < INT32_MAX;
        game->moves[i].col += game->moves[i].col < INT32_MAX;
    }
}

static bool read_game(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    line text = {input, report, input->at, input->at, false};
    *lost = !(next_line(&text) && read_names(&text, record) && read_moves(&text, record) &&
              read_ending(&text, record->game));
    if (record->options->origin != XO_FROM_ONE)
        count_from_one(record->game);
    return !*lost;
}

/* Nothing marks the start of a game, so a text holds one, and there is none to resume at. */
static xo_read_outcome read_rec(xo_reading *reading, xo_certificate *certificate, xo_report *report)
{
    static const xo_record_syntax syntax = {.read = read_game};
    xo_read_outcome outcome = xo_read_record(&syntax, reading, certificate, report);
    reading->finished = true;
    return outcome;
}

static const char *const endings[] = {".rec", NULL};

const xo_format xo_rec_format = {
    .name = "rec", .title = "REC", .endings = endings, .read = read_rec};
