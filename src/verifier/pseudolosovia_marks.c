#include "pseudolosovia_marks.h"

bool xo_mark_reply(xo_marks *marks, const xo_audit *audit, xo_bits board, xo_reply reply,
                   xo_lookup *truth)
{
    *truth = xo_audit_find(audit, board);
    bool right = reply.known == truth->known && (!reply.known || reply.verdict == truth->verdict);
    marks->right += right;
    return right;
}

xo_audit_code xo_check_marks(const xo_marks *marks, uint64_t queries)
{
    return marks->right == queries ? XO_AUDIT_HOLDS : XO_AUDIT_UNCHECKED;
}
