/* A saved report: each result that is read is whole, and each fault has a place. */
#include "fuzz.h"
#include "saved_report.h"

static bool take(void *context, const xo_saved_result *saved)
{
    (void)context;
    xo_outcome outcome = saved->outcome;
    insist(saved->source && saved->index >= 1 && saved->line >= 1, "a result has a place", NULL);
    insist(outcome.code && outcome.kind && outcome.result && outcome.move >= 0,
           "a result has each part", NULL);
    insist(outcome.verdict != XO_FAILED, "a result has a verdict", NULL);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    xo_span source = {(const char *)data, size};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_report fault;
    if (!xo_read_saved_report(&input, take, NULL, &fault)) {
        insist_printable(&fault);
        insist(fault.line > 0, "a fault has a place", &fault);
    }
    xo_input_destroy(&input);
    return 0;
}
