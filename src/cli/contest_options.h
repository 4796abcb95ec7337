/* The options that choose a problem, and make it one's own. */
#ifndef CLI_CONTEST_OPTIONS_H
#define CLI_CONTEST_OPTIONS_H

#include "options.h"
#include "problem.h"

/* Starts zeroed, and must stay where it is while open. */
typedef struct {
    int index;          /* as for xo_problem_at */
    xo_problem problem; /* once open */
} contest;

/* Rows for a command's list of options: for judge, stress, grade and package. */
#define JUDGING_OPTIONS(own)                                                                       \
    {                                                                                              \
        "--problem", .choice = &(own).index, .name_of = xo_problem_name                            \
    }
#define RUNNING_OPTIONS(own) JUDGING_OPTIONS(own)
#define SCORING_OPTIONS(own) RUNNING_OPTIONS(own)
#define PACKAGING_OPTIONS(own) SCORING_OPTIONS(own)

#define JUDGING_HELP                                                                               \
    "The problem:\n  --problem forgotten-game|pseudolosovia   (default: forgotten-game)\n"
#define RUNNING_HELP JUDGING_HELP
#define SCORING_HELP RUNNING_HELP
#define PACKAGING_HELP SCORING_HELP

/* After the options are parsed. False, with a message, if they can't work. Close it either way. */
bool contest_open(contest *own);
void contest_close(contest *own);

#endif
