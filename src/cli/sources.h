/* The files that a command's operands stand for. */
#ifndef CLI_SOURCES_H
#define CLI_SOURCES_H

#include "reading_options.h"

typedef struct {
    void (*visit)(void *context, const char *path);
    void (*trouble)(void *context, const char *path,
                    const xo_report *report); /* NULL for a silent search */
    void *context;
} source_visitor;

/* Whether the operands may stand for more than one file. */
bool are_many_sources(int count, char **operands);

/* Visits each file, those in each folder, or else standard input. A folder with none is trouble.
 * Returns the number of files in folders that were passed over for their names. */
size_t visit_sources(int count, char **operands, const reading_options *reading,
                     source_visitor visitor);

/* Puts each of those files to the guard before anything is written, so that a refusal leaves the
 * output as it was. Prints its own error, and returns an exit status. */
int guard_sources(int count, char **operands, const reading_options *reading);

/* An xo_reading's `warn`. The context points to the path. */
void warn_of_source(void *path, const char *warning);

#endif
