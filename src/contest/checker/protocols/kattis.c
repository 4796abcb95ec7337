/* Kattis and DOMjudge give the output on standard input, and a folder for the message. */
#include <stdio.h>

#include "protocol.h"

static bool parse_kattis(xo_call *call, char **arguments)
{
    if (!arguments[0] || !arguments[1] || !arguments[2])
        return false;
    call->input = arguments[0];
    call->jury = arguments[1];
    call->report = arguments[2];
    return true; /* the package's flags may follow */
}

static bool write_feedback(const xo_call *call, const char *name, const char *message)
{
    char path[FILENAME_MAX];
    int length = snprintf(path, sizeof path, "%s/%s", call->report, name);
    FILE *file = length < (int)sizeof path ? fopen(path, "w") : NULL;
    if (!file)
        return false;
    bool written = fprintf(file, "%s\n", message) >= 0;
    return fclose(file) == 0 && written;
}

/* Only the jury sees judgemessage.txt. */
static bool tell_kattis(const xo_call *call, xo_verdict verdict, const char *message)
{
    if (!call->report)
        return true;
    bool for_team = call->audience == XO_FOR_CONTESTANTS && verdict != XO_FAILED;
    return write_feedback(call, "judgemessage.txt", message) &&
           (!for_team || write_feedback(call, "teammessage.txt", message));
}

const xo_protocol xo_kattis_protocol = {"kattis",
                                        "INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT",
                                        parse_kattis,
                                        tell_kattis,
                                        {XO_CHECKER_FAILED, 42, 43, 43},
                                        false,
                                        NULL,
                                        NULL};
