/* tests/browser/ tests the HTML page in Chromium. */
#include "shell.h"
#include "suite.h"

#define C "\"$FIXTURES/certificates\""
#define GAME "xocert generate 4 3 5 | "
#define HOSTILE GAME "sed 's|}$|,\"meta\":{\"title\":\"</title><script>\\\\u001b[2J\\&\"}}|' | "

static const shell_case cases[] = {
    {GAME "xocert show", 0,
     "    1  2  3  4\n 1  O (X) O  .\n 2  . [X] .  .\n 3  . (X) .  .\n 4  .  .  .  .\n"
     "after move 5 of 5   [ ] last move   ( ) line\n"
     "verified: 4x4, 3 in a row: X wins on move 5, (1,2) to (3,2)\n",
     ""},
    {GAME "xocert show --move 2", 0, " 1 [O] X  .  .\n 2  .  .  .  .\n", ""},
    {GAME "xocert show --move 0", 0, " 1  .  .  .  .\n", ""},
    {GAME "xocert show --move 6", 2, "", "no position after move 6: the game ends at move 5"},
    {"xocert generate 3 2 8 | xocert show", 0,
     " 1  .  a  a\n 2  b  *  a\n 3  b  b  .\na letter is a 2x2 block, * is in several, and . is "
     "left over\n2 × 2 blocks + 2 cells left over = 6 stones at most; move 8 needs 7 before it\n",
     ""},
    {"xocert generate 3 2 8 | xocert show --move 1", 2, "", "--move is for games"},
    {"xocert generate 3 2 8 | xocert show --format svg | grep -c '<rect x.*rx='", 0, "2\n", ""},
    {"xocert show " C "/rejected/early-line/anti-diagonal.json", 1,
     " 3  .  .  .  . >X< .  .\n 4  .  .  . (X) .  .  .\n", ""},
    {"xocert show " C "/rejected/occupied/same* --move 4", 1, " 4  .  .  . >O<\n", ""},
    {"xocert show " C "/rejected/board-mismatch/*", 1, ">.<", ""},
    {"xocert show " C "/rejected/occupied/same* -o a.svg; echo $?; grep -c dasharray a.svg", 0,
     "1\n1\n", ""},
    {"for f in " C "/rejected/*/*; do for t in text svg html; do xocert show --format $t $f >out\n"
     "test $? = 1 && grep -qi 'rejected:' out || echo $f $t; done; done",
     0, "", ""},
    {"for f in " C "/verified/* \"$FIXTURES\"/records/verified/*; do for t in text svg html; do\n"
     "xocert show --format $t --index 1 $f >out && grep -qi 'verified:' out || echo $f $t; done; "
     "done",
     0, "", ""},
    {"xocert show " C "/rejected/missed-lookup/* --format svg", 1, "Query 2, as claimed: ?", ""},
    {"xocert show " C "/verified/matches.json", 0, "Query 2: ? (no game", ""},
    {"xocert show " C "/verified/matches.json --format svg", 0, "Query 1: verdict -1, from", ""},
    {"xocert show " C "/malformed/syntax/not-an-object.json -o a.svg; echo $?; ls", 0, "2\n",
     ":1:1: expected '{'"},

    {HOSTILE "xocert show", 0, "title: </title><script>\\u001b[2J&\n", ""},
    {HOSTILE "xocert show --format svg", 0,
     "<title>&#60;/title&#62;&#60;script&#62;\\u001b[2J&#38;</title>", ""},
    {HOSTILE "xocert show --format html | grep -c '<script>'", 0, "1\n", ""},
    {GAME "xocert show --title 'A & B' -o a.HTML; cat a.HTML", 0, "<h1>A &#38; B</h1>", ""},

    {"printf '4 3 5\\n3 3 5\\n' | xocert generate | xocert show", 0, "(3,2)\n\n    1  2  3\n", ""},
    {"printf '4 3 5\\n3 3 5\\n' | xocert generate | xocert show --format svg", 2, "",
     "choose with --index"},
    {"xocert generate 101 3 5 | xocert show", 2, "", "101 columns, and a text picture holds 100"},
    {"xocert generate 201 3 5 | xocert show -o a.html; echo $?; ls", 0, "2\n",
     "201x201, and SVG and HTML hold 40,000 cells"},
    {"xocert archive --queries 201 | xocert match --format json | xocert show --format svg", 2, "",
     "201 lookups, and SVG and HTML hold 200"},
    {"xocert generate 31 5 9 | xocert show --format svg | grep -A1 'id=\"numbers\"'", 0,
     ">1</text>", ""},
    {"xocert generate 32 5 9 | xocert show --format svg | grep -A1 'id=\"numbers\"'", 0, "\n</g>",
     ""}};

START_TEST(behaves_as_documented)
{
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, behaves_as_documented, cases);
}
