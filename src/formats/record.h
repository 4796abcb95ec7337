/* What the formats of game records share. */
#ifndef XO_RECORD_H
#define XO_RECORD_H

#include "charset.h"
#include "format.h"
#include "record_result.h"

enum {
    XO_RECORD_K = 5,
    XO_RECORD_MAX_MOVES = XO_MAX_SIDE * XO_MAX_SIDE,
    XO_RECORD_MAX_TEXT = 64 * 1024 /* of a name or a title; the rest is cut */
};

/* A game, while its record is being read. */
typedef struct {
    xo_certificate *certificate;
    xo_game *game; /* its claim */
    size_t move_room;
    int rule;             /* an xo_rule, or XO_NO_RULE if nobody has said */
    bool rule_is_imposed; /* by the user, over the record's own */
    bool has_winner;      /* as in xo_record_notes */
    xo_charset charset;
} xo_record;

bool xo_record_add_move(xo_record *record, xo_cell cell, xo_report *report);

/* Adds text to `meta`, unless it is empty. */
bool xo_record_add_text(xo_record *record, const char *key, const char *bytes, size_t length,
                        xo_report *report);

typedef struct {
    /* Reads one game. After a fault, `lost` says whether its end was not found. */
    bool (*read)(xo_input *input, xo_record *record, bool *lost, xo_report *report);
    /* After a game with no end: whether another starts here, after the byte `previous`. */
    bool (*resumes)(xo_input *input, int previous);
} xo_record_syntax;

/* The `read` of an xo_format. */
xo_read_outcome xo_read_record(const xo_record_syntax *syntax, xo_reading *reading,
                               xo_certificate *certificate, xo_report *report);

/* Whether a record in the format with this title can hold the claim. */
bool xo_fits_record(const xo_claim *claim, const char *title, xo_report *fault);

#endif
