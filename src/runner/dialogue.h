/* A command that is started once, and answers each line that it is sent with one line. Ending it
 * kills every child of this process, so it belongs in a pool's worker. */
#ifndef XO_DIALOGUE_H
#define XO_DIALOGUE_H

#include <sys/types.h>

#include "buffer.h"
#include "crash_text.h"

typedef enum {
    XO_ANSWERED,
    XO_ANSWER_TOO_LONG,
    XO_COMMAND_ENDED, /* or it closed its output */
    XO_TIMED_OUT,
    XO_DIALOGUE_CANCELLED /* or memory ran out */
} xo_dialogue_outcome;

/* Starts zeroed. */
typedef struct {
    pid_t child;
    int input, output, errors; /* our ends of its streams, or -1 */
    int cancel;                /* as in xo_execution_plan */
    xo_buffer received;        /* all that it has written since the last line was sent */
    xo_crash_text crash;
    /* Once it is ended. */
    bool ended_by_itself;
    int status; /* as from waitpid */
    char crash_text[XO_CRASH_TEXT_ROOM];
} xo_dialogue;

/* False if the command can't be started. End the dialogue in either case. */
bool xo_dialogue_start(xo_dialogue *self, char *const *command, int cancel, xo_report *fault);

/* Sends the line, and waits until `received` has a line's end or more than `most_bytes`. */
xo_dialogue_outcome xo_dialogue_ask(xo_dialogue *self, const xo_buffer *line, size_t most_bytes,
                                    double seconds);

/* Closes the command's input, gives it a moment to end, and then kills all that it started. The
 * start of what it still writes is added to `received`, which the caller destroys. A second call
 * does nothing. */
void xo_dialogue_end(xo_dialogue *self);

#endif
