/* What a checker needs from a problem, and what the problems' checkers share. */
#ifndef XO_JUDGING_H
#define XO_JUDGING_H

#include "certificate.h"
#include "input.h"

enum { XO_MAX_OUTPUT_BYTES = 64 * 1024 * 1024 };

/* Is handed the certificate of each answer that is right so far. A refutation comes with its
 * question alone. */
typedef struct {
    void (*keep)(void *context, const xo_certificate *answer);
    void *context;
} xo_keeper;

typedef struct {
    xo_input *input, *output;
    xo_input *jury;          /* NULL if it is absent or empty */
    const xo_keeper *keeper; /* or NULL */
} xo_judge_files;

/* The report's verdict is the ruling: XO_VERIFIED is AC, XO_REJECTED is WA, XO_MALFORMED is PE, and
 * XO_FAILED is the fault of the jury, the input or the checker. */
typedef void (*xo_judge_function)(const xo_judge_files *files, xo_report *ruling);

typedef struct {
    xo_read_function read; /* NULL if there is no such file */
    void *source;
} xo_judge_source;

/* Reads the output strictly and no further than its limit, and the other two as people's files. */
void xo_judge_sources(xo_judge_function judge, xo_judge_source input, xo_judge_source output,
                      xo_judge_source jury, const xo_keeper *keeper, xo_report *ruling);

/* Turns a fault into XO_FAILED, naming the file that has it. Returns false. */
bool xo_blame_setter(xo_report *ruling, const char *file);

/* Each of these skips white space first. */

/* Reports PE: "expected WHAT, found ...". Returns false. */
bool xo_expected(xo_input *text, const char *what, xo_report *ruling);
/* Consumes the word, if it is next. */
bool xo_take_word(xo_input *text, const char *word);
/* Consumes a plain 32-bit integer, if one is next: no plus sign and no leading zero. */
bool xo_take_integer(xo_input *text, int32_t *value);
bool xo_expect_end(xo_input *text, xo_report *ruling);

#endif
