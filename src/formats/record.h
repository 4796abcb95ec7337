/* What the readers of PSQ and SGF share: a game as its record tells it, on its way to becoming a
 * certificate. */
#ifndef XO_RECORD_H
#define XO_RECORD_H

#include "certificate.h"
#include "charset.h"

enum {
    XO_RECORD_K = 5,
    XO_RECORD_MAX_MOVES = XO_MAX_SIDE * XO_MAX_SIDE,
    XO_RECORD_MAX_TEXT = 64 * 1024, /* of a name or a title; the rest is cut */
    XO_NO_RULE = -1
};

typedef struct {
    xo_certificate *game;
    size_t move_room;
    int rule;             /* an xo_rule, or XO_NO_RULE if nobody has said */
    bool rule_is_imposed; /* by the user, over the record's own */
    xo_charset charset;
} xo_record;

bool xo_record_add_move(xo_record *record, xo_cell cell, xo_report *report);

/* Adds text to `meta`, unless it is empty. */
bool xo_record_add_text(xo_record *record, const char *key, const char *bytes, size_t length,
                        xo_report *report);

/* The result that an SGF result claims, or XO_UNFINISHED if it claims none that we can read. */
xo_result xo_stated_result(const char *text);

/* Fills in the board and the result from a replay. Where the record contradicts a line on the
 * board, the certificate claims what the record does, and so the verifier will reject it. */
bool xo_record_finish(xo_record *record, xo_report *report);

#endif
