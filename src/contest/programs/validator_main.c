/* Usage: validate [--group N] < INPUT
 * N is a subtask, also spelt stN, or 0 for any. After --batches A,B,..., --group N means the Nth
 * of those subtasks. Judges pass arguments of their own, which are ignored. */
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

static bool read_group(const char *text, const char *batches, int *group, xo_report *report)
{
    const char *digits = text + (strncmp(text, "st", 2) == 0 ? 2 : 0);
    size_t length = strspn(digits, "0123456789");
    if (length == 0 || length > 4 || digits[length])
        return xo_fault(report, XO_BAD_VALUE,
                        "--group must be a subtask such as 1 or st1, found '%s'",
                        xo_excerpt_of(text, strlen(text)).text);
    *group = (int)strtol(digits, NULL, 10);
    if (!batches || *group == 0)
        return true;
    size_t at = 2 * (size_t)(*group - 1); /* a digit and a comma for each batch */
    if (at >= strlen(batches) || !strchr("0123456789", batches[at]))
        return xo_fault(report, XO_BAD_VALUE, "--batches names no subtask for batch %d", *group);
    *group = batches[at] - '0';
    return true;
}

static bool read_arguments(int argc, char **argv, int *group, xo_report *report)
{
    const char *text = "0", *batches = NULL;
    for (int i = 1; i < argc; i++) {
        const char *value = i + 1 < argc ? argv[i + 1] : "";
        if (strcmp(argv[i], "--group") == 0)
            text = value;
        else if (strncmp(argv[i], "--group=", 8) == 0)
            text = argv[i] + 8;
        else if (strcmp(argv[i], "--batches") == 0)
            batches = value;
    }
    return read_group(text, batches, group, report);
}

int main(int argc, char **argv)
{
    int group = 0;
    xo_buffer given, spelt;
    xo_buffer_init(&given);
    xo_buffer_init(&spelt);
    xo_source input = {read_and_copy, &given};
    xo_report report;
    bool valid = read_arguments(argc, argv, &group, &report) &&
                 VALIDATOR_RESPELL(input, group, &spelt, &report) &&
                 same_bytes(&given, &spelt, &report);
    if (!valid && report.line > 0)
        fprintf(stderr, "line %ld: ", report.line);
    if (!valid)
        fprintf(stderr, "%s\n", report.message);
    xo_buffer_destroy(&given);
    xo_buffer_destroy(&spelt);
    return valid ? VALIDATOR_SUCCESS : VALIDATOR_SUCCESS + 1;
}
