/* Options are matched whole. getopt_long takes abbreviations, and each new option would break some
 * script that relied on one. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "names.h"

/* Set one of `flag`, `text`, `texts`, `choice` and `number`. A list of options ends in one with no
 * name. */
typedef struct {
    const char *name;
    const char *alias;
    bool *flag;
    const char **text;
    const char **texts;                /* takes up to `most` values, which `times` counts */
    bool (*accepts)(const char *text); /* if set, a text that it refuses "must be" `kind` */
    const char *kind;
    int *choice; /* an index into `choices`, which ends in NULL, or a number for `name_of` */
    const char *const *choices;
    xo_namer name_of;
    int *number; /* from `least` to `most` */
    int least, most;
    int *times; /* if set, counts how often the option is given */
} option;

typedef enum {
    OPERANDS_ANYWHERE,
    OPERANDS_END_OPTIONS,  /* the first operand starts another program's command line */
    OPERANDS_INCLUDE_FLAGS /* an unknown option is an operand */
} operand_style;

/* The choices of an option whose index is then "is it JSON?". */
extern const char *const text_or_json[];

/* Moves the operands to the front of `arguments`, ends them with NULL, and sets `count` to their
 * number. Returns false if the command should end with `status`: after --help or a mistake. */
bool options_parse(const option *options, operand_style style, int *count, char **arguments,
                   int *status);

/* Ends the arguments at the first "--", and returns those after it, or NULL if there is none. */
char **options_split_command(char **arguments);

/* For a choice that the command needs. Lists the choices, and returns the exit status. */
int fail_missing_option(const option *wanted);

#endif
