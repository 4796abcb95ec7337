/* The pass before cJSON. cJSON takes much that is not JSON (007, raw control characters, bad
 * escapes, bad UTF-8), rounds numbers, and reports no cause or place. This pass takes only strict
 * JSON whose numbers are plain 32-bit integers, finds where a document ends, and enforces the
 * limits before anything is built. After it, cJSON can fail only for lack of memory. */
#ifndef XO_JSON_SCAN_H
#define XO_JSON_SCAN_H

#include "json_lists.h"

enum {
    XO_JSON_MAX_BYTES = 128 * 1024 * 1024,
    XO_JSON_MAX_STRING_BYTES = 16 * 1024 * 1024,
    XO_JSON_MAX_ITEMS = 4000000, /* keys and values */
    XO_JSON_MAX_DEPTH = 16
};

typedef enum {
    XO_SCAN_BROKEN, /* its end is unknown, or it is past a limit */
    XO_SCAN_FLAWED, /* it has an end, and a number or string in it is bad */
    XO_SCAN_CLEAN
} xo_scan_outcome;

typedef struct {
    xo_scan_outcome outcome;
    size_t length; /* of the value, or as far as the scan came */
    size_t fault;  /* the offset that the report is about */
} xo_scan;

/* Scans the value that the window starts with, and consumes nothing. The report has no place. An
 * array around the value counts as a level of nesting, and toward no other limit.
 * `lists` may be NULL; if not, destroy them whatever the outcome. */
xo_scan xo_json_scan(xo_input *input, bool in_array, xo_json_lists *lists, xo_report *report);

/* Whether the window starts with an object that gives our name as its "format", before any syntax
 * error. */
bool xo_json_names_our_format(xo_input *input);

/* The offset of an item in a clean value. Keys and values count from 0, in the order written. */
size_t xo_json_locate(xo_input *input, size_t item);

#endif
