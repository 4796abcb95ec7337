/* testlib's conventions, which Polygon and ejudge follow too. */
#include <stdio.h>
#include <string.h>

#include "protocol.h"

static bool parse_testlib(xo_call *call, char **arguments)
{
    const char **slots[] = {&call->input, &call->output, &call->jury, &call->report};
    size_t taken = 0;
    for (; *arguments; arguments++) {
        if (!strcmp(*arguments, "--testset") || !strcmp(*arguments, "--group")) {
            if (!*++arguments)
                return false;
        } else if (taken < 4) {
            *slots[taken++] = *arguments;
        } else if (!call->xml && (!strcmp(*arguments, "-appes") || !strcmp(*arguments, "-APPES"))) {
            call->xml = true;
        } else {
            return false;
        }
    }
    return taken >= 2;
}

static bool write_report(const xo_call *call, xo_verdict verdict, const char *message)
{
    static const char *const outcomes[] = {"fail", "accepted", "wrong-answer",
                                           "presentation-error"};
    FILE *file = fopen(call->report, "w");
    if (!file)
        return false;
    if (call->xml)
        fprintf(file, "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
                outcomes[verdict]);
    for (; *message; message++)
        fprintf(file, call->xml && strchr("<>&\"'", *message) ? "&#%d;" : "%c", *message);
    fputs(call->xml ? "</result>\n" : "\n", file);
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

static bool tell_testlib(const xo_call *call, xo_verdict verdict, const char *message)
{
    static const char *const prefixes[] = {"", "ok", "wrong answer", "wrong output format"};
    if (call->report && !write_report(call, verdict, message))
        return false;
    if (verdict != XO_FAILED)
        fprintf(stderr, "%s %s\n", prefixes[verdict], message);
    return true;
}

const xo_protocol xo_testlib_protocol = {"testlib",
                                         "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
                                         parse_testlib,
                                         tell_testlib,
                                         {XO_CHECKER_FAILED, 0, 1, 2},
                                         false,
                                         "correct",
                                         "not correct"};
