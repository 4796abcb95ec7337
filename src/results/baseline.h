/* The earlier report that `verify --expect-from` holds each certificate to. */
#ifndef XO_BASELINE_H
#define XO_BASELINE_H

#include <limits.h>
#include <sys/stat.h>

#include "buffer.h"
#include "saved_report.h"

typedef struct {
    char *source; /* spelt plainly, so that ./games//a.json is games/a.json; its block holds the
                     details too */
    size_t index;
    xo_outcome outcome;
    long line;
    size_t position;      /* among the results, as they were written */
    size_t namesakes_met; /* kept in the first of the entries that have one source and index */
    bool met;
} xo_baseline_entry;

typedef struct {
    const char *path;
    struct stat file;
    bool is_packed;
    xo_baseline_entry *entries; /* by source, index and position */
    size_t count, capacity;
    char folder[PATH_MAX]; /* the working folder, or "" */
    xo_buffer name;        /* scratch; if it has failed, a search may have missed */
} xo_baseline;

/* Destroy it whatever the outcome. A baseline with no result is a fault, and so is a result with no
 * digest if `is_strict`. */
bool xo_baseline_read(xo_baseline *self, const char *path, bool is_strict, xo_report *fault);
void xo_baseline_destroy(xo_baseline *self);

bool xo_baseline_has_any_digest(const xo_baseline *self);

/* The certificate's entry, which is then met, or NULL if it is new. */
const xo_baseline_entry *xo_baseline_meet(xo_baseline *self, const char *source, size_t index);

/* Whether the path leads to the baseline's own file, which is then not to be read. */
bool xo_baseline_pass_over(xo_baseline *self, const char *path);

/* For a file or folder that could not be read: what it holds is unknown, and not missing. */
void xo_baseline_excuse_all_in(xo_baseline *self, const char *path);

#endif
