#ifndef TESTS_JSON_PATHS_H
#define TESTS_JSON_PATHS_H

#include "input.h"

/* Reads the certificate that the text starts with twice: with its lists taken by the scan, and with
 * all of it left to cJSON. Aborts if the two differ in any way. Returns how many lists were taken.
 */
size_t compare_json_paths(xo_span text);

#endif
