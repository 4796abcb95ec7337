/* The table of protocols. A packaged checker holds only its own judge's. */
#ifndef XO_PROTOCOLS_H
#define XO_PROTOCOLS_H

#include "protocol.h"

/* From 0, which is the default. Both give NULL past the last. */
const xo_protocol *xo_protocol_at(int index);
const char *xo_protocol_name(int index);

#endif
