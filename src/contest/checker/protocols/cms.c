/* CMS reads a score from standard output, and the message from standard error. */
#include <stdio.h>

#include "protocol.h"

static bool parse_cms(xo_call *call, char **arguments)
{
    if (!arguments[0] || !arguments[1] || !arguments[2])
        return false;
    call->input = arguments[0];
    call->jury = arguments[1];
    call->output = arguments[2];
    return !arguments[3];
}

static bool tell_cms(const xo_call *call, xo_verdict verdict, const char *message)
{
    (void)call;
    if (verdict == XO_FAILED)
        return true;
    if (puts(verdict == XO_VERIFIED ? "1.0" : "0.0") < 0 || fflush(stdout) != 0)
        return false;
    fprintf(stderr, "%s\n", message);
    return true;
}

const xo_protocol xo_cms_protocol = {
    "cms", "INPUT ANSWER OUTPUT", parse_cms,        tell_cms, {XO_CHECKER_FAILED, 0, 0, 0},
    true,  "translate:success",   "translate:wrong"};
