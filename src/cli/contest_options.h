/* The options that choose a problem, and make it one's own. */
#ifndef CLI_CONTEST_OPTIONS_H
#define CLI_CONTEST_OPTIONS_H

#include "catalogue.h"
#include "contest.h"
#include "options.h"

typedef xo_contest contest;

/* Rows for a command's list of options: JUDGING for judge, RUNNING for stress, SCORING for grade,
 * and PACKAGING for package. */
/* clang-format off */
#define JUDGING_OPTIONS(own) \
    {"--problem", .choice = &(own).index, .name_of = xo_problem_name, .times = &(own).problems}, \
    {"--max-n", .text = &(own).max_n}
#define LIMIT_OPTIONS(own) \
    JUDGING_OPTIONS(own), \
    {"--seed", .text = &(own).seed}, \
    {"--time-limit", .text = &(own).time_limit}, \
    {"--memory-limit", .text = &(own).memory_limit}
#define SUBTASK_OPTIONS(own) \
    {"--points", .text = &(own).points}, \
    {"--extra-tests", .texts = (own).extra_files, .most = XO_MOST_EXTRA_FILES, \
     .times = &(own).extra_count}
#define RUNNING_OPTIONS(own) LIMIT_OPTIONS(own), {"--package", .text = &(own).package}
#define SCORING_OPTIONS(own) RUNNING_OPTIONS(own), SUBTASK_OPTIONS(own)
#define PACKAGING_OPTIONS(own) \
    LIMIT_OPTIONS(own), \
    SUBTASK_OPTIONS(own), \
    {"--language", .text = &(own).language}, \
    {"--name", .text = &(own).name}, \
    {"--no-source", .flag = &(own).no_source}

#define JUDGING_HELP \
    "The problem:\n" \
    "  --problem forgotten-game|pseudolosovia   (default: forgotten-game)\n" \
    "  --max-n N             the forgotten game's largest N, from 5 to 1000 (default: 100)\n"
#define LIMIT_HELP \
    JUDGING_HELP \
    "  --seed S              other tests: the boundary cases stay, and the rest vary\n" \
    "  --time-limit SECONDS  such as 0.5 (default: 1, or 2 for pseudolosovia)\n" \
    "  --memory-limit MIB    (default: 512, or 256 for pseudolosovia)\n"
#define SUBTASK_HELP \
    "  --points A,B,C,D      for the forgotten game's subtasks, 100 in all (default: 20,25,25,30)\n" \
    "  --points A,B,C        gives pseudolosovia three subtasks (default: pass-fail)\n" \
    "  --extra-tests FILE    more tests: 'N K T' lines, or one input of pseudolosovia. Repeatable\n"
#define PACKAGE_HELP \
    "  --package DIR         take all these from a package. A time or memory limit given here\n" \
    "                        replaces its own, and any other of these options is an error\n"
#define RUNNING_HELP LIMIT_HELP PACKAGE_HELP
#define SCORING_HELP LIMIT_HELP SUBTASK_HELP PACKAGE_HELP
#define PACKAGING_HELP \
    LIMIT_HELP \
    SUBTASK_HELP \
    "  --language en|sr|pl   of the statement: sr for forgotten-game, pl for pseudolosovia\n" \
    "  --name NAME           the task's short name, in a-z and 0-9. Its uuid follows it\n" \
    "  --no-source           hide the original's title, author and contest. credit.txt has\n" \
    "                        them, to publish afterwards\n"
/* clang-format on */

/* After the options are parsed. False, with a message, if they can't work. Close it either way. */
bool contest_open(contest *own);
void contest_close(contest *own);

#endif
