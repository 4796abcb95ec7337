#include "certificate.h"

#include <stdlib.h>
#include <string.h>

const char *xo_kind_name(int kind)
{
    switch ((xo_kind)kind) {
    case XO_GAME:
        return "game";
    case XO_REFUTATION:
        return "refutation";
    case XO_MATCHES:
        return "matches";
    }
    return NULL;
}

/* What readers and writers need to know of a rule. How it is played is not their concern. */
typedef struct {
    const char *name;
    int only_k; /* 0 if any K will do */
    bool is_default;
} rule_label;

static rule_label label_of(xo_rule_id rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        return (rule_label){"freestyle", 0, true};
    case XO_EXACT:
        return (rule_label){"exact", 0, false};
    case XO_RENJU:
        return (rule_label){"renju", XO_RENJU_K, false};
    case XO_CARO:
        return (rule_label){"caro", 0, false};
    case XO_EXACT_CARO:
        return (rule_label){"exact-caro", 0, false};
    }
    return (rule_label){NULL, 0, false};
}

const char *xo_rule_name(int rule)
{
    return label_of((xo_rule_id)rule).name;
}

bool xo_is_default_rule(xo_rule_id rule)
{
    return label_of(rule).is_default;
}

const char *xo_result_name(int result)
{
    switch ((xo_result)result) {
    case XO_X_WINS:
        return "X";
    case XO_O_WINS:
        return "O";
    case XO_DRAW:
        return "draw";
    case XO_UNFINISHED:
        return "unfinished";
    }
    return NULL;
}

const char *xo_reason_name(int reason)
{
    switch ((xo_reason)reason) {
    case XO_LINE_TOO_LONG:
        return "line-too-long";
    case XO_TOO_FEW_MOVES:
        return "too-few-moves";
    case XO_TOO_MANY_MOVES:
        return "too-many-moves";
    case XO_COVER:
        return "cover";
    case XO_FORCED_LINE:
        return "forced-line";
    }
    return NULL;
}

void xo_certificate_init(xo_certificate *certificate)
{
    memset(certificate, 0, sizeof *certificate);
}

static void free_claim(xo_claim *claim)
{
    switch (claim->kind) {
    case XO_GAME:
        free(claim->game.board);
        free(claim->game.moves);
        break;
    case XO_REFUTATION:
        free(claim->refutation.blocks);
        break;
    case XO_MATCHES:
        free(claim->archive.matches);
        free(claim->archive.verdicts);
        free(claim->archive.lookups);
        break;
    }
}

void xo_certificate_destroy(xo_certificate *certificate)
{
    free_claim(&certificate->claim);
    for (size_t i = 0; i < certificate->meta_count; i++)
        free(certificate->meta[i].key);
    free(certificate->meta);
    free(certificate->board.at_fault.cells);
    free(certificate->forbidden.cells);
    xo_certificate_init(certificate);
}

/* It grows each time that its count reaches a power of two. */
bool xo_cell_set_add(xo_cell_set *set, xo_cell cell)
{
    if ((set->count & (set->count - 1)) == 0) {
        xo_cell *grown = (xo_cell *)realloc(set->cells, (2 * set->count + 1) * sizeof *grown);
        if (!grown)
            return false;
        set->cells = grown;
    }
    set->cells[set->count++] = cell;
    return true;
}

bool xo_meta_add(xo_certificate *certificate, const char *key, const char *value)
{
    size_t count = certificate->meta_count;
    /* The list doubles whenever its length reaches a power of two. */
    if ((count & (count - 1)) == 0) {
        void *grown = realloc(certificate->meta, (count ? 2 * count : 1) * sizeof(xo_meta));
        if (!grown)
            return false;
        certificate->meta = (xo_meta *)grown;
    }
    size_t key_size = strlen(key) + 1, value_size = strlen(value) + 1;
    char *both = (char *)malloc(key_size + value_size);
    if (!both)
        return false;
    certificate->meta[count].key = (char *)memcpy(both, key, key_size);
    certificate->meta[count].value = (char *)memcpy(both + key_size, value, value_size);
    certificate->meta_count++;
    return true;
}

const char *xo_meta_find(const xo_certificate *certificate, const char *key)
{
    for (size_t i = 0; i < certificate->meta_count; i++)
        if (strcmp(certificate->meta[i].key, key) == 0)
            return certificate->meta[i].value;
    return NULL;
}

xo_question xo_question_of(const xo_claim *claim)
{
    switch (claim->kind) {
    case XO_GAME:
        return (xo_question){claim->game.rows, claim->game.cols, claim->game.k, claim->game.t};
    case XO_REFUTATION:
        return (xo_question){claim->refutation.rows, claim->refutation.cols, claim->refutation.k,
                             claim->refutation.t};
    case XO_MATCHES:
        return (xo_question){claim->archive.rows, claim->archive.cols, 0, 0};
    }
    return (xo_question){0};
}

static bool within_limit(const char *name, int value, int least, int most, xo_report *report)
{
    if (value >= least && value <= most)
        return true;
    return xo_fault(report, value < least ? XO_BAD_VALUE : XO_PAST_LIMIT,
                    "%s must be from %d to %d, found %d", name, least, most, value);
}

bool xo_question_in_limits(xo_question question, int least_t, xo_report *report)
{
    return within_limit("the number of rows", question.rows, 1, XO_MAX_SIDE, report) &&
           within_limit("the number of columns", question.cols, 1, XO_MAX_SIDE, report) &&
           within_limit("K", question.k, XO_MIN_K, XO_MAX_K, report) &&
           within_limit("T", question.t, least_t, XO_MAX_T, report);
}

bool xo_k_is_allowed(xo_rule_id rule, int only_k, int k, xo_report *report)
{
    return only_k == 0 || k == only_k ||
           xo_fault(report, XO_BAD_VALUE, "%s needs K to be %d, found %d", label_of(rule).name,
                    only_k, k);
}

bool xo_rule_fits_k(xo_rule_id rule, int k, xo_report *report)
{
    return xo_k_is_allowed(rule, label_of(rule).only_k, k, report);
}
