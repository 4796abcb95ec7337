#include "judging.h"

#include <string.h>

void xo_run_judge(xo_judge judge, xo_judge_files files, xo_report *ruling)
{
    xo_words output, jury;
    xo_words_init(&output, files.output, XO_MAX_OUTPUT_BYTES);
    xo_words_init(&jury, files.jury, SIZE_MAX);
    xo_say(ruling, XO_FAILED, "the checker gave no ruling");
    judge.rule(files.input, judge.max_n, &output, jury.length > 0 || jury.error ? &jury : NULL,
               ruling);
    if (output.error)
        xo_say(ruling, XO_FAILED, "cannot read the output: %s", strerror(output.error));
    if (ruling->verdict != XO_FAILED && !files.output.read)
        xo_say(ruling, XO_MALFORMED, "there is no output file");
    if (ruling->verdict != XO_FAILED && output.total > output.limit)
        xo_say(ruling, XO_MALFORMED, "the output is longer than 64 MiB");
}

bool xo_blame_setter(xo_report *ruling, const char *file)
{
    xo_report cause = *ruling;
    if (cause.line > 0)
        return xo_say(ruling, XO_FAILED, "%s, line %ld: %s", file, cause.line, cause.message);
    return xo_say(ruling, XO_FAILED, "%s: %s", file, cause.message);
}
