/* What a verdict should tell, and the verifier can't know: what the record said, and where its rule
 * came from. */
#ifndef XO_RECORD_NOTES_H
#define XO_RECORD_NOTES_H

#include "claim_reader.h"

/* Adds them to the report. Call it while a record's result is still the one that it states. */
void xo_add_reading_notes(const xo_reading *reading, xo_checked *next);

/* An ending says what the verdict rests on, so a full message gives way to it. */
void xo_add_ending(xo_report *report, const char *ending);

#endif
