/* A claim that owns its memory, with the text that travels beside it. */
#ifndef XO_CERTIFICATE_H
#define XO_CERTIFICATE_H

#include "cell_names.h"
#include "claim.h"
#include "names.h"
#include "report.h"

#define XO_FORMAT "xocert/1"

typedef struct {
    char *key, *value; /* UTF-8 */
} xo_meta;

/* What a writer should know of the record that a game was read from. No format stores it. */
typedef struct {
    bool rule_is_default, encoding_is_default;
    bool may_hide_moves; /* a text ends as if it had lost its closing bracket */
    bool has_comments, has_variations, has_other_properties, has_times; /* which were not kept */
    bool is_list_of_numbers; /* a move list with no letters */
} xo_record_traits;

typedef struct {
    xo_cell *cells; /* in reading order */
    size_t count;
} xo_cell_set;

/* Of a game that was read as a board. Its claim has the board, and gets its T, its moves and its
 * result only when an order is found. */
typedef struct {
    bool is_board, has_order, has_last;
    xo_cell last;         /* as the text gives it, so it may be off the board */
    xo_cell_set at_fault; /* if no game leaves the board */
} xo_board_traits;

typedef struct {
    xo_claim claim;
    xo_meta *meta;
    size_t meta_count;
    xo_record_traits record;
    xo_naming naming; /* of its cells, in its verdict and its picture; no format stores it */
    xo_board_traits board;
    bool lists_forbidden; /* the user asked for these, and the rule has fouls */
    xo_cell_set forbidden;
} xo_certificate;

/* Whether it is a board for which no game was found. */
static inline bool xo_lacks_order(const xo_certificate *certificate)
{
    return certificate->board.is_board && !certificate->board.has_order;
}

/* False if memory runs out. */
bool xo_cell_set_add(xo_cell_set *set, xo_cell cell);

/* An empty game. */
void xo_certificate_init(xo_certificate *certificate);
/* Leaves it as xo_certificate_init does. */
void xo_certificate_destroy(xo_certificate *certificate);

/* Copies both strings. False if memory runs out. */
bool xo_meta_add(xo_certificate *certificate, const char *key, const char *value);
const char *xo_meta_find(const xo_certificate *certificate, const char *key);

/* Each is an xo_namer. */
const char *xo_kind_name(int kind);
const char *xo_rule_name(int rule);
const char *xo_result_name(int result);
const char *xo_reason_name(int reason);

/* A claim's size, K and T. Matches have neither K nor T, and give 0. */
xo_question xo_question_of(const xo_claim *claim);

/* Whether the board, K and T are within the limits, with T at least `least_t`. */
bool xo_question_in_limits(xo_question question, int least_t, xo_report *report);

/* Whether it is the rule of a game that states none, so that a writer may leave it out. */
bool xo_is_default_rule(xo_rule_id rule);

/* A rule may be defined for one K only, as renju is for five. */
bool xo_rule_fits_k(xo_rule_id rule, int k, xo_report *report);
/* The same, for a caller with its own account of that K, which is 0 if any will do. */
bool xo_k_is_allowed(xo_rule_id rule, int only_k, int k, xo_report *report);

#endif
