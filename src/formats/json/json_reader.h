/* Reads certificates one at a time: a single one, several in a row, or arrays of them. */
#ifndef XO_JSON_READER_H
#define XO_JSON_READER_H

#include "format.h"

/* It starts each text of a JSON text sequence (RFC 7464), and is white space between certificates.
 */
enum { XO_RECORD_SEPARATOR = 0x1E };

xo_read_outcome xo_json_read(xo_reading *reading, xo_certificate *certificate, xo_report *report);

#endif
