/* A whole problem, laid out for a judge, in memory. */
#ifndef XO_PACKAGE_H
#define XO_PACKAGE_H

#include "problem.h"

typedef struct xo_package_file {
    char path[96];
    xo_buffer text;
    struct xo_package_file *next;
} xo_package_file;

typedef struct {
    bool full_feedback;     /* contestants see the reason for each ruling */
    bool named;             /* the setter chose the short name */
    char *const *arguments; /* of `xocert package`, without the folder; they end in NULL */
} xo_package_options;

typedef struct {
    const xo_problem *problem;
    xo_package_options options;
    xo_package_file *files;
    const char *first_step; /* what the setter must do before the judge's next step, or NULL */
    xo_buffer lost;         /* takes the text of a file that could not be allocated */
    xo_report *report;
    bool failed;
} xo_package;

/* The files under a folder of a package that have an ending. */
typedef struct {
    const char *folder, *ending;
} xo_file_kind;

/* A judge that we package for. */
typedef struct {
    const char *name;
    void (*lay_out)(xo_package *package);
    const char *next_step;        /* what the setter does with the folder */
    xo_file_kind inputs, answers; /* each name has its test's number */
    int first_number;
    bool named_by_folder; /* the task's short name is in no file */
} xo_target;

/* From 0. Both give NULL past the last. */
const xo_target *xo_target_at(int index);
const char *xo_target_name(int index);

/* The same arguments always give the same bytes. Destroy it, whatever the outcome. */
bool xo_package_init(xo_package *package, const xo_problem *problem, const xo_target *target,
                     xo_package_options options, xo_report *report);
void xo_package_destroy(xo_package *package);

/* Tells the setter what was written to the folder, and what to do with it. */
void xo_put_next_steps(xo_buffer *out, const xo_package *package, const xo_target *target,
                       const char *folder);

#endif
