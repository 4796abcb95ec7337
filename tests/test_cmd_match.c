#include "shell.h"
#include "suite.h"

#define CONTRADICTION                                                                              \
    "contradiction: match 2, game 1 has verdict 1, but its board shifted 1 down and 0 right is "   \
    "XOOOXX, the board of match 3, game 2, which has verdict 0 (test 1)"

static const shell_case cases[] = {
    {"xocert match sample.in", 0, "-1 ?\n", ""},
    {"xocert match --no-check <sample.in", 0, "-1 ?\n", ""},
    {"xocert match no-games.in", 0, "?\n", ""},
    {"xocert match mirror-image.in", 0, "1 ?\n", ""},
    {"xocert match small-boards.in", 0, "-5 5\n?\n\n8 7\n", ""},
    {"tr XO xo <sample.in | sed 's/ /\\t /; s/$/\\r\\n/' | xocert match", 0, "-1 ?\n", ""},
    {"printf %s \"$(cat sample.in)\" | iconv -t UTF-16 | xocert match", 0, "-1 ?\n", ""},
    {"xocert match --explain sample.in", 0,
     "Query 1: verdict -1, from match 2, game 2, shifted 1 down and 2 right\n"
     "  moves      board      shift       query\n"
     "   2  1  3   O X X   -> [1,2] ->    X O O\n"
     "   4  5  6   O X O                  X X O\n\nQuery 2: ? (no game",
     ""},
    {"xocert match --explain small-boards.in", 0,
     "game 2, shifted 0 down and 0 right\n  moves   board      shift       query\n"
     "   3      O                      O\n   1      O       -> [0,0] ->    O\n"
     "   2      X                      X\n",
     ""},
    {"xocert match --format json small-boards.in | xocert-verify", 0, "4 certificates: 4 verified",
     ""},
    {"xocert match --format json sample.in | cmp - \"$FIXTURES/frozen/xocert-1/matches.json\"", 0,
     "", ""},
    {"xocert match --format json sample.in | xocert verify --report json", 0,
     "\"kind\":\"matches\",\"rows\":2,\"cols\":3,\"message\"", NULL},

    {"xocert match contradiction.in", 1, "", CONTRADICTION},
    {"xocert match --no-check contradiction.in", 1, "", CONTRADICTION},
    {"xocert match --no-check --format json contradiction.in", 1, "", CONTRADICTION},
    {"(cat contradiction.in; echo x) | xocert match", 2, "", ":13:1: expected the end of the text"},
    {"(echo 2; sed 1d contradiction.in; sed 1d sample.in) | xocert match", 1, "", CONTRADICTION},

    {"xocert match spaces-lost.in", 2, "",
     "spaces-lost.in:2:1: expected the number of rows, from 1 to 24, found '231' (test 1); if the "
     "spaces between numbers were lost"},
    {"sed '4s/0 5/05/' sample.in | xocert match", 2, "",
     "found '05' (test 1, match 1); if the spaces"},
    {"echo 1 5 5 1 0 0 | xocert match", 2, "",
     ":1:5: expected the number of columns, for at most 24"},
    {"sed '4s/3 5/3 6/' sample.in | xocert match", 2, "",
     ":4:9: expected O's a, from 0 to 5, found '6'"},
    {"sed '7s/-1/-2/' sample.in | xocert match", 2, "",
     ":7:3: expected a verdict, from -1 to 1, found '-2' (test 1, match 2, game 2)"},
    {"sed '12s/O$//' sample.in | xocert match", 2, "",
     "found 'XXXOO', of length 5 (test 1, query 2)"},
    {"sed '12s/O$/X/' sample.in | xocert match", 2, "",
     ":12:1: expected a board of 6 X and O, in "
     "counts that differ by at most one, found 'XXXOOX', with 4 X and 2 O"},
    {"head -n 11 sample.in | xocert match", 2, "", "found the end of the text (test 1, query 2)"},
    {"echo 1 2 3 1 999999999 0 0 0 0 0 0 999999999 1 | xocert match", 2, "",
     "expected a verdict, from -1 to 1, found the end of the text (test 1, match 1, game 2)"},
    {"xocert match", 2, "", ":1:1: expected the number of tests"},
    {"xocert match sample.in sample.in", 2, "", "expected one file, found 2"},
    {"xocert match sample.in >/dev/full", 2, "", "cannot write to standard output"},
    {"xocert archive --queries 400000 --known 100 | xocert match --format json", 2, "",
     "past the limit of 4,000,000 keys and values, so its certificate is not written"},
    {"xocert archive --games 400000 | xocert match --format json --no-check", 2, "",
     "so its certificate is not written"},

    {"xocert archive --seed 7 --size 3x5 --tests 2 | cksum", 0, "2289929024 1331", ""},
    {"xocert archive --queries 1000 --known 25 | xocert match | tr -cd '?' | wc -c | grep -x '7..'",
     0, NULL, ""},
    {"xocert archive --size 5x5", 2, "", "--size must have at most 24 cells"},
    {"xocert archive --seed -1", 2, "", "--seed must be a whole number from 0 to"}};

START_TEST(behaves_as_documented)
{
    expect(shell("cp \"$FIXTURES\"/archives/* ."), 0, "", "");
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, behaves_as_documented, cases);
}
