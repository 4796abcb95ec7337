#include "sgf.h"

static bool starts(xo_input *input)
{
    return xo_input_peek(input, 0) == '(';
}

static xo_read_outcome read_sgf(xo_reading *reading, xo_certificate *certificate, xo_report *report)
{
    static const xo_record_syntax syntax = {xo_sgf_read, xo_sgf_pass_over};
    return xo_read_record(&syntax, reading, certificate, report);
}

static const char *const endings[] = {".sgf", NULL};

const xo_format xo_sgf_format = {"sgf",    "SGF",        endings, "(",           starts,
                                 read_sgf, xo_sgf_write, true,    xo_sgf_resumes};
