/* How a judge calls a checker, and how it wants the ruling. */
#ifndef XO_PROTOCOL_H
#define XO_PROTOCOL_H

#include "judging.h"

/* The exit status for a judge error, unless the protocol has its own. */
enum { XO_CHECKER_FAILED = 3 };

/* Who may learn the reason for a ruling, which tells of the test and its answer. */
typedef enum {
    XO_FOR_THE_CALLER, /* it goes where the protocol puts a message, whoever reads that */
    XO_FOR_THE_JURY,
    XO_FOR_CONTESTANTS
} xo_audience;

typedef struct {
    const char *input, *output, *jury; /* no output means standard input */
    const char *report;                /* where the judge wants the message, if it says */
    bool xml;
    xo_audience audience;
} xo_call;

typedef struct {
    const char *name, *usage;
    /* The arguments end in NULL. False if they don't fit `usage`. */
    bool (*parse)(xo_call *call, char **arguments);
    /* False if the ruling could not be written. */
    bool (*tell)(const xo_call *call, xo_verdict verdict, const char *message);
    int status[4]; /* for a judge error, AC, WA and PE: the order of xo_verdict */
    bool uses_standard_output;
    /* The messages for a right and a wrong answer that give nothing away. NULL if the judge keeps
     * the message from contestants. */
    const char *right, *wrong;
} xo_protocol;

/* Opens the files that the arguments name. They stay open until the program ends. */
bool xo_open_call(const xo_protocol *protocol, char **arguments, xo_call *call,
                  xo_judge_files *files, xo_report *ruling);

/* Gives the ruling to the judge, and returns the exit status. */
int xo_announce(const xo_protocol *protocol, const xo_call *call, const xo_report *ruling);

#endif
