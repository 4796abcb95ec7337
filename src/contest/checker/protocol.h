/* How each judge calls a checker, and how it wants the ruling. docs/judge.md has the table. */
#ifndef XO_PROTOCOL_H
#define XO_PROTOCOL_H

#include "judging.h"

typedef enum { XO_TESTLIB, XO_KATTIS, XO_CMS, XO_DMOJ, XO_PETLJA } xo_protocol;
extern const char *const xo_protocol_names[];

/* A judge error in every protocol that has one. */
enum { XO_CHECKER_FAILED = 3 };

typedef struct {
    xo_protocol protocol;
    const char *input, *output, *jury; /* no output means standard input */
    const char *report;                /* testlib's report file, or Kattis's feedback folder */
    bool xml;
} xo_checker_call;

/* Reads the arguments, which end in NULL, and judges the files that they name. */
void xo_judge_call(xo_checker_call *call, char **arguments, xo_judge_function judge,
                   const xo_keeper *keeper, xo_report *ruling);

/* Gives the ruling to the judge, and returns the exit status. */
int xo_announce(const xo_checker_call *call, const xo_report *ruling);

#endif
