/* Usage: validate [--group N] < INPUT */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "validating.h"

xo_respell VALIDATOR_RESPELL;

/* Keeps a copy of the raw bytes, since the readers forgive what a validator must not. */
static long read_and_copy(void *copy, char *into, size_t room)
{
    long size = xo_read_stream(stdin, into, room);
    xo_put_bytes((xo_buffer *)copy, into, size > 0 ? (size_t)size : 0);
    return size;
}

static bool same_bytes(const xo_buffer *given, const xo_buffer *spelt, xo_report *report)
{
    if (given->failed || spelt->failed)
        return xo_out_of_memory(report);
    size_t same = 0;
    long line = 1;
    while (same < given->length && same < spelt->length && given->data[same] == spelt->data[same])
        line += given->data[same++] == '\n';
    if (same == given->length && same == spelt->length)
        return true;
    xo_fault(report, XO_SYNTAX, "expected single spaces, capitals, and one LF after each line");
    report->line = line;
    return false;
}

int main(int argc, char **argv)
{
    int group = 0;
    for (int i = 1; i + 1 < argc; i++)
        if (strcmp(argv[i], "--group") == 0)
            group = (int)strtol(argv[i + 1], NULL, 10);
    xo_buffer given, spelt;
    xo_buffer_init(&given);
    xo_buffer_init(&spelt);
    xo_source input = {read_and_copy, &given};
    xo_report report;
    bool valid =
        VALIDATOR_RESPELL(input, group, &spelt, &report) && same_bytes(&given, &spelt, &report);
    if (!valid && report.line > 0)
        fprintf(stderr, "line %ld: ", report.line);
    if (!valid)
        fprintf(stderr, "%s\n", report.message);
    xo_buffer_destroy(&given);
    xo_buffer_destroy(&spelt);
    return valid ? VALIDATOR_SUCCESS : VALIDATOR_SUCCESS + 1;
}
