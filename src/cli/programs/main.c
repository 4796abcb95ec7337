#include <stdio.h>
#include <string.h>

#include "command.h"

static const struct {
    const char *use;
    const command *commands[7]; /* and then NULL */
} groups[] = {{"Make certified example games", {&generate_command, &show_command, &sweep_command}},
              {"Judge contestants' solutions",
               {&package_command, &judge_command, &grade_command, &stress_command, &match_command,
                &archive_command}},
              {"Check fixtures and game records, as in CI",
               {&verify_command, &convert_command, &test_referee_command, &fixtures_command}}};

static void print_overview(FILE *stream)
{
    fputs("usage: xocert COMMAND [ARGUMENTS]\n\nCertified answers about K-in-a-row games.\n",
          stream);
    for (size_t i = 0; i < XO_COUNT(groups); i++) {
        fprintf(stream, "\n%s:\n", groups[i].use);
        for (const command *const *listed = groups[i].commands; *listed; listed++)
            fprintf(stream, "  %-13s %s\n", (*listed)->name, (*listed)->summary);
    }
    fputs("\n'xocert COMMAND --help' describes a command, and 'xocert --version' the release.\n"
          "\nExample:\n  xocert generate 5 4 16 | xocert verify\n",
          stream);
}

static const command *command_named(const char *name)
{
    for (size_t i = 0; i < XO_COUNT(groups); i++)
        for (const command *const *listed = groups[i].commands; *listed; listed++)
            if (strcmp(name, (*listed)->name) == 0)
                return *listed;
    return NULL;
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
    const command *chosen = command_named(argv[1]);
    if (!chosen)
        return fail_usage("unknown command '%s'", argv[1]);
    allow_boards();
    static char invocation[32];
    snprintf(invocation, sizeof invocation, "xocert %s", chosen->name);
    return command_run(chosen, invocation, argc - 2, argv + 2);
}
