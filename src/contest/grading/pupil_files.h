/* What one pupil handed in: a file, or a folder with whatever an IDE has left in it. */
#ifndef XO_PUPIL_FILES_H
#define XO_PUPIL_FILES_H

#include "project.h"

/* Starts zeroed. */
typedef struct {
    xo_project project;
    xo_buffer unread;  /* why a part of the work is missing from the project, or empty */
    xo_buffer archive; /* the name of the first, or empty */
    xo_buffer untried; /* likewise, of what we pass over although it may be a program */
    xo_buffer others;  /* the first few names that are not of sources */
    size_t other_count;
    const char *advice; /* on one of those, or NULL */
} xo_pupil_files;

void xo_find_pupil_files(xo_pupil_files *self, const char *path);
/* For --submissions without --per-folder, where the file is known to be a source. */
void xo_take_one_program(xo_pupil_files *self, const char *path);
void xo_pupil_files_destroy(xo_pupil_files *self);

/* For a pupil with no program. */
void xo_put_what_was_found(xo_buffer *out, const xo_pupil_files *self);

/* Writes each byte that isn't UTF-8 as \xNN, so that different names stay different. */
void xo_put_file_name(xo_buffer *out, const char *name);

#endif
