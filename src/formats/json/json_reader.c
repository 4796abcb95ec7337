#include "json_reader.h"

#include <string.h>

#include "json_parse.h"
#include "json_scan.h"
#include "token.h"

typedef enum {
    OUTSIDE_ARRAYS,
    AT_FIRST_ITEM,
    AFTER_COMMA,
    AFTER_ITEM,
    /* After broken JSON we can't know which brackets are open. That fault has been reported, so
     * from then on brackets and commas between certificates are passed over. */
    ADRIFT
} reading_place;

static bool is_in_array(const xo_reading *reading)
{
    return reading->place != OUTSIDE_ARRAYS && reading->place != ADRIFT;
}

static bool is_between_certificates(const xo_reading *reading, int c)
{
    return c == XO_RECORD_SEPARATOR ||
           (reading->place == ADRIFT && (c == ',' || c == '[' || c == ']'));
}

static xo_read_outcome lose_place(xo_reading *reading, size_t fault, xo_report *report)
{
    xo_input_blame(reading->input, fault, report);
    reading->lost = true;
    reading->loss.at = fault;
    reading->place = ADRIFT;
    return XO_READ_FAULT;
}

static xo_read_outcome expected(xo_reading *reading, const char *what, xo_report *report)
{
    xo_fault(report, xo_input_peek(reading->input, 0) == XO_END ? XO_TRUNCATED : XO_SYNTAX,
             "expected %s, found %s", what, xo_found_at(reading->input, 0).text);
    lose_place(reading, 0, report);
    reading->lost = xo_input_peek(reading->input, 0) != '{'; /* then only a comma is missing */
    return XO_READ_FAULT;
}

/* A line of JSON Lines that was cut short runs on into the next line. Blame its own end. */
static void blame_cut_line(xo_input *input, xo_scan *scan, xo_report *report)
{
    const char *newline = memchr(input->at, '\n', scan->fault);
    if (!newline || !xo_report_is(report, XO_SYNTAX))
        return;
    size_t line_end = (size_t)(newline - input->at);
    if (xo_input_has(input, line_end + 1, "{\"")) {
        xo_fault(report, XO_TRUNCATED, "the line ends before its certificate does");
        scan->fault = line_end - (input->at[line_end - 1] == '\r');
    }
}

static xo_read_outcome give_up_value(xo_reading *reading, xo_scan scan, xo_report *report)
{
    if (!is_in_array(reading))
        blame_cut_line(reading->input, &scan, report);
    lose_place(reading, scan.fault, report);
    /* What lies within a value that is past a limit is not searched, so that its refusal is quick.
     */
    if (xo_report_is(report, XO_PAST_LIMIT) && scan.fault > 0) {
        reading->loss.from = xo_input_place(reading->input);
        reading->loss.may_hold_games = memchr(reading->input->at + 1, '{', scan.fault - 1) != NULL;
        xo_input_consume(reading->input, scan.fault - 1);
        reading->loss.at = 1;
    }
    return XO_READ_FAULT;
}

/* Stray text on a certificate's last line may be the rest of it, after a brace too many. */
static bool is_followed_by_junk(const xo_reading *reading, xo_scan *scan, xo_report *report)
{
    xo_input *input = reading->input;
    size_t at = scan->length;
    int c;
    while (((c = xo_input_peek(input, at)) == ' ' || c == '\t') && at < XO_JSON_MAX_BYTES)
        at++;
    if (c == XO_END || xo_is_space(c) || c == '{' || c == '[' ||
        is_between_certificates(reading, c) || xo_input_has(input, at, XO_BYTE_ORDER_MARK))
        return false;
    xo_fault(report, XO_SYNTAX, "expected the end of the line after a certificate, found %s",
             xo_found_at(input, at).text);
    *scan = (xo_scan){XO_SCAN_FLAWED, at, at};
    return true;
}

static xo_read_outcome read_object(xo_reading *reading, xo_json_lists *lists,
                                   xo_certificate *certificate, xo_report *report)
{
    xo_input *input = reading->input;
    reading->notes.start = xo_input_place(input);
    xo_scan scan = xo_json_scan(input, is_in_array(reading), lists, report);
    if (scan.outcome == XO_SCAN_BROKEN)
        return give_up_value(reading, scan, report);
    if (is_in_array(reading)) {
        reading->place = AFTER_ITEM;
    } else if (is_followed_by_junk(reading, &scan, report)) {
        xo_input_consume(input, scan.length);
        return lose_place(reading, 0, report);
    }
    bool read = scan.outcome == XO_SCAN_CLEAN
                    ? xo_parse_certificate(input, scan.length, lists, certificate, report)
                    : xo_input_blame(input, scan.fault, report);
    xo_input_consume(input, scan.length);
    return read ? XO_READ_CERTIFICATE : XO_READ_FAULT;
}

/* Where the byte leads, if it is a bracket or comma that may stand here, or else -1. */
static int place_after(reading_place place, int c)
{
    switch (place) {
    case OUTSIDE_ARRAYS:
        return c == '[' ? AT_FIRST_ITEM : -1;
    case AT_FIRST_ITEM:
        return c == ']' ? OUTSIDE_ARRAYS : -1;
    case AFTER_ITEM:
        return c == ']' ? OUTSIDE_ARRAYS : c == ',' ? AFTER_COMMA : -1;
    case AFTER_COMMA:
    case ADRIFT:
        break;
    }
    return -1;
}

/* Steps over all that may stand between two values, and returns the next byte. */
static int skip_to_value(xo_reading *reading)
{
    for (;; xo_input_consume(reading->input, 1)) {
        int c = is_in_array(reading) ? xo_input_skip_space(reading->input)
                                     : xo_input_skip_gap(reading->input);
        int place = place_after((reading_place)reading->place, c);
        if (place >= 0)
            reading->place = place;
        else if (is_in_array(reading) || !is_between_certificates(reading, c))
            return c;
    }
}

/* As an array within the array may, after a '[' too many. */
static bool may_hold_certificate(const xo_input *input, size_t length)
{
    return *input->at == '[' && memchr(input->at, '{', length);
}

/* One report serves a whole row of items that are not objects, such as a list of numbers. */
static xo_read_outcome refuse_items(xo_reading *reading, xo_report *report)
{
    xo_input *input = reading->input;
    xo_scan scan = xo_json_scan(input, true, NULL, report);
    if (scan.outcome == XO_SCAN_BROKEN)
        return give_up_value(reading, scan, report);
    xo_fault(report, XO_WRONG_TYPE, "expected '{' to start a certificate, found %s",
             xo_found_at(input, 0).text);
    if (may_hold_certificate(input, scan.length))
        return lose_place(reading, 0, report);
    xo_input_blame(input, 0, report);
    for (xo_report unused;
         scan.outcome != XO_SCAN_BROKEN && !may_hold_certificate(input, scan.length);
         scan = xo_json_scan(input, true, NULL, &unused)) {
        xo_input_consume(input, scan.length);
        reading->place = AFTER_ITEM;
        if (skip_to_value(reading) == '{' || reading->place != AFTER_COMMA)
            break;
    }
    return XO_READ_FAULT;
}

xo_read_outcome xo_json_read(xo_reading *reading, xo_certificate *certificate, xo_report *report)
{
    int c = skip_to_value(reading);
    xo_input_start_entry(reading->input);
    if (reading->place == AFTER_ITEM)
        return expected(reading, "',' or ']' after a value", report);
    if (c == '{') {
        xo_json_lists lists = {0};
        xo_read_outcome outcome = read_object(reading, &lists, certificate, report);
        xo_json_lists_destroy(&lists);
        return outcome;
    }
    if (is_in_array(reading))
        return refuse_items(reading, report);
    return c == XO_END ? XO_READ_END : expected(reading, "'{' to start a certificate", report);
}
