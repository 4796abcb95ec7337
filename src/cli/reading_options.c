#include "reading_options.h"

#include <string.h>

#include "command.h"
#include "question_text.h"

xo_board_checker board_checker;

static bool suit_format(reading_options *reading)
{
    const xo_format *format = xo_format_at(reading->format);
    bool is_board = format == &xo_board_format;
    bool is_bare = format && xo_format_is_bare(format) && !is_board;
    if (is_board && !board_checker) {
        fail("--from board needs a search, which this program doesn't hold: use 'xocert verify', "
             "or check what 'xocert convert --from board --to json' writes");
        return false;
    }
    if (!is_board && reading->records.marks) {
        fail_usage("--marks is only for --from board");
        return false;
    }
    if (is_bare && !reading->size) {
        fail_usage("--from %s needs --size, since that format doesn't give the board",
                   format->name);
        return false;
    }
    if (!is_bare && reading->origin >= 0 && reading->coordinates != XO_INDEX) {
        fail_usage("--origin is only for --from moves and --from rec, and for --coordinates index");
        return false;
    }
    return true;
}

bool reading_options_finish(reading_options *reading)
{
    xo_record_options *records = &reading->records;
    xo_report fault;
    if (reading->size && !xo_parse_board_size(reading->size, strlen(reading->size), XO_MAX_SIDE,
                                              &records->rows, &records->cols, &fault)) {
        fail_usage("--size: %s", fault.message);
        return false;
    }
    if (records->k && records->rule != XO_NO_RULE &&
        !xo_rule_fits_k((xo_rule_id)records->rule, records->k, &fault)) {
        fail_usage("%s", fault.message);
        return false;
    }
    if (reading->origin >= 0)
        records->origin = reading->origin == 0 ? XO_FROM_ZERO : XO_FROM_ONE;
    records->has_coordinates = reading->coordinates >= 0;
    if (records->has_coordinates)
        records->coordinates = (xo_coordinates)reading->coordinates;
    return suit_format(reading);
}
