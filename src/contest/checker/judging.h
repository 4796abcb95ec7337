/* A ruling is a report: XO_VERIFIED is AC, XO_REJECTED is WA, XO_MALFORMED is PE, and XO_FAILED is
 * the fault of the jury, the input or the checker. */
#ifndef XO_JUDGING_H
#define XO_JUDGING_H

#include "words.h"

enum { XO_MAX_OUTPUT_BYTES = 64 * 1024 * 1024 };

/* What each problem provides. `jury` is NULL if that file is absent or empty. */
typedef struct {
    void (*rule)(xo_source input, int max_n, xo_words *output, xo_words *jury, xo_report *ruling);
    int max_n; /* the largest N that an input may have, or 0 for the problem's own */
} xo_judge;

typedef struct {
    xo_source input, output, jury; /* the last two have no `read` if there is no such file */
} xo_judge_files;

void xo_run_judge(xo_judge judge, xo_judge_files files, xo_report *ruling);

/* Turns a fault into a judge error, naming the file that has it. Returns false. */
bool xo_blame_setter(xo_report *ruling, const char *file);

#endif
