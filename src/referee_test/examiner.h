/* Puts one game after another to a running referee, and keeps its failures. */
#ifndef XO_EXAMINER_H
#define XO_EXAMINER_H

#include "dialogue.h"
#include "failures.h"

/* Set `results` and `command`, start the dialogue, and leave the rest zeroed. */
typedef struct {
    xo_referee_results *results;
    char *const *command;
    xo_dialogue dialogue;
    xo_memory memory;
    xo_buffer request;
    size_t answers;
    xo_cell *first_moves; /* of the first game, if its answer was right */
    int first_count;
    const char *name; /* of the present case */
    bool has_fault;   /* of ours, or the command could not be started */
    xo_report fault;
} xo_examiner;

/* False if no more can be asked: the results say so, or else the examiner has a fault. */
bool xo_examine(xo_examiner *self, const xo_ruling *game, const char *name);

/* Ends the command. */
void xo_examiner_destroy(xo_examiner *self);

#endif
