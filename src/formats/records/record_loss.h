/* A record may hold what no certificate does, such as comments, variations and times. */
#ifndef XO_RECORD_LOSS_H
#define XO_RECORD_LOSS_H

#include "buffer.h"
#include "input.h"

/* Sets `loses` unless `rewritten`, which is the record's games written back in its own format, has
 * every piece of its text. Both texts are used up. False if the record can't be read. */
bool xo_find_record_loss(xo_input *record, xo_buffer *rewritten, bool *loses, xo_report *fault);

#endif
