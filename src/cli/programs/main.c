#include <stdio.h>
#include <string.h>

#include "command.h"

static const command *const commands[] = {&generate_command, &verify_command,   &show_command,
                                          &convert_command,  &fixtures_command, &match_command,
                                          &archive_command,  &judge_command,    &package_command,
                                          &grade_command,    &stress_command,   &sweep_command};

static void print_overview(FILE *stream)
{
    fputs("usage: xocert COMMAND [ARGUMENTS]\n\nCertified answers about K-in-a-row games.\n\n",
          stream);
    for (size_t i = 0; i < XO_COUNT(commands); i++)
        fprintf(stream, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n'xocert COMMAND --help' describes a command, and 'xocert --version' the release.\n"
          "\nExample:\n  xocert generate 5 4 16 | xocert verify\n",
          stream);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_ERROR;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_overview(stdout);
        return flush_results(STATUS_HELD);
    }
    if (strcmp(argv[1], "--version") == 0) {
        print_version();
        return flush_results(STATUS_HELD);
    }
    for (size_t i = 0; i < XO_COUNT(commands); i++) {
        if (strcmp(argv[1], commands[i]->name) == 0) {
            static char invocation[32];
            snprintf(invocation, sizeof invocation, "xocert %s", commands[i]->name);
            return command_run(commands[i], invocation, argc - 2, argv + 2);
        }
    }
    return fail_usage("unknown command '%s'", argv[1]);
}
