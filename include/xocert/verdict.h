/* What xocert says about a claim. */
#ifndef XOCERT_VERDICT_H
#define XOCERT_VERDICT_H

typedef enum {
    XO_FAILED,   /* no verdict: there was no certificate, or memory ran out */
    XO_VERIFIED, /* the claim is true */
    XO_REJECTED, /* the claim is false, or its proof is */
    XO_MALFORMED /* the text is not a certificate, or is past a limit */
} xo_verdict;

typedef struct {
    xo_verdict verdict;
    const char *code;  /* a stable name such as "early-line", or "" if verified; never freed */
    long move;         /* the offending move, from 1, or 0 */
    long line, column; /* where the text is malformed, from 1, or 0 */
    char message[320]; /* what was proved or why not: one line of printable ASCII */
} xo_report;

#endif
