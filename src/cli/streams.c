#include "streams.h"

#include "command.h"

int open_operand(xo_input_file *file, int count, char **operands, const char **path)
{
    if (count > 1)
        return fail_usage("expected one file, found %d", count);
    *path = count == 1 ? operands[0] : "-";
    xo_report report;
    return xo_input_file_open(file, *path, &report) ? STATUS_HELD : fail_with(*path, &report);
}

int finish_input(xo_input_file *file, const char *path, int status)
{
    xo_report report;
    return xo_input_file_check_rest(file, status == STATUS_ERROR, &report)
               ? status
               : fail_with(path, &report);
}

static int fail_to_write(const char *path, const xo_report *fault)
{
    return fail("cannot write %s: %s", path, fault->message);
}

int open_output(xo_output *out, const char *path, const char *why_not)
{
    xo_report fault;
    return xo_output_open(out, path, why_not, &fault) ? STATUS_HELD : fail_to_write(path, &fault);
}

int write_output(xo_output *out, xo_buffer *text)
{
    xo_report fault;
    if (xo_output_write(out, text, &fault))
        return STATUS_HELD;
    if (xo_report_is(&fault, XO_OUT_OF_MEMORY))
        return fail_with(NULL, &fault);
    /* flush_results reports standard output, once, at the end. */
    return out->stream == stdout && !out->packed ? STATUS_ERROR : fail_to_write(out->path, &fault);
}

int close_output(xo_output *out, int status)
{
    if (status != STATUS_HELD) {
        xo_output_discard(out);
        return status;
    }
    const char *path = out->path;
    xo_report fault;
    return xo_output_keep(out, &fault) ? STATUS_HELD : fail_to_write(path, &fault);
}

int save_output(const char *path, xo_buffer *text)
{
    xo_output out;
    int status = open_output(&out, path, XO_HOLDS_NO_INPUT);
    return status == STATUS_HELD ? close_output(&out, write_output(&out, text)) : status;
}

int print_report(xo_buffer *text, int status)
{
    bool printed = save_output(NULL, text) == STATUS_HELD;
    xo_buffer_destroy(text);
    return printed ? status : STATUS_ERROR;
}
