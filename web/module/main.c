/* The commands that the page runs. They are the native program's own. */
#include <stdio.h>
#include <string.h>

#include "command.h"

int main(int argc, char **argv)
{
    static const command *const commands[] = {&generate_command, &verify_command, &show_command,
                                              &convert_command, &match_command};
    allow_boards();
    for (size_t i = 0; argc > 1 && i < XO_COUNT(commands); i++) {
        char invocation[32];
        snprintf(invocation, sizeof invocation, "xocert %s", commands[i]->name);
        if (strcmp(argv[1], commands[i]->name) == 0)
            return command_run(commands[i], invocation, argc - 2, argv + 2);
    }
    return fail("the page has no such command");
}
