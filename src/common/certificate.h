/* What a certificate claims. docs/format.md gives the meaning of each field. */
#ifndef XO_CERTIFICATE_H
#define XO_CERTIFICATE_H

#include "cell.h"
#include "names.h"
#include "pseudolosovia.h"
#include "report.h"

#define XO_FORMAT "xocert/1"

typedef enum { XO_GAME, XO_REFUTATION, XO_MATCHES } xo_kind;
typedef enum { XO_FREESTYLE, XO_EXACT } xo_rule;
typedef enum { XO_X_WINS, XO_O_WINS, XO_DRAW, XO_UNFINISHED } xo_result;
typedef enum {
    XO_LINE_TOO_LONG,
    XO_TOO_FEW_MOVES,
    XO_TOO_MANY_MOVES,
    XO_COVER,
    XO_FORCED_LINE
} xo_reason;

/* The spelling of each value above, in order, and then NULL. */
extern const char *const xo_kind_names[];
extern const char *const xo_rule_names[];
extern const char *const xo_result_names[];
extern const char *const xo_reason_names[];

/* Is there a game on this board, with k in a row, won on exactly move t? */
typedef struct {
    int rows, cols, k, t;
} xo_question;

typedef struct {
    char *key, *value; /* UTF-8 */
} xo_meta;

/* Owns all that it points to. */
typedef struct {
    xo_kind kind;
    int rows, cols, k, t;

    /* game */
    xo_rule rule;
    xo_result result;
    char *board; /* rows * cols of 'X', 'O' and '.', row by row, with no terminator */
    xo_cell *moves;
    size_t move_count;

    /* refutation */
    xo_reason reason;
    xo_cell *blocks;
    size_t block_count;

    /* matches, which has no k or t */
    int max_verdict;
    xo_match *matches;
    int8_t *verdicts; /* of every game, match by match */
    xo_lookup *lookups;
    size_t match_count, game_count, lookup_count;

    xo_meta *meta;
    size_t meta_count;
} xo_certificate;

void xo_certificate_init(xo_certificate *certificate);
void xo_certificate_ask(xo_certificate *certificate, xo_question question);
/* Leaves it as xo_certificate_init does. */
void xo_certificate_destroy(xo_certificate *certificate);

/* Copies both strings. False if memory runs out. */
bool xo_meta_add(xo_certificate *certificate, const char *key, const char *value);
const char *xo_meta_find(const xo_certificate *certificate, const char *key);

/* Whether the board, K and T are within the limits, with T at least `least_t`. */
bool xo_question_in_limits(xo_question question, int least_t, xo_report *report);

/* Words a contradiction, from two games' answers for the later one's board. Returns false. */
bool xo_contradiction(xo_report *report, const xo_lookup *earlier, const xo_lookup *later,
                      int cells);

static inline size_t xo_cell_count(const xo_certificate *certificate)
{
    return (size_t)certificate->rows * (size_t)certificate->cols;
}

/* Where a cell that is on the board lies in `board`, and back. */
static inline size_t xo_cell_index(xo_cell cell, int cols)
{
    return (size_t)(cell.row - 1) * (size_t)cols + (size_t)(cell.col - 1);
}

static inline xo_cell xo_cell_at(size_t index, int cols)
{
    xo_cell cell = {(int32_t)(index / (size_t)cols) + 1, (int32_t)(index % (size_t)cols) + 1};
    return cell;
}

#endif
