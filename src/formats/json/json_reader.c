#include "json_reader.h"

#include <string.h>

#include "json_parse.h"
#include "json_scan.h"
#include "token.h"

/* After a broken document, the best guess at the next is a line that starts with '{'. That is exact
 * for JSON Lines, and for pretty-printed documents in a row. An endless source such as /dev/zero
 * has no such line, so the search is bounded like a document. */
static bool find_next_document(xo_input *input)
{
    for (size_t skipped = 0; skipped <= XO_JSON_MAX_BYTES && xo_input_fill(input, 2);) {
        const char *newline = memchr(input->at, '\n', xo_input_size(input) - 1);
        size_t step = newline ? (size_t)(newline - input->at) + 1 : xo_input_size(input) - 1;
        xo_input_consume(input, step);
        skipped += step;
        if (newline && *input->at == '{')
            return true;
    }
    return false;
}

/* A line of JSON Lines that was cut short runs on into the next line. Blame its own end. */
static void blame_cut_line(xo_input *input, xo_scan *scan, xo_report *report)
{
    const char *newline = memchr(input->at, '\n', scan->fault);
    if (!newline || *input->at != '{' || !xo_report_is(report, XO_SYNTAX))
        return;
    size_t line_end = (size_t)(newline - input->at);
    if (xo_input_has(input, line_end + 1, "{\"")) {
        xo_fault(report, XO_TRUNCATED, "the line ends before its certificate does");
        scan->fault = line_end - (input->at[line_end - 1] == '\r');
    }
}

static xo_read_outcome give_up_document(xo_reading *reading, xo_scan scan, xo_report *report)
{
    xo_input *input = reading->input;
    blame_cut_line(input, &scan, report);
    xo_input_blame(input, scan.fault, report);
    /* A document past a limit is not searched for others: its parts are not certificates, and a
     * search from each of its lines would take quadratic time. */
    if (xo_report_is(report, XO_PAST_LIMIT) || *input->at == '[')
        xo_input_consume(input, scan.fault > 0 ? scan.fault - 1 : 0);
    reading->lost = true;
    return XO_READ_FAULT;
}

/* Stray text on a certificate's last line may be the rest of it, after a brace too many. */
static bool is_followed_by_junk(xo_input *input, xo_scan *scan, xo_report *report)
{
    size_t at = scan->length;
    int c;
    while (((c = xo_input_peek(input, at)) == ' ' || c == '\t') && at < XO_JSON_MAX_BYTES)
        at++;
    if (c == XO_END || xo_is_space(c) || c == '{' || c == '[' ||
        xo_input_has(input, at, XO_BYTE_ORDER_MARK))
        return false;
    xo_fault(report, XO_SYNTAX, "expected the end of the line after a certificate, found %s",
             xo_found_at(input, at).text);
    *scan = (xo_scan){XO_SCAN_FLAWED, at, at};
    return true;
}

static xo_read_outcome read_object(xo_reading *reading, xo_certificate *certificate,
                                   xo_report *report)
{
    xo_input *input = reading->input;
    xo_json_lists lists = {0};
    xo_scan scan = xo_json_scan(input, &lists, report);
    if (scan.outcome == XO_SCAN_BROKEN) {
        xo_json_lists_destroy(&lists);
        return give_up_document(reading, scan, report);
    }
    reading->lost = !reading->in_list && is_followed_by_junk(input, &scan, report);
    bool read = scan.outcome == XO_SCAN_CLEAN
                    ? xo_parse_certificate(input, scan.length, &lists, certificate, report)
                    : xo_input_blame(input, scan.fault, report);
    xo_json_lists_destroy(&lists);
    xo_input_consume(input, scan.length);
    return read ? XO_READ_CERTIFICATE : XO_READ_FAULT;
}

/* Steps to the start of the next value and returns its first byte. An array has been scanned whole
 * before it is entered, so its commas need no second check. */
static int next_value(xo_reading *reading)
{
    for (;; xo_input_consume(reading->input, 1)) {
        int c = xo_input_skip_gap(reading->input);
        if (!reading->in_list || (c != ',' && c != ']'))
            return c;
        reading->in_list = c == ',';
    }
}

/* One report serves a whole row of values that are not objects, such as a list of numbers. */
static xo_read_outcome refuse_value(xo_reading *reading, xo_report *report)
{
    xo_input *input = reading->input;
    xo_fault(report, reading->in_list ? XO_WRONG_TYPE : XO_SYNTAX,
             "expected '{' to start a certificate, found %s", xo_found_at(input, 0).text);
    xo_input_blame(input, 0, report);
    reading->lost = !reading->in_list;
    for (xo_report unused; reading->in_list && next_value(reading) != '{' && reading->in_list;)
        xo_input_consume(input, xo_json_scan(input, NULL, &unused).length);
    return XO_READ_FAULT;
}

xo_read_outcome xo_json_read(xo_reading *reading, xo_certificate *certificate, xo_report *report)
{
    int c = XO_END;
    if (!reading->lost || find_next_document(reading->input))
        c = next_value(reading);
    reading->lost = false;
    for (; c == '[' && !reading->in_list; c = next_value(reading)) {
        xo_scan scan = xo_json_scan(reading->input, NULL, report);
        if (scan.outcome == XO_SCAN_BROKEN)
            return give_up_document(reading, scan, report);
        xo_input_consume(reading->input, 1);
        reading->in_list = true;
    }
    if (c == XO_END)
        return XO_READ_END;
    return c == '{' ? read_object(reading, certificate, report) : refuse_value(reading, report);
}
