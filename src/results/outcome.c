#include "outcome.h"

#include <string.h>

#include "escape.h"

static bool differ_in_k(const xo_outcome *one, const xo_outcome *other)
{
    return one->k > 0 && other->k > 0 && one->k != other->k;
}

static bool differ_in(xo_detail detail, const xo_outcome *one, const xo_outcome *other)
{
    return one->details[detail] && other->details[detail] &&
           strcmp(one->details[detail], other->details[detail]) != 0;
}

bool xo_is_same_outcome(const xo_outcome *one, const xo_outcome *other)
{
    for (xo_detail detail = 0; detail < XO_DETAILS; detail++)
        if (differ_in(detail, one, other))
            return false;
    return one->verdict == other->verdict && strcmp(one->code, other->code) == 0 &&
           strcmp(one->kind, other->kind) == 0 && strcmp(one->result, other->result) == 0 &&
           one->move == other->move && !differ_in_k(one, other);
}

static void put_detail(xo_buffer *out, xo_detail detail, const char *value)
{
    static const char *const names[XO_DETAILS] = {[XO_DETAIL_GRAVITY] = "gravity",
                                                  [XO_DETAIL_FOUL] = "foul",
                                                  [XO_DETAIL_RECORDED] = "recorded result",
                                                  [XO_DETAIL_DIGEST] = "digest"};
    if (!*value) {
        xo_putf(out, ", no %s", names[detail]);
    } else if (detail == XO_DETAIL_DIGEST) {
        xo_putf(out, ", %s %.8s...", names[detail], value);
    } else {
        xo_putf(out, ", %s ", names[detail]);
        xo_put_visible(out, value);
    }
}

void xo_put_outcome(xo_buffer *out, const xo_outcome *outcome, const xo_outcome *other)
{
    xo_putf(out, "%s%s%s", xo_verdict_name(outcome->verdict), *outcome->kind ? " " : "",
            outcome->kind);
    if (*outcome->code)
        xo_putf(out, ", %s", outcome->code);
    if (*outcome->result)
        xo_putf(out, ", result %s", outcome->result);
    if (outcome->move > 0)
        xo_putf(out, ", move %ld", outcome->move);
    if (differ_in_k(outcome, other))
        xo_putf(out, ", K %ld", outcome->k);
    for (xo_detail detail = 0; detail < XO_DETAILS; detail++)
        if (differ_in(detail, outcome, other))
            put_detail(out, detail, outcome->details[detail]);
}
