#include "reading_options.h"

#include <string.h>

#include "command.h"
#include "question_text.h"

bool reading_options_finish(reading_options *reading)
{
    xo_record_options *records = &reading->records;
    xo_report fault;
    if (reading->size && !parse_board_size(reading->size, strlen(reading->size), XO_MAX_SIDE,
                                           &records->rows, &records->cols, &fault)) {
        fail_usage("--size: %s", fault.message);
        return false;
    }
    if (records->k && records->rule != XO_NO_RULE &&
        !xo_rule_fits_k((xo_rule)records->rule, records->k, &fault)) {
        fail_usage("%s", fault.message);
        return false;
    }
    return true;
}
