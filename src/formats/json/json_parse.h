#ifndef XO_JSON_PARSE_H
#define XO_JSON_PARSE_H

#include <cjson/cJSON.h>

#include "certificate.h"
#include "json_scan.h"

/* For a text that scanned clean. NULL if memory runs out. */
cJSON *xo_parse_tree(const char *text, size_t length);

/* Has cJSON parse the clean document that the window starts with, and fills an empty certificate,
 * which may take over the lists' memory. A fault has its place. */
bool xo_parse_certificate(xo_input *input, size_t length, xo_json_lists *lists,
                          xo_certificate *certificate, xo_report *report);

#endif
