/* Which encoding a game is in, when the user hasn't said and it isn't plain ASCII. */
#ifndef XO_SGF_ENCODING_H
#define XO_SGF_ENCODING_H

#include "records/record.h"
#include "sgf_scan.h"

typedef struct {
    xo_sgf_split split;
    bool has_rival;  /* it is broken under that split, and whole under another */
    size_t furthest; /* where to go on from, if the game isn't read to its end */
    bool same_end;   /* every split that finds the game's end finds it there */
} xo_sgf_choice;

/* Consumes nothing. Opens the record's charset if its texts are to be read in the one that it
 * names. False, with a fault that has no place, if the bytes may be two different games. */
bool xo_sgf_choose_split(xo_input *input, xo_record *record, xo_sgf_choice *choice,
                         xo_report *report);

#endif
