/* `xocert verify` alone, for people who want to run nothing that produces answers. */
#include "command.h"

int main(int argc, char **argv)
{
    return command_run(&verify_command, "xocert-verify", argc - 1, argv + 1);
}
