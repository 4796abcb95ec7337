/* xocert: certified answers about K-in-a-row games.
 *
 * This header, with verdict.h, is the whole public API. No function prints, exits or keeps state
 * between calls. xo_generate_json may be called from any number of threads. xo_verify_json parses
 * with cJSON, which writes a global on every parse: call it from one thread at a time. */
#ifndef XOCERT_H
#define XOCERT_H

#include <stddef.h>

#include "verdict.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The release, such as "1.0.0". */
const char *xo_version(void);

/* Checks the certificates in `length` bytes of JSON, and returns XO_VERIFIED only if there is one
 * and all hold. `report`, unless NULL, describes the first that doesn't hold, or else the last. */
xo_verdict xo_verify_json(const char *text, size_t length, xo_report *report);

/* Returns a verified certificate that a game with `k` in a row is won on move `t`, or that none is.
 * The caller passes the string to free(). Returns NULL if a value is past a limit or memory runs
 * out. `report`, unless NULL, says what was proved or what went wrong. */
char *xo_generate_json(int rows, int cols, int k, int t, xo_report *report);

#ifdef __cplusplus
}
#endif

#endif
