#include "pseudolosovia_marks.h"

xo_mark xo_mark_reply(xo_marks *marks, xo_audit audit, xo_bits board, xo_reply reply)
{
    xo_lookup truth = xo_audit_find(audit, board);
    //@ STEP_one_verdict
    xo_mark mark = {reply.known == truth.known && (!reply.known || reply.verdict == truth.verdict),
                    truth};
    marks->right += mark.right;
    return mark;
}

xo_audit_code xo_check_marks(const xo_marks *marks, uint64_t queries)
{
    return marks->right == queries ? XO_AUDIT_HOLDS : XO_AUDIT_UNCHECKED;
}
