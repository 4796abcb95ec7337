/* Read, then check, for `verify --strict`: a record's result binds, and each entry gets a digest.
 */
#ifndef XO_STRICT_READER_H
#define XO_STRICT_READER_H

#include "claim_reader.h"
#include "sha256.h"

typedef struct {
    xo_claim_reader *reader;
    xo_input_listener listener;
    /* Sums of the text since the latest entry started, with and without white space at its end, and
     * of the entry before. Nobody knows that an entry is malformed until its text is gone. */
    xo_sha256 whole, trimmed, previous;
    bool has_new_entry;
    bool has_ahead; /* `ahead` was read to find where a broken entry ends */
    xo_checked ahead;
} xo_strict_reader;

/* It listens to the reader's input, so it must not move until it is destroyed. */
void xo_strict_reader_init(xo_strict_reader *self, xo_claim_reader *reader);
void xo_strict_reader_destroy(xo_strict_reader *self);

/* As xo_check_next. The digest is empty after an error. */
bool xo_check_next_strictly(xo_strict_reader *self, xo_checked *next, xo_digest *digest);

#endif
