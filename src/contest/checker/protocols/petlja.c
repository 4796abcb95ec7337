/* Petlja takes a number on standard output for a score, so nothing goes there. Its grader before
 * 2025 took a positive exit status for one too, so all but a right answer exits with -1. */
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

const xo_protocol xo_petlja_protocol = {"petlja",    "OUTPUT ANSWER INPUT", parse_petlja,
                                        tell_petlja, {255, 0, 255, 255},    true,
                                        "correct",   "not correct"};
