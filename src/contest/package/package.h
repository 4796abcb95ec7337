/* A whole problem, laid out for a judge, in memory. */
#ifndef XO_PACKAGE_H
#define XO_PACKAGE_H

#include "problem.h"

typedef enum {
    XO_FOR_KATTIS,
    XO_FOR_DOMJUDGE,
    XO_FOR_CMS,
    XO_FOR_DMOJ,
    XO_FOR_PETLJA,
    XO_FOR_TESTLIB
} xo_target;
extern const char *const xo_target_names[];

typedef struct xo_package_file {
    char path[96];
    xo_buffer text;
    struct xo_package_file *next;
} xo_package_file;

typedef struct {
    const xo_problem *problem;
    xo_package_file *files;
    const char *next_step; /* what the setter does with it */
    xo_buffer lost;        /* takes the text of a file that could not be allocated */
    xo_report *report;
    bool failed;
} xo_package;

/* The same problem and target always give the same bytes. Destroy it, whatever the outcome. */
bool xo_package_init(xo_package *package, const xo_problem *problem, xo_target target,
                     xo_report *report);
void xo_package_destroy(xo_package *package);

#endif
