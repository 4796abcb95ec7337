#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "report.h"
#include "status.h"

typedef struct {
    const char *name;
    const char *summary;
    const char *usage; /* what follows the command's name */
    const char *help;  /* ends in an example */
    int (*run)(int count, char **arguments);
} command;

extern const command generate_command, fixtures_command, test_referee_command, verify_command,
    show_command, convert_command, match_command, archive_command, judge_command, package_command,
    grade_command, stress_command, sweep_command;

/* Runs a command, and turns output that could not be written into an error. `invocation` is what
 * the user typed to reach it, such as "xocert verify". */
int command_run(const command *chosen, const char *invocation, int count, char **arguments);
/* Lets the commands take --from board. */
void allow_boards(void);
void command_print_help(void);
void print_version(void);
int flush_results(int status);

/* Each prints one line to standard error, and returns the exit status. */
int fail(const char *format, ...) XO_PRINTF(1, 2);
int fail_usage(const char *format, ...) XO_PRINTF(1, 2);
/* `source` is a file's name, or NULL. */
int fail_with(const char *source, const xo_report *report);

#endif
