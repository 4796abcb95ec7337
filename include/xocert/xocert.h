/* xocert: certified answers about K-in-a-row games.
 *
 * This header, with verdict.h, is the whole public API. No function prints, exits or keeps state
 * between calls, and each may be called from any number of threads at once. */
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
 * The caller passes the string to xo_free or free(). Returns NULL if a value is past a limit or
 * memory runs out. `report`, unless NULL, says what was proved or what went wrong. */
char *xo_generate_json(int rows, int cols, int k, int t, xo_report *report);

/* Frees a string from xo_generate_json, for a caller that can't reach our C library's free(). */
void xo_free(void *string);

/* Referees a game. `cells` is the row and then the column of each of `count` moves, from 1 at the
 * top left, X's first. `rule` is "freestyle", "exact", "renju", "caro" or "exact-caro", and
 * `gravity` is 0 or 1. Returns "X", "O", "draw" or "unfinished", which is never freed; or NULL if a
 * move is illegal or follows the game's end, or there is no verdict. `report`, unless NULL, says
 * which. */
const char *xo_referee(int rows, int cols, int k, const char *rule, int gravity, const int *cells,
                       size_t count, xo_report *report);

#ifdef __cplusplus
}
#endif

#endif
