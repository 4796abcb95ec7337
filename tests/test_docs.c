/* The manual's examples run, its links lead somewhere, and its pictures are today's. */
#include "shell.h"
#include "suite.h"

static const shell_case cases[] = {
    /* An example may show a false claim, which is status 1, but not an error. */
    {"ln -s \"$FIXTURES\" fixtures\n"
     "cat \"$SOURCE/README.md\" \"$SOURCE\"/docs/*.md | sed -n '/^```sh/,/^```$/p' |\n"
     "grep -E '^(xocert|echo|printf) ' >examples\n"
     "while read -r line; do sh -c \"$line\" >log 2>&1 </dev/null; test $? -le 1 || cat log >&2\n"
     "done <examples; grep -c 'xocert show' examples",
     0, "5\n", ""},
    {"sed -n '/^```json/,/^```$/{/^```/!p;}' \"$SOURCE/docs/format.md\" | xocert verify", 0,
     "3 certificates: 3 verified", ""},
    {"for page in \"$SOURCE/README.md\" \"$SOURCE\"/docs/*.md; do\n"
     "for link in $(grep -o '\\]([^)#]*' \"$page\" | cut -c3-); do\n"
     "test -e \"${page%/*}/$link\" && echo $link || echo \"$page: $link\" >&2; done; done",
     0, "docs/trust.md\n", ""},
    {"xocert generate 8x13 5 33 --seed 2 | xocert show --format svg | cmp - "
     "\"$SOURCE/docs/pictures/game.svg\"",
     0, "", ""},
    {"xocert generate 7 2 30 | xocert show --format svg | cmp - "
     "\"$SOURCE/docs/pictures/cover.svg\"",
     0, "", ""}};

START_TEST(holds)
{
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, holds, cases);
}
