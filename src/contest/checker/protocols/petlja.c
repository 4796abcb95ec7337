/* Petlja takes a number on standard output for a score, so nothing goes there. */
#include <stdio.h>

#include "protocol.h"

static bool parse_petlja(xo_call *call, char **arguments)
{
    if (!arguments[0] || !arguments[1] || !arguments[2])
        return false;
    call->output = arguments[0];
    call->jury = arguments[1];
    call->input = arguments[2];
    return !arguments[3];
}

static bool tell_petlja(const xo_call *call, xo_verdict verdict, const char *message)
{
    (void)call;
    if (verdict != XO_FAILED)
        fprintf(stderr, "%s\n", message);
    return true;
}

const xo_protocol xo_petlja_protocol = {"petlja",    "OUTPUT ANSWER INPUT",        parse_petlja,
                                        tell_petlja, {XO_CHECKER_FAILED, 0, 1, 1}, true};
