#include "shell.h"
#include "suite.h"

static const shell_case cases[] = {
    {"xocert verify good.json", 0, "\n1 certificate: 1 verified", ""},
    {"xocert verify bad.json good.json", 1, "2 certificates: 1 verified, 1 rejected", ""},
    {"xocert verify broken.json bad.json good.json", 2, "1 verified, 1 rejected, 1 malformed", ""},
    {"cat good.json bad.json | xocert-verify", 1, "\n-#2: rejected: ", ""},
    {"xocert verify missing.json good.json", 2, "1 verified; 1 error",
     "missing.json: cannot open: No such file"},
    {"xocert verify", 2, "0 certificates", "standard input: no certificate found"},
    {"echo '[]' | xocert verify --expect verified", 2, "0 certificates", "no certificate found"},
    {"mkdir d; touch d/a.txt; xocert verify d", 2, NULL, "d: no certificate found: no file's name"},
    {"xocert verify </dev/zero", 2, "-:1:1: malformed: expected '{'", ""},
    {"xocert verify <.", 2, NULL, "cannot read: Is a directory"},
    {"xocert verify good.json >/dev/full", 2, "", "cannot write to standard output"},

    {"mkdir -p d/b d/a; ln -s .. d/a/up; for f in c.json b/z.JSON b.json a/y.jsonl; do\n"
     "cp good.json d/$f; done; xocert verify d/ | cut -d: -f1",
     0, "d/a/y.jsonl\nd/b.json\nd/b/z.JSON\nd/c.json\n4 certificates\n", ""},
    {"mkdir d; mkfifo d/a.json; ln -s gone d/b.json; cp good.json d; xocert verify d", 2,
     "1 verified; 2 errors", "d/a.json: cannot read: not a regular file"},

    {"xocert verify --expect rejected bad.json", 0, "all rejected as expected", ""},
    {"xocert verify --expect early-line bad.json", 0, "all early-line as expected", ""},
    {"xocert verify --expect malformed broken.json", 0, "all malformed as expected", ""},
    {"xocert verify --expect occupied bad.json", 1, "(expected occupied, got early-line)", ""},
    {"xocert verify --expect rejected bad.json good.json", 1, "1 not rejected as expected", ""},
    {"xocert verify --expect rejected broken.json", 2, "(expected rejected, got truncated)", ""},
    {"xocert verify --expect malformed missing.json", 2, NULL, "cannot open"},
    {"xocert verify --expect rejcted bad.json", 2, "", "--expect must be verified, rejected,"},

    {"xocert verify --report json bad.json", 1,
     "{\"source\":\"bad.json\",\"index\":1,\"verdict\":\"rejected\",\"kind\":\"game\",\"rows\":7,"
     "\"cols\":7,\"k\":5,\"t\":10,\"result\":\"O\",\"rule\":\"freestyle\",\"code\":\"early-line\","
     "\"move\":9,\"message\":"
     "\"X completes 5 in a row on move 9, (3,5) to (7,1), but the game goes on to move 10\"}\n",
     "1 certificate: 1 rejected"},
    {"xocert verify --report json broken.json", 2,
     "\"verdict\":\"malformed\",\"code\":\"truncated\",\"line\":1,\"column\":2,", "1 malformed"},
    {"xocert verify --report junit good.json bad.json broken.json missing.json", 2,
     "<testsuite name=\"xocert verify\" tests=\"4\" failures=\"1\" errors=\"2\">", "missing.json"},
    {"xocert verify --report junit bad.json", 1,
     "<failure type=\"early-line\" message=\"rejected: X", NULL},

    {"mkdir d; cp good.json \"d/$(printf '<\"&\\033\\n\\377').json\"\n"
     "for r in text json junit; do xocert verify --report $r d; done | grep -o 'd/.*json'",
     0,
     "d/<\"&\\u001b\\u000a\xEF\xBF\xBD.json\nd/<\\\"&\\u001b\\n\xEF\xBF\xBD.json\n"
     "d/&#60;&#34;&#38;\\u001b&#10;\xEF\xBF\xBD.json\n",
     NULL},
    {"xocert-verify --help", 0, "usage: xocert-verify [FILE", ""},
    {"xocert-verify --version", 0, "xocert " XO_VERSION, ""},
    {"nm \"$(command -v xocert-verify)\" >names; grep -c ' xo_verify$' names\n"
     "grep -cE 'xo_(generate|construct|find_obstacle|matcher)' names",
     1, "1\n0\n", ""}};

START_TEST(behaves_as_documented)
{
    expect(shell("xocert generate 5 4 16 -o good.json; printf '{' >broken.json\n"
                 "cp \"$FIXTURES/certificates/rejected/early-line/anti-diagonal.json\" bad.json"),
           0, "", "");
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, behaves_as_documented, cases);
}
