#include "protocol.h"

extern const xo_protocol CHECKER_PROTOCOL;
void CHECKER_JUDGE(xo_source input, int max_n, xo_words *output, xo_words *jury, xo_report *ruling);

int main(int argc, char **argv)
{
    xo_judge judge = {CHECKER_JUDGE, 0};
    xo_call call;
    xo_judge_files files;
    xo_report ruling;
    if (xo_open_call(&CHECKER_PROTOCOL, argv + (argc > 0), &call, &files, &ruling))
        xo_run_judge(judge, files, &ruling);
    call.audience = CHECKER_AUDIENCE;
    return xo_announce(&CHECKER_PROTOCOL, &call, &ruling);
}
