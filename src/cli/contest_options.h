/* The options that choose a problem, and make it one's own. */
#ifndef CLI_CONTEST_OPTIONS_H
#define CLI_CONTEST_OPTIONS_H

#include "catalogue.h"
#include "options.h"

/* Starts zeroed, and must stay where it is while open. */
typedef struct {
    int index; /* as for xo_problem_at */
    /* As typed, or NULL. What each may be depends on the problem, which may be named later. */
    const char *max_n, *seed, *time_limit, *memory_limit, *points, *extra_tests, *language;
    xo_problem problem; /* once open */
} contest;

/* Rows for a command's list of options: for judge, stress, grade and package. */
/* clang-format off */
#define JUDGING_OPTIONS(own) \
    {"--problem", .choice = &(own).index, .name_of = xo_problem_name}, \
    {"--max-n", .text = &(own).max_n}
#define RUNNING_OPTIONS(own) \
    JUDGING_OPTIONS(own), \
    {"--seed", .text = &(own).seed}, \
    {"--time-limit", .text = &(own).time_limit}, \
    {"--memory-limit", .text = &(own).memory_limit}
#define SCORING_OPTIONS(own) \
    RUNNING_OPTIONS(own), \
    {"--points", .text = &(own).points}, \
    {"--extra-tests", .text = &(own).extra_tests}
#define PACKAGING_OPTIONS(own) SCORING_OPTIONS(own), {"--language", .text = &(own).language}

#define JUDGING_HELP \
    "The problem:\n" \
    "  --problem forgotten-game|pseudolosovia   (default: forgotten-game)\n" \
    "  --max-n N             the forgotten game's largest N, from 5 to 1000 (default: 100)\n"
#define RUNNING_HELP \
    JUDGING_HELP \
    "  --seed S              other tests: the boundary cases stay, and the rest vary\n" \
    "  --time-limit SECONDS  such as 0.5 (default: 1, or 2 for pseudolosovia)\n" \
    "  --memory-limit MIB    (default: 512, or 256 for pseudolosovia)\n"
#define SCORING_HELP \
    RUNNING_HELP \
    "  --points A,B,C,D      for the forgotten game's subtasks, 100 in all (default: 20,25,25,30)\n" \
    "  --extra-tests FILE    more tests for the forgotten game, as 'N K T' lines\n"
#define PACKAGING_HELP \
    SCORING_HELP \
    "  --language en|sr|pl   of the statement: sr for forgotten-game, pl for pseudolosovia\n"
/* clang-format on */

/* After the options are parsed. False, with a message, if they can't work. Close it either way. */
bool contest_open(contest *own);
void contest_close(contest *own);

#endif
