#include "psq.h"

static bool resumes(xo_input *input, int previous, xo_loss *loss)
{
    (void)loss;
    if (previous == '\n' || previous == '\r')
        return xo_psq_starts(input);
    return previous != XO_END && xo_psq_header_at(input, 0);
}

static xo_read_outcome read_psq(xo_reading *reading, xo_certificate *certificate, xo_report *report)
{
    static const xo_record_syntax syntax = {xo_psq_read, NULL};
    return xo_read_record(&syntax, reading, certificate, report);
}

static const char *const endings[] = {".psq", NULL};

const xo_format xo_psq_format = {"psq",    "PSQ",        endings, XO_PSQ_MARK, xo_psq_starts,
                                 read_psq, xo_psq_write, false,   resumes};
