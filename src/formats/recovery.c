#include "recovery.h"

enum { LONGEST_SEARCH = 128 * 1024 * 1024, LONGEST_LOOK = 64 * 1024 };

static void warn_of_skip(const xo_format *format, const xo_reading *reading, xo_place from)
{
    xo_place to = xo_input_place(reading->input);
    xo_report warning;
    xo_say(&warning, XO_FAILED, "after broken %s, skipped from line %ld, column %ld to ",
           format->title, from.line, from.column);
    if (xo_input_peek(reading->input, 0) == XO_END)
        xo_report_add(&warning, "the end");
    else
        xo_report_add(&warning, "line %ld, column %ld", to.line, to.column);
    if (reading->warn)
        reading->warn(reading->context, warning.message);
}

bool xo_skip_to_next_game(const xo_format *format, xo_reading *reading)
{
    xo_input *input = reading->input;
    xo_loss *loss = &reading->loss;
    xo_place from = loss->from.line > 0 ? loss->from : xo_input_place(input);
    bool passed_text = loss->may_hold_games;
    int previous = XO_END;
    for (size_t skipped = 0;
         xo_input_peek(input, 0) != XO_END && !format->resumes(input, previous, loss); skipped++) {
        if (skipped > LONGEST_SEARCH)
            return false;
        previous = xo_input_peek(input, 0);
        passed_text = passed_text || (skipped > loss->at && !xo_is_space(previous));
        xo_input_consume(input, 1);
    }
    if (passed_text && !input->error)
        warn_of_skip(format, reading, from);
    reading->lost = false;
    *loss = (xo_loss){0};
    return true;
}

bool xo_may_have_more(const xo_reading *reading, bool may_read)
{
    xo_input *input = reading->input;
    size_t at = reading->lost ? reading->loss.at + 1 : 0;
    if (may_read)
        xo_input_fill(input, at + LONGEST_LOOK);
    while (at < xo_input_size(input) && xo_is_space(input->at[at]))
        at++;
    return at < xo_input_size(input) || !input->ended || reading->loss.may_hold_games;
}
