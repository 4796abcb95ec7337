/* grade and stress, which share the runner. */
#include "shell.h"
#include "suite.h"

#define RIGHT "xocert generate --format text"
#define ONCE "xocert stress --inputs 1 -- "
/* Each process under test writes its number to "pids". */
#define NONE_LEFT                                                                                  \
    "; for p in $(cat pids); do kill -0 $p 2>/dev/null && exit 9; done; test -s pids && echo "     \
    "none left"
#define HANGS "sh -c 'setsid sleep 300 & echo $! $$ >>pids; wait'"
#define SIGNALLED(name)                                                                            \
    "(until test -s pids; do sleep 0.02; done; kill -" name " $(cat us)) &\n"                      \
    "sh -c 'echo $$ >us; exec \"$@\"' - xocert grade --jobs 1 -- " HANGS "; echo $?\n"

static const shell_case cases[] = {
    {"xocert grade -- " RIGHT, 0, "\nscore: 100/100\n", ""},
    {"xocert grade --report json -- echo nemoguce", 1, "\"score\":0,", ""},
    {"xocert grade -- sh -c 'sed \"s/^3 2 7$/3 2 8/\" | " RIGHT "'", 1,
     "(3 2 7): WA: the answer says impossible, but a game with N = 3 and K = 2 can be won on move "
     "7\n\nscore: 75/100\n",
     ""},
    {"xocert grade --problem pseudolosovia --report json -- xocert match --no-check", 0,
     "\"score\":100,", ""},
    {"xocert grade -- ./absent", 2, "", "cannot run './absent': No such file"},
    {"xocert grade", 2, "", "expected the solution's command"},

    {"xocert stress --inputs 30 -- " RIGHT, 0, "No failure in the smallest 30 of 25164150", ""},
    {"xocert stress --report json --inputs 3 -- " RIGHT, 0, "\"passed\":3,\"input\":null}", ""},
    {"xocert stress --jobs 7 --report json -- sh -c 'sed \"s/ [78]$/ 1/\" | " RIGHT "'", 1,
     "\"passed\":10,\"input\":\"3 2 7\\n\",\"output\":\"nemoguce\\n\",\"verdict\":\"WA\"", ""},
    {"xocert stress -- echo nemoguce", 1,
     "input:\n2 2 3\n\noutput:\nnemoguce\n\nWA: the answer says impossible, but a game with N = 2 "
     "and K = 2 can be won on move 3\n\na right answer:\nOX\nX.\n2 1\n",
     ""},
    {"xocert stress --problem pseudolosovia --inputs 40 -- xocert match", 0, "No failure", ""},
    {"xocert stress --seconds 1 -- " RIGHT, 0, "The time is up", ""},

    {ONCE "printf '\\033[2J'", 1, "output:\n\\u001b[2J\n\nPE: ", ""},
    {ONCE "true", 1, "PE: line 1: expected row 1", ""},
    {ONCE "sh -c 'echo oops >&2; exit 7'", 1, "RE: exit status 7: oops", ""},
    {ONCE "sh -c 'echo nemoguce; kill -SEGV $$'", 1, "RE: killed by signal 11", ""},
    {ONCE "yes", 1, "PE: the output is longer than 64 MiB", ""},
    {ONCE "sh -c 'head -c 9000000 /dev/zero >&2; echo nemoguce'", 0, "No failure", ""},
    {ONCE "sh -c 'while :; do :; done'", 1, "TLE: ", ""},
    {"xocert stress --problem pseudolosovia --inputs 1 -- tail /dev/zero", 1,
     "MLE: used more than 256 MiB", ""},
    {ONCE HANGS " | grep TLE" NONE_LEFT, 0, "TLE: still running after 3 s\nnone left", ""},
    {ONCE "sh -c 'setsid sleep 300 & echo $! >pids; echo nemoguce' >log" NONE_LEFT, 0, "none left",
     ""},
    {ONCE "sh -c 'for i in $(seq 300); do sleep 300 & echo $! >>pids; done; wait' >log" NONE_LEFT,
     0, "none left", ""},
    {SIGNALLED("INT") "true" NONE_LEFT, 0, "130\nnone left", NULL},
    {SIGNALLED("TERM") "true" NONE_LEFT, 0, "143\nnone left", NULL},
    {SIGNALLED("KILL") "for i in $(seq 200); do kill -0 $(cat pids) 2>/dev/null && sleep 0.02; "
                       "done" NONE_LEFT,
     0, "137\nnone left", NULL}};

START_TEST(behaves_as_documented)
{
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, behaves_as_documented, cases);
}
