/* The loop of `show` and `convert`: reads each certificate of one file, checks it, and writes it in
 * another form. */
#ifndef CLI_TRANSCRIBE_H
#define CLI_TRANSCRIBE_H

#include "buffer.h"
#include "reading_options.h"

typedef struct {
    reading_options reading;
    int index;               /* the only certificate wanted, from 1, or 0 for all */
    const xo_format *format; /* the output's, or NULL for a picture */
    const char *holds_one;   /* the output's format, if that has no room for a second */
    const char *separator;   /* between two certificates */
    const char *output_path; /* or NULL */
    /* Gets each that is verified or rejected. False ends the command, and no file is written. */
    bool (*put)(void *context, xo_buffer *out, const xo_checked *next, xo_report *fault);
    void *context;
} transcription;

/* Returns the exit status, which is 1 if a rejected certificate was written. */
int transcribe(const transcription *job, int count, char **operands);

/* The index of the name that the path ends in, after a dot, or -1. */
int format_of_path(const char *path, const char *const *names);

#endif
