/* Strict input validators. Each reads an input, writes it again in its one right spelling, and so
 * lets the caller compare the two byte for byte. */
#ifndef XO_VALIDATING_H
#define XO_VALIDATING_H

#include "buffer.h"
#include "source.h"

/* What each problem provides. `group` is the subtask that the input must belong to, from 1, or 0
 * for any. */
typedef bool xo_respell(xo_source input, int group, xo_buffer *spelt, xo_report *report);

#endif
