#include "certificate.h"

#include <stdlib.h>
#include <string.h>

const char *const xo_kind_names[] = {"game", "refutation", "matches", NULL};
const char *const xo_rule_names[] = {"freestyle", "exact", NULL};
const char *const xo_result_names[] = {"X", "O", "draw", "unfinished", NULL};
const char *const xo_reason_names[] = {"line-too-long", "too-few-moves", "too-many-moves",
                                       "cover",         "forced-line",   NULL};

void xo_certificate_init(xo_certificate *certificate)
{
    memset(certificate, 0, sizeof *certificate);
}

void xo_certificate_ask(xo_certificate *certificate, xo_question question)
{
    xo_certificate_init(certificate);
    certificate->rows = question.rows;
    certificate->cols = question.cols;
    certificate->k = question.k;
    certificate->t = question.t;
}

void xo_certificate_destroy(xo_certificate *certificate)
{
    free(certificate->board);
    free(certificate->moves);
    free(certificate->blocks);
    free(certificate->matches);
    free(certificate->verdicts);
    free(certificate->lookups);
    for (size_t i = 0; i < certificate->meta_count; i++)
        free(certificate->meta[i].key);
    free(certificate->meta);
    xo_certificate_init(certificate);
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

bool xo_contradiction(xo_report *report, const xo_lookup *earlier, const xo_lookup *later,
                      int cells)
{
    return xo_fault(
        report, XO_CONTRADICTION,
        "contradiction: match %d, game %d has verdict %d, but its board shifted %d down "
        "and %d right is %s, the board of match %d, game %d, which has verdict %d",
        earlier->match, earlier->game, earlier->verdict, earlier->down, earlier->right,
        xo_spell_bits(later->board, cells).text, later->match, later->game, later->verdict);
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
