/* What the formats of game records share. */
#ifndef XO_RECORD_H
#define XO_RECORD_H

#include "charset.h"
#include "format.h"
#include "record_result.h"
#include "record_rule.h"

/* Where neither the record nor the user says. */
enum { XO_RECORD_K = 5, XO_RECORD_SIDE = 15 };

enum { XO_RECORD_MAX_MOVES = XO_MAX_SIDE * XO_MAX_SIDE };

/* A game, while its record is being read. */
typedef struct {
    xo_certificate *certificate;
    xo_game *game; /* its claim */
    size_t move_room;
    int rule;                            /* an xo_rule_id, or XO_NO_RULE if nobody has said */
    bool rule_is_imposed;                /* by the user, over the record's own */
    bool rule_is_league, is_either_caro; /* it is from a tournament's name; it is just "caro" */
    bool has_winner, label_is_overruled; /* as in xo_record_notes */
    const char *encoding;                /* the user's, which every text must fit, or NULL */
    bool is_unicode;                     /* as in xo_reading */
    xo_loss loss;                        /* a reader fills it in if it is lost */
    const xo_record_options *options;    /* the user's */
    xo_charset charset; /* the user's or the record's own; xo_read_record closes it */
} xo_record;

bool xo_record_add_move(xo_record *record, xo_cell cell, xo_report *report);

/* Writes a text of the record in UTF-8. A fault has no place. */
bool xo_record_decode(xo_record *record, const char *bytes, size_t length, xo_buffer *text,
                      xo_report *report);

/* The fault for bytes that don't fit the user's encoding. */
bool xo_record_misfit(const xo_record *record, const char *bytes, size_t length, xo_report *report);

/* Adds a decoded text to `meta`, unless it is empty. */
bool xo_record_keep(xo_record *record, const char *key, const char *text, xo_report *report);

/* Decodes a text, and keeps it. */
bool xo_record_add_text(xo_record *record, const char *key, const char *bytes, size_t length,
                        xo_report *report);

/* Takes the rule that the record states, unless the user has imposed one. A fault has no place, and
 * quotes `text` as the value of `field`. */
bool xo_record_take_rule(xo_record *record, xo_stated_rule stated, const char *field,
                         const char *text, xo_report *report);

/* Whether the game is from a record that said only "caro". Its rule is then XO_CARO, but stands for
 * both. */
bool xo_is_either_caro(const xo_certificate *certificate);

/* Whether the texts came from a record as bytes that Latin-1 has no letters for. They are to be
 * written as those bytes again. */
bool xo_keeps_bytes(const xo_certificate *certificate);

typedef struct {
    /* Reads one game. After a fault, `lost` says whether its end was not found. */
    bool (*read)(xo_input *input, xo_record *record, bool *lost, xo_report *report);
    /* Consumes text that is no part of a game, and returns its size without white space. NULL if
     * the format allows none. */
    size_t (*pass_over)(xo_input *input);
} xo_record_syntax;

/* Consumes white space, and returns whether the text ends there. */
bool xo_records_end(xo_input *input);

/* Places a fault of the last record as a whole at its start. */
void xo_blame_record(const xo_reading *reading, xo_report *fault);

/* The `read` of an xo_format. */
xo_read_outcome xo_read_record(const xo_record_syntax *syntax, xo_reading *reading,
                               xo_certificate *certificate, xo_report *report);

#endif
