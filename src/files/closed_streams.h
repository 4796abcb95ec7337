/* Standard input, output or error that the caller closed. The next file that we opened would take
 * its number, and be read or written in its place. */
#ifndef XO_CLOSED_STREAMS_H
#define XO_CLOSED_STREAMS_H

#include <stdbool.h>

/* Gives each a stand-in, on which reading or writing fails as it does on a closed stream. Call it
 * before anything is opened. False with errno set. */
bool xo_plug_closed_streams(void);

/* Whether a path such as /dev/stdin leads to a stand-in. Don't open it: it is a pipe. */
bool xo_names_closed_stream(const char *path);

#endif
