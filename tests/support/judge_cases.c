#include "judge_cases.h"

#include "shell.h"
#include "suite.h"

enum { AC, WA, PE, FAIL };

typedef struct {
    const char *why, *input, *output;
    size_t output_length;
    const char *jury;
    int verdict;
    const char *message;
} judge_case;

#define BYTES(text) text, sizeof(text) - 1

static const judge_case forgotten_cases[] = {
    {"the plain case; the jury file only says that a game exists", "2 2 3\n",
     BYTES("XX\nO.\n1 2\n"), "1\n", AC, "X wins on move 3, (1,1) to (1,2)"},
    {"a byte-order mark", "2 2 3\n", BYTES("\357\273\277XX\nO.\n1 2\n"), "", AC,
     "X wins on move 3, (1,1) to (1,2)"},
    {"Windows line ends, in the jury file too", "2 2 3\n", BYTES("XX\r\nO.\r\n1 2\r\n"),
     "XX\r\nO.\r\n1 2\r\n", AC, "X wins on move 3, (1,1) to (1,2)"},
    {"no final newline", "2 2 3\n", BYTES("XX\nO.\n1 2"), "", AC,
     "X wins on move 3, (1,1) to (1,2)"},
    {"stray white space", "2 2 3\n", BYTES("\n XX \nO.\t\n\n1  2 \n\n"), "", AC,
     "X wins on move 3, (1,1) to (1,2)"},
    {"a blank line first", "2 2 4\n", BYTES("\nnemoguce\n"), "0\n", AC,
     "no game with N = 2 and K = 2 is won on move 4"},
    {"the first sample", "4 3 5\n", BYTES("XXX.\n....\n..O.\n...O\n1 3\n"), "", AC,
     "(1,1) to (1,3)"},
    {"the last move may be inside the line", "4 3 5\n", BYTES("XXX.\n....\n..O.\n...O\n1 2\n"), "",
     AC, "(1,1) to (1,3)"},
    {"the last move joins two runs into a longer one", "5 3 9\n",
     BYTES("XXXXX\n.....\nOO.OO\n.....\n.....\n1 3\n"), "", AC, "(1,1) to (1,5)"},
    {"three were already in a row", "5 3 7\n", BYTES("XXXX.\n.....\nOO.O.\n.....\n.....\n1 4\n"),
     "", WA, "X has 3 in a row, (1,1) to (1,3), before the last move"},
    {"a second line that misses the last move", "5 3 11\n",
     BYTES("XXX..\nO.O.O\nXXX..\nO.O..\n.....\n1 1\n"), "", WA, "(3,1) to (3,3), before"},
    {"the loser has a line", "4 3 6\n", BYTES("XXX.\nOOO.\n....\n....\n2 3\n"), "", WA,
     "X has 3 in a row"},
    {"the published solution's answer: X has an anti-diagonal", "5 4 16\n",
     BYTES("OOOO.\n....X\n...X.\nXXXOX\nOXOXO\n1 4\n"), "", WA, "X has 4 in a row, (2,5) to (5,2)"},
    {"a run doesn't wrap to the next row", "4 3 5\n", BYTES("..XX\nX...\n..O.\n...O\n1 4\n"), "",
     WA, "(1,4) makes no line of 3"},
    {"the last move is on the other player's stone", "2 2 3\n", BYTES("XX\nO.\n2 1\n"), "", WA,
     "but (2,1) holds 'O'"},
    {"row 0", "2 2 3\n", BYTES("XX\nO.\n0 2\n"), "", WA, "(0,2) is off the board"},
    {"a game exists", "2 2 3\n", BYTES("nemoguce\n"), "", WA, "can be won on move 3"},
    {"wraps to 1 in 32 bits", "2 2 3\n", BYTES("XX\nO.\n4294967297 2\n"), "", PE,
     "line 3: expected the last move's row and column"},
    {"text left over", "2 2 3\n", BYTES("XX\nO.\n1 2\nx"), "", PE,
     "line 4: expected nothing more, found 'x'"},
    {"trailing NULs: the message names the byte", "2 2 3\n", BYTES("XX\nO.\n1 2\n\000\000"), "", PE,
     "line 4: expected nothing more, found '\\x00\\x00'"},
    {"spaces between cells", "2 2 3\n", BYTES("X X\nO .\n1 2\n"), "", PE,
     "write a row with no spaces"},
    {"lower case", "2 2 3\n", BYTES("xx\no.\n1 2\n"), "", PE, "line 1: expected row 1"},
    {"the word with its accent: the message shows the expected one", "2 2 4\n",
     BYTES("nemogu\304\207e\n"), "", PE, "or 'nemoguce', found 'nemogu\\xC4\\x87e'"},
    {"raw bytes: the message stays printable ASCII", "2 2 3\n", BYTES("\200\377%s"), "", PE,
     "found '\\x80\\xFF%s'"},
    {"no output", "2 2 3\n", BYTES(""), "", PE, "found the end of the text"},
    {"the jury is wrong", "2 2 3\n", BYTES("XX\nO.\n1 2\n"), "nemoguce\n", FAIL,
     "the jury's answer: the answer says impossible"},
    {"the jury's board is wrong", "2 2 3\n", BYTES("XX\nO.\n1 2\n"), "XO\nO.\n1 1\n", FAIL,
     "the jury's answer: the board has 1 X and 2 O"},
    {"the input is outside the contest's range", "2 3 3\n", BYTES("nemoguce\n"), "", FAIL,
     "the input: 2 3 3 is outside"},
    {"a stone too many", "2 2 3\n", BYTES("XX\nOO\n1 2\n"), "", WA,
     "2 X and 2 O, but move 3 leaves 2 and 1"},
    {"a stone too few", "3 2 4\n", BYTES("XO.\n.O.\n...\n2 2\n"), "", WA, "move 4 leaves 2 and 2"},
    {"a board where no game exists", "2 2 4\n", BYTES("XX\nOO\n2 2\n"), "", WA,
     "so the answer is 'nemoguce'"},
    {"a short row", "4 3 5\n", BYTES("XXX.\n...\n..O.\n...O\n1 3\n"), "", PE,
     "line 2: expected row 2"},
    {"a leading zero", "2 2 3\n", BYTES("XX\nO.\n01 2\n"), "", PE, "found '01'"},
    {"a plus sign", "2 2 3\n", BYTES("XX\nO.\n+1 2\n"), "", PE, "found '+1'"},
    {"UTF-16 is for people's files only", "2 2 4\n",
     BYTES("\377\376n\000e\000m\000o\000g\000u\000c\000e\000"), "", PE, "line 1: expected row 1"},
    {"the jury's 0 is false", "2 2 3\n", BYTES("nemoguce\n"), "0\n", FAIL, "the jury's answer"},
    {"the jury's 1 is false", "2 2 4\n", BYTES("nemoguce\n"), "1\n", FAIL,
     "a game exists, but none does"},
    {"the jury's file is junk", "2 2 4\n", BYTES("nemoguce\n"), "yes\n", FAIL,
     "the jury's answer, line 1: expected"},
    {0}};

#define SAMPLE                                                                                     \
    "1\n2 3 1\n3\n0 5 4 3 5 2 3\n1 1 1\n2 0 1 4 0 0 2\n1 -1\n0 3 4 3 2 1 2\n1 "                    \
    "1\n2\nXOOXXO\nXXXOOO\n"

static const judge_case pseudolosovia_cases[] = {
    {"the sample", SAMPLE, BYTES("-1 ?\n"), "-1 ?\n", AC, "every answer is right"},
    {"any white space", SAMPLE, BYTES("\r\n-1\n?"), "", AC, "every answer is right"},
    {"a wrong verdict", SAMPLE, BYTES("1 ?\n"), "", WA,
     "test 1, query 1: found 1, expected -1: XOOXXO is match 2, game 2, shifted 1 down"},
    {"a missed lookup", SAMPLE, BYTES("? ?\n"), "", WA, "test 1, query 1: found ?, expected -1"},
    {"an invented verdict", SAMPLE, BYTES("-1 0\n"), "", WA,
     "test 1, query 2: found 0, expected ?"},
    {"an answer too few", SAMPLE, BYTES("-1\n"), "", PE,
     "expected a verdict or '?' for test 1, query 2"},
    {"an answer too many", SAMPLE, BYTES("-1 ? ?\n"), "", PE, "line 1: expected nothing more"},
    {"the shape comes before the truth", SAMPLE, BYTES("1 x\n"), "", PE, "query 2, found 'x'"},
    {"the jury is wrong", SAMPLE, BYTES("-1 ?\n"), "1 ?\n", FAIL,
     "the jury's answer: test 1, query 1"},
    {"the input is cut short", "1\n2 3 1\n", BYTES("x"), "", FAIL, "the input, line 3: expected"},
    {0}};

/* Written from the judges' own rules, and not from protocol.c. In the order of xo_protocol. */
static const struct {
    const char *arguments;
    int status[4];
    const char *out[4], *prefix[4];
} protocols[] = {
    {"in out ans",
     {0, 1, 2, 3},
     {"", "", "", ""},
     {"ok ", "wrong answer ", "wrong output format ", "FAIL "}},
    {"in ans . case_sensitive <out; s=$?; test $s = 3 || cat judgemessage.txt >&2; exit $s",
     {42, 43, 43, 3},
     {"", "", "", ""},
     {"", "", "", ""}},
    {"in ans out", {0, 0, 0, 3}, {"1.0\n", "0.0\n", "0.0\n", ""}, {"", "", "", ""}},
    {"in out ans >&2 2>/dev/null", {0, 1, 1, 3}, {"", "", "", ""}, {"", "", "", ""}},
    {"out ans in", {0, 1, 1, 3}, {"", "", "", ""}, {"", "", "", ""}}};

static void expect_ruling(const char *checker, int protocol, const judge_case *row)
{
    write_file("in", row->input, strlen(row->input));
    write_file("out", row->output, row->output_length);
    write_file("ans", row->jury, strlen(row->jury));
    const shell_result *result =
        shell("%s %s # %s", checker, protocols[protocol].arguments, row->why);
    expect(result, protocols[protocol].status[row->verdict], protocols[protocol].out[row->verdict],
           row->message);
    const char *prefix = protocols[protocol].prefix[row->verdict], *end = result->err;
    while (*end >= ' ' && *end <= '~')
        end++;
    REQUIRE(strncmp(result->err, prefix, strlen(prefix)) == 0 && strcmp(end, "\n") == 0,
            "%s: expected one printable line that starts '%s': %s", row->why, prefix, result->err);
}

void expect_all_rulings(const char *checker, const char *problem, int protocol)
{
    const judge_case *row =
        strcmp(problem, "pseudolosovia") == 0 ? pseudolosovia_cases : forgotten_cases;
    for (; row->why; row++)
        expect_ruling(checker, protocol, row);
}
