/* DMOJ's bridged checker reads the message from standard output, and shows it inside a line of
 * its own, so it ends in no newline. */
#include <stdio.h>

#include "protocol.h"

static bool parse_dmoj(xo_call *call, char **arguments)
{
    if (!arguments[0] || !arguments[1] || !arguments[2])
        return false;
    call->input = arguments[0];
    call->output = arguments[1];
    call->jury = arguments[2];
    return !arguments[3];
}

static bool tell_dmoj(const xo_call *call, xo_verdict verdict, const char *message)
{
    (void)call;
    (void)verdict;
    return fputs(message, stdout) >= 0 && fflush(stdout) == 0;
}

const xo_protocol xo_dmoj_protocol = {
    "dmoj",    "INPUT OUTPUT ANSWER", parse_dmoj, tell_dmoj, {XO_CHECKER_FAILED, 0, 1, 1}, true,
    "correct", "not correct"};
