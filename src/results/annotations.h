/* Workflow commands, which GitHub Actions shows as annotations. */
#ifndef XO_ANNOTATIONS_H
#define XO_ANNOTATIONS_H

#include "buffer.h"
#include "input.h"

/* The runner keeps this many errors of a step as annotations, and the rest only in its log. */
enum { XO_MOST_ANNOTATIONS = 10 };

typedef struct {
    const char *path; /* "-" is no file */
    xo_place place;   /* each part is 0 if unknown */
    const char *title;
    const char *message;
} xo_annotation;

void xo_put_error_annotation(xo_buffer *out, xo_annotation note);

#endif
