#include <stdio.h>

#include "judge_cases.h"
#include "problem.h"
#include "protocols.h"
#include "shell.h"
#include "suite.h"

START_TEST(rules_on_each_case_under_each_protocol)
{
    const char *problem = xo_problem_name(_i % 2);
    char checker[96];
    snprintf(checker, sizeof checker, "xocert judge --problem %s --protocol %s", problem,
             xo_protocol_name(_i / 2));
    expect_all_rulings(checker, problem, _i / 2);
}
END_TEST

/* "in" is 4 3 5, "good" a right answer and "bad" output with markup in it. */
static const shell_case cases[] = {
    {"xocert judge in good", 0, "", "ok 4x4"},
    {"xocert judge in good absent", 0, "", "ok 4x4"},
    {"xocert judge --testset a in --group b good good", 0, "", "ok 4x4"},
    {"xocert judge in good good report; cat report", 0, "4x4, 3 in a row: X wins", "ok "},
    {"xocert judge in bad good report -APPES; cat report", 0,
     "<result outcome = \"presentation-error\">line 1: expected row 1 of the board (4 of X, O and "
     "&#39;.&#39;) or &#39;nemoguce&#39;, found &#39;&#60;a&#38;&#39;</result>",
     "wrong output format"},
    {"xocert judge in absent", 2, "", "wrong output format there is no output file"},
    {"xocert judge in .", 2, "", "found the end of the text"},
    {"xocert judge absent good", 3, "", "FAIL cannot open the input 'absent'"},
    {"xocert judge in good .", 3, "", "FAIL the jury's answer: cannot read"},
    {"xocert judge in", 3, "", "FAIL the testlib protocol takes the arguments INPUT OUTPUT"},
    {"xocert judge --protocol spoj in good", 3, "", "--protocol must be testlib,"},
    {"xocert judge --protocol cms in good good >/dev/full", 3, "", "cannot write the ruling"},
    {"xocert judge --protocol kattis in good absent <good", 3, "", "cannot write the ruling"},
    {"mkdir f; xocert judge --protocol kattis in good f/ <good; ls f", 0, "judgemessage.txt\n", ""},

    {"xocert judge in /dev/zero", 2, "", "line 1: expected row 1"},
    {"(cat good; yes '') | xocert judge in /dev/stdin", 2, "", "longer than 64 MiB"},

    {"xocert judge --certificate c in good && xocert-verify c", 0, "X wins on move 5", "ok "},
    {"echo 3 2 8 >in; echo nemoguce >no; xocert judge --certificate c in no && xocert-verify c", 0,
     "no game is won on move 8", "ok "},
    {"xocert judge --certificate c in bad; test ! -e c", 0, "", "wrong output format"},
    {"xocert judge --certificate no/c in good", 3, "", "cannot write no/c"},
    {"cp \"$FIXTURES/archives/small-boards.in\" in; xocert match in >out\n"
     "xocert judge --problem pseudolosovia --certificate c in out && xocert-verify c",
     0, "4 certificates: 4 verified", "ok "},
    {"xocert judge --problem pseudolosovia \"$FIXTURES/archives/contradiction.in\" bad", 3, "",
     "FAIL the input: "}};

START_TEST(behaves_as_documented)
{
    shell("echo 4 3 5 >in; xocert generate --format text <in >good; echo '<a&' >bad");
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, rules_on_each_case_under_each_protocol, 0, 2 * 5);
    ADD_TABLE(tests, behaves_as_documented, cases);
}
