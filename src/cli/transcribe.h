/* The loop of `show` and `convert`: reads each certificate, checks it, and writes it in another
 * form. */
#ifndef CLI_TRANSCRIBE_H
#define CLI_TRANSCRIBE_H

#include "buffer.h"
#include "reading_options.h"

typedef struct {
    reading_options reading;
    int index;               /* the only certificate wanted, from 1, or 0 for all */
    const xo_format *format; /* the output's, or NULL for a picture, which has one source */
    const char *holds_one;   /* the output's format, if that has no room for a second */
    const char *separator;   /* between two certificates */
    const char *output_path; /* or NULL */
    bool keep_going; /* leave out what is faulty; otherwise it ends the command, with no file */
    /* Gets each that is verified or rejected. False is a fault. */
    bool (*put)(void *context, xo_buffer *out, const xo_checked *next, xo_report *fault);
    void *context;
} transcription;

typedef struct {
    size_t written, left_out; /* certificates; none counts as written if the command failed */
    size_t passed_over;       /* files in folders, for their names */
} transcribed;

/* Returns the exit status, which is at least 1 if a certificate was rejected. With many sources,
 * each certificate gets its own in `meta`. */
int transcribe(const transcription *job, int count, char **operands, transcribed *counts);

#endif
