#include "judge_cases.h"
#include "package.h"
#include "protocols.h"
#include "shell.h"
#include "suite.h"

enum { XO_TESTLIB, XO_KATTIS, XO_CMS, XO_DMOJ, XO_PETLJA };

#define STRICT " -Wall -Wextra -Wpedantic -Werror "

static const struct {
    const char *target, *checker;
    int protocol;
} targets[] = {{"kattis", "output_validators/check/checker.c", XO_KATTIS},
               {"domjudge", "output_validators/check/checker.c", XO_KATTIS},
               {"cms", "check/checker.c", XO_CMS},
               {"dmoj", "checker.c", XO_DMOJ},
               {"petlja", "checker.cpp", XO_PETLJA},
               {"testlib", "checker.c", XO_TESTLIB}};

START_TEST(the_checker_rules_rightly_as_c_and_as_cpp)
{
    const char *problem = xo_problem_name(_i % 2), *checker = targets[_i / 2].checker;
    expect(shell("for d in a b; do xocert package --problem %s --for %s $d || exit; done\n"
                 "diff -r a b && cc -std=c11" STRICT "-x c a/%s -o c &&\n"
                 "c++ -std=c++17" STRICT "-x c++ a/%s -o cpp",
                 problem, targets[_i / 2].target, checker, checker),
           0, "Next: ", "");
    expect_all_rulings("./c", problem, (int)targets[_i / 2].protocol);
    expect_all_rulings("./cpp", problem, (int)targets[_i / 2].protocol);
}
END_TEST

#define KATTIS                                                                                     \
    "xocert package --for kattis p >log && cc" STRICT "p/input_validators/validate.c -o v\n"
#define FLAT(problem)                                                                              \
    "xocert package --for testlib --problem " problem " p >log\n"                                  \
    "cc" STRICT "p/validate.c -o v && cc -O1 p/checker.c -o c\n"
#define SCORES(problem)                                                                            \
    "xocert package --for testlib --problem " problem " p >log\n"                                  \
    "for s in p/solutions/*/*.c; do cc -O2" STRICT "$s -o s || exit\n"                             \
    "echo ${s##*/} $(xocert grade --problem " problem " -- ./s | tail -1); done"
#define ALL_PASS                                                                                   \
    "for t in p/tests/*.in; do ./v <$t && ./c $t ${t%in}out ${t%in}out 2>log || exit; done; echo " \
    "$t"

static const shell_case cases[] = {
    {"mkdir p; echo mine >p/.a; xocert package --for cms p; echo $?; ls -A p", 0, "2\n.a\n",
     "p is not empty"},
    {"mkdir p; xocert package --for cms p && make -s -C p check/checker && ls p/check", 0,
     "checker\nchecker.c\n", ""},
    {"(ulimit -f 8; xocert package --for dmoj p); echo $?; ls -A | wc -l", 0, "2\n0\n",
     "File too large"},
    {"xocert package p", 2, "", "--for"},

    {FLAT("forgotten-game") ALL_PASS, 0, ".in\n", ""},
    {FLAT("pseudolosovia") ALL_PASS, 0, "12.in\n", ""},
    {KATTIS "for g in 1 2 3 4; do for t in p/data/secret/group$g/*.in; do\n"
            "./v --group $g <$t; test $? = 42 || exit; done; done; echo $g",
     0, "4\n", ""},
    {KATTIS "echo 3 3 5 | ./v --group 4", 43, "", "belongs to subtask 1, not 4"},
    {KATTIS "for t in '4  3 5\\n' '4 3 5' '4 3 5\\n\\n' '04 3 5\\n' '4 3 5\\r\\n' '4 3 5\\nx' "
            "'4 5 5\\n'; do printf \"$t\" | ./v; printf '%s ' $?; done",
     0, "43 43 43 43 43 43 43 ", "line 2: expected single spaces"},
    {FLAT("pseudolosovia") "xocert archive --tests 101 | ./v", 1, "", "100"},
    {FLAT("pseudolosovia") "./v <\"$FIXTURES/archives/contradiction.in\"", 1, "",
     "match 3, game 2"},

    {SCORES("forgotten-game"), 0,
     "weave.c score: 100/100\nhalf_the_board.c score: 75/100\nno_bottom_row.c score: 70/100\n"
     "counts_from_zero.c score: 0/100\n",
     ""},
    {SCORES("pseudolosovia"), 0,
     "least_shift.c score: 100/100\nsteps_from_the_cell.c score: 0/100\n"
     "x_always_starts.c score: 0/100\n",
     ""}};

START_TEST(behaves_as_documented)
{
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_checker_rules_rightly_as_c_and_as_cpp, 0,
                        2 * (int)XO_COUNT(targets));
    ADD_TABLE(tests, behaves_as_documented, cases);
}
