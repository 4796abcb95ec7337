/* What the writers of games share: what a record can hold, and notes on what is left out. Each note
 * is a line, worded the same for every game. */
#ifndef XO_RECORD_WRITE_H
#define XO_RECORD_WRITE_H

#include "record.h"

/* Whether a record in the format with this title can hold the claim. */
bool xo_fits_record(const xo_claim *claim, const char *title, xo_report *fault);

/* Notes what the certificate's record had, and no reader keeps. */
void xo_note_unread(const xo_certificate *certificate, xo_buffer *notes);

/* Notes that too, and each key of `meta` but those in `kept`, which ends in NULL. */
void xo_note_dropped(const xo_certificate *certificate, const char *title, const char *const *kept,
                     xo_buffer *notes);

#endif
