/* A packaged checker's entry point. The top of its file defines the problem and the protocol. */
#include "protocol.h"

void CHECKER_JUDGE(const xo_judge_files *files, xo_report *ruling);

int main(int argc, char **argv)
{
    xo_checker_call call = {CHECKER_PROTOCOL, NULL, NULL, NULL, NULL, false};
    xo_report ruling;
    xo_judge_call(&call, argv + (argc > 0), CHECKER_JUDGE, NULL, &ruling);
    return xo_announce(&call, &ruling);
}
