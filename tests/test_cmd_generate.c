#include "shell.h"
#include "suite.h"

static const shell_case cases[] = {
    {"xocert generate 5 4 16 | xocert verify", 0, "5x5, 4 in a row: O wins on move 16", ""},
    {"xocert generate 5 4 16 --format text", 0, "OOOOX\nXXXOO\nOO.XX\nXX...\n.....\n1 4\n", ""},
    {"xocert generate --format=text 2 2 4", 0, "nemoguce\n", ""},
    {"xocert generate 010 3 5", 0, "\"rows\":10,", ""},
    {"xocert generate 6x7 4 20 | xocert verify", 0, "6x7, 4 in a row: O wins on move 20", ""},
    {"printf '\\357\\273\\2772 2 4\\r\\n\\r\\n 2\\t2  3 ' | xocert generate --format text", 0,
     "nemoguce\nOX\nX.\n2 1\n", ""},
    /* Without a seed, the output never changes. */
    {"cd \"$FIXTURES/frozen/xocert-1\" && xocert generate <generated.txt | cmp - generated.jsonl",
     0, "", ""},

    {"xocert generate", 2, "", "standard input has no 'N K T' line"},
    {"xocert generate 5 4", 2, "", "expected the three values N K T, found 2"},
    {"xocert generate 1001 4 9", 2, "", "N must be from 1 to 1000, found 1001"},
    {"xocert generate 3x0 4 9", 2, "", "the number of columns must be from 1 to 1000, found 0"},
    {"xocert generate 5 1 9", 2, "", "K must be from 2 to 1000, found 1"},
    {"xocert generate 5 4 -1", 2, "", "T must be from 1 to 999999999, found -1"},
    {"xocert generate 5 4 18446744073709551632", 2, "", "T must be from 1 to 999999999"},
    {"xocert generate 5 4 1.0", 2, "", "T must be a whole number, found '1.0'"},
    {"xocert generate 5 4 16 --format svg", 2, "", "--format must be json or text, found 'svg'"},
    {"xocert generate 5 4 16 --form text", 2, "", "unknown option '--form'"},
    {"xocert generate 5 4 16 -o", 2, "", "-o needs a value"},
    {"printf '2 2 4\\n5 4\\n' | xocert generate --format text", 2, "nemoguce\n",
     "standard input:2:4: expected T in a line 'N K T', found the end of the line"},
    {"echo 5 4 16 7 | xocert generate", 2, "", ":1:8: expected the end of the line"},
    {"echo 5,4,16 | xocert generate", 2, "", "put spaces between N, K and T"},
    {"xocert generate </dev/zero", 2, "", ":1:1: expected N"},

    {"xocert generate 5 4 16 -o a.json && xocert verify a.json && ls -A", 0, "verified\na.json\n",
     ""},
    {"echo old >a; printf '5 4 16\\nx\\n' | xocert generate -o a; echo $?; cat a; ls -A", 0,
     "2\nold\na\n", ":2:1: N must be a whole number"},
    {"echo old >a; (ulimit -f 1; xocert generate 99 3 999 -o a); echo $?; cat a; ls -A", 0,
     "2\nold\na\n", "cannot write a: File too large"},
    {"touch a; chmod 640 a; ln -s a b; xocert generate 2 2 4 -o b; test -L b && ls -l a && cat a",
     0, "-rw-r-----", ""},
    {"echo first; xocert generate 2 2 4 --format text -o /dev/stdout", 0, "first\nnemoguce\n", ""},
    {"xocert generate 5 4 16 -o no/a", 2, "", "cannot write no/a: No such file"},
    {"xocert generate 5 4 16 >/dev/full", 2, "", "cannot write to standard output"},
    {"xocert generate 5 4 16 -o /dev/full", 2, "", "cannot write /dev/full: No space"},

    {"xocert --version", 0, "xocert " XO_VERSION "\n", ""},
    {"xocert", 2, "", "usage: xocert COMMAND"},
    {"xocert \"$(printf 'a\\033b')\"", 2, "", "unknown command 'a\\u001bb'"},
    {"for c in $(xocert --help | sed -n 's/^  \\([a-z]*\\)  .*/\\1/p'); do\n"
     "  xocert $c --help | grep -q '^Example' && grep -q \"^.SS $c\" \"$SOURCE/docs/man/xocert.1\" "
     "&&"
     " echo $c || exit 1; done",
     0, "generate\nverify\n", ""}};

START_TEST(behaves_as_documented)
{
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, behaves_as_documented, cases);
}
